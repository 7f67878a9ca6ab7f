"""Playing a finished game's board again."""

from collections.abc import Callable, Iterable
from uuid import UUID

from rest_framework.exceptions import ValidationError

from api.common.lanes import BULK
from api.common.limits import ORDINARY_GAME_MOVES
from api.minesweeper import packing, storage
from api.minesweeper.models import MinesweeperGame
from api.play import store
from api.play.errors import refuse_unless_public
from game.minesweeper import Game, Move, Status


def same_board(game_id: UUID, authorise: Callable[[MinesweeperGame], object]) -> Game:
    """A new game on that game's mines, which starts where that game did."""
    original = store.find(MinesweeperGame, game_id)
    if original is None:
        raise ValidationError({"from_game": ["There is no such Minesweeper game."]})
    authorise(original)
    refuse_unless_public(original)
    state = storage.read_state(original).restarted()
    if state.layout is None:
        raise ValidationError({"from_game": ["That game ended before its mines were laid."]})
    with BULK.turn_if(original.seq > ORDINARY_GAME_MOVES):
        start = state.start or _first_safe_reveal(state, packing.moves_in(original.log))
    return Game.on(state.layout, rules=state.rules, flood=state.flood, start=start)


def _first_safe_reveal(state: Game, moves: Iterable[Move]) -> tuple[int, int] | None:
    for move in moves:
        state = state.play(move)
        if state.opened:
            return None if state.status is Status.LOST else (move.row, move.col)
    return None
