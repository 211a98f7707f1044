"""The screens that test the box."""
