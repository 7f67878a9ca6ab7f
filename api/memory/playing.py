"""Moves, between the row and the engine."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from api.memory import storage
from api.memory.models import MemoryGame
from api.play.moves import play_until_over
from game.memory import Game, Status


def move_errors(game: MemoryGame, card: int) -> dict[str, list[str]]:
    last = len(game.marks) - 1
    if card <= last:
        return {}
    return {"card": [_("There is no such card. Use 0 to %(last)s.") % {"last": last}]}


def play(game: MemoryGame, cards: Sequence[int]) -> tuple[Status, int]:
    state, played = play_until_over(storage.read_state(game), cards, Game.play)
    storage.write_state(game, state)
    return state.status, played
