"""What scripts/install does. It runs on the system's Python, so it needs no library."""
