"""What the strip shows: pure functions from a View to a frame."""
