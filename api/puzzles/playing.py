"""Moves, between the row and the engine."""

from collections.abc import Sequence

from api.play.moves import errors_off_the_grid, play_until_over
from api.puzzles import storage
from api.puzzles.models import PuzzleGame
from game.minesweeper import Pick, Run, Status, counterexample


def move_errors(game: PuzzleGame, pick: Pick) -> dict[str, list[str]]:
    """All the puzzles of a run are of one size."""
    board = game.marks.partition(" ")[0].split("/")
    return errors_off_the_grid(pick.row, pick.col, len(board), len(board[0]))


def play(game: PuzzleGame, picks: Sequence[Pick]) -> tuple[Status, int]:
    before = storage.read_state(game)
    state, played = play_until_over(before, picks, Run.play)
    storage.write_state(game, state)
    if state.picks != before.picks:
        last = len(state.picks) - 1
        layout = None if state.is_right(last) else refutation(game, state, last)
        game.counterexample = "/".join(layout or [])
    return state.status, played


def refutation(game: PuzzleGame, state: Run, number: int) -> list[str] | None:
    return counterexample(state.board(number), game.puzzles[number]["mines"], state.picks[number])
