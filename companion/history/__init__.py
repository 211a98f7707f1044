"""The games that have been played: how they are stored, listed and counted."""
