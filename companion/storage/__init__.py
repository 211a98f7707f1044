"""The database of games and settings, and the thread that writes it."""
