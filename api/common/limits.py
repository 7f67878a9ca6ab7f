"""The most that one request or game may ask of the server."""

BODY_BYTES = 256 * 1024
REPLAY_FILE_BYTES = 4 * 1024 * 1024
MOVES_PER_REQUEST = 1_000
MOVES_PER_GAME = 30_000
BOARD_SIDE = 100
PAGE_SIZE = 200

# Past these, a request takes several times as long as a move, and waits its turn in a lane.
ORDINARY_BODY_BYTES = 4096
ORDINARY_BATCH = 50
ORDINARY_GAME_MOVES = 1000
ORDINARY_CELLS = 1000
ORDINARY_PAGE_SIZE = 50

SEATS = 4
"""Requests that run at once in a worker. More would only fight for the interpreter's lock."""
