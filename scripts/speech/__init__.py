"""The parts of render_voice.py, hear_voice.py and make_sounds.py."""
