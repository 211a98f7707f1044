"""The kiosk's speed, beside the floor that Kivy sets: `python -m benchmarks.speed`."""
