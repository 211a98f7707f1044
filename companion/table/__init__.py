"""The Table turns intents into changes, and tells of them in Views and cues."""
