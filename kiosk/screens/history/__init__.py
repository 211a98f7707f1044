"""The screens of past games and their statistics."""
