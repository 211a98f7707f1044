"""One small module a device. Nothing here knows the game, or Kivy."""
