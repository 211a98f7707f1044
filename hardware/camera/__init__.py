"""A camera above the board. `camera` is the app's end, and needs no OpenCV; the rest does."""
