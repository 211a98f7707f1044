"""What the companion says, and the clips that say it."""
