"""The computer player and the review. Only `playouts` imports NumPy, and only when needed."""
