"""The screens that choose players, names and settings."""
