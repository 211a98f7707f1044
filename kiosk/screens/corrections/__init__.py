"""The screens that bring a game back in line with the real board."""
