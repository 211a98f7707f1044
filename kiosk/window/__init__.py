"""The Kivy edge. Kivy reads its settings on import, so `display.prepare` has to come first."""
