"""The box's screen for letting phones join, and the screens that only a phone has."""
