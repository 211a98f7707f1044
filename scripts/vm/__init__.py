"""The appliance, installed and booted in a virtual arm64 machine."""
