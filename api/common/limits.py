"""The most that one request or game may ask of the server."""

BODY_BYTES = 256 * 1024
MOVES_PER_REQUEST = 1_000
MOVES_PER_GAME = 30_000
BOARD_SIDE = 100
PAGE_SIZE = 200

SEATS = 4
"""Requests that run at once in a worker. More would only fight for the interpreter's lock."""
