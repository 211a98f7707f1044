"""All use of Kivy. It reads its settings on import, so `display.prepare` has to come first."""
