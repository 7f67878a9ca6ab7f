"""One board, and many attempts at it."""
