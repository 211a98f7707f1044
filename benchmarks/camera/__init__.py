"""How well the camera follows a game: on photographs, on rendered videos, and in what it costs."""
