"""One file a screen. A screen turns what is so into shapes, and taps into calls on its Host."""
