"""The app and the command line: where the game and the devices meet."""
