"""Moves, between the row and the engine."""

from collections.abc import Sequence
from functools import partial

from api.common.errors import in_words
from api.minesweeper import searches, storage
from api.minesweeper.models import CUSTOM, MinesweeperGame
from api.minesweeper.solving import solve
from api.play.errors import GameError
from api.play.moves import errors_off_the_grid, play_until_over
from game.minesweeper import Game, Move, NoBoardFound, Status


def move_errors(game: MinesweeperGame, move: Move) -> dict[str, list[str]]:
    return errors_off_the_grid(move.row, move.col, game.rows, game.cols)


def play(game: MinesweeperGame, moves: Sequence[Move]) -> tuple[Status, int]:
    try:
        state, played = play_until_over(storage.read_state(game), moves, partial(_play_one, game))
    except NoBoardFound as error:
        raise GameError(game, "no_board_found", in_words(error), status=422) from error
    storage.write_state(game, state)
    return state.status, played


def _play_one(game: MinesweeperGame, state: Game, move: Move) -> Game:
    is_first = not state.layout and state.targets(move)
    return first_reveal(state, move, game.difficulty) if is_first else state.play(move)


def first_reveal(state: Game, move: Move, difficulty: str) -> Game:
    """Lays the mines. Raises `NoBoardFound`."""
    # A standard level is dealt in milliseconds, so only a size of the player's own can be hopeless.
    if not (state.no_guess and difficulty == CUSTOM):
        return state.play(move)
    dealt = solve(state, searches.first_reveal, state, move).value
    if isinstance(dealt, NoBoardFound):
        raise dealt
    return dealt
