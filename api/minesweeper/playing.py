"""Moves, between the row and the engine."""

from collections.abc import Sequence

from api.minesweeper import storage
from api.minesweeper.models import MinesweeperGame
from api.play.errors import GameError
from api.play.moves import play_until_over
from game.minesweeper import Move, NoBoardFound, Status


def move_errors(game: MinesweeperGame, move: Move) -> dict[str, list[str]]:
    return {
        field: [f"This is off the board. Use 0 to {size - 1}."]
        for field, index, size in (("row", move.row, game.rows), ("col", move.col, game.cols))
        if index >= size
    }


def play(game: MinesweeperGame, moves: Sequence[Move]) -> tuple[Status, int]:
    try:
        state, played = play_until_over(storage.read_state(game), moves)
    except NoBoardFound as error:
        raise GameError(game, "no_board_found", str(error), status=422) from error
    storage.write_state(game, state)
    return state.status, played
