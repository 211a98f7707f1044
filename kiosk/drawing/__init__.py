"""What a picture is made of: boxes, shapes, and how far animations have come."""
