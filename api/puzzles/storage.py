"""How a run of puzzles is stored.

`marks` has each puzzle's board, with spaces between boards and `/` between rows. A cell is its
number, `s` if it is covered and certainly safe, or else `#`. `puzzles` has each one's `mines` and
its `hint`, as the API gives it. `picks` has the row and the column of each answer, with spaces
between. `counterexample` is the layout that refutes the last pick, if that was wrong.

A move is three bytes: 0 for the start, or the puzzle's number plus 1; then the row and the column.
"""

from api.puzzles.apps import PRACTICE
from api.puzzles.models import PuzzleGame
from game.minesweeper import Pick, Run


def read_state(game: PuzzleGame) -> Run:
    picked = list(map(int, game.picks.split()))
    return Run(
        tuple(tuple(board.split("/")) for board in game.marks.split()),
        is_practice=game.difficulty == PRACTICE,
        is_started=game.started_at is not None,
        picks=tuple(zip(picked[::2], picked[1::2], strict=True)),
    )


def write_state(game: PuzzleGame, state: Run) -> None:
    game.marks = " ".join(map("/".join, state.keys))
    game.picks = " ".join(f"{row} {col}" for row, col in state.picks)


def pack(pick: Pick) -> bytes:
    return bytes([pick.number + 1, pick.row, pick.col])


def unpack(packed: bytes) -> Pick:
    code, row, col = packed
    return Pick(code - 1, row, col)
