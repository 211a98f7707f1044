"""The screens of a game, from the first move to its result."""
