"""Setting up the camera."""
