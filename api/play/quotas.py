"""How much one address may store. An ordinary move is charged nothing, so it costs no query."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest

from api.common import limits
from api.common.addresses import client_address
from api.common.rate_limits import LARGE_STORAGE, ORDINARY_STORAGE
from api.play import movelog
from api.play.models import StoredGame

_ROW_BYTES = 1000
"""A row's other columns and its indexes, and a typical game's moves."""


def charge_for_game(request: HttpRequest, game: StoredGame) -> None:
    # The mines take as much room as the marks, once they are laid.
    size = _ROW_BYTES + 2 * len(game.marks)
    is_large = len(game.marks) > limits.ORDINARY_CELLS
    (LARGE_STORAGE if is_large else ORDINARY_STORAGE).spend(client_address(request), size)


@contextmanager
def charging_for_moves(request: HttpRequest, game: StoredGame) -> Iterator[None]:
    """A long game pays for each thousand moves as it passes them."""
    before = game.seq // limits.ORDINARY_GAME_MOVES
    yield
    if game.seq // limits.ORDINARY_GAME_MOVES > before:
        size = limits.ORDINARY_GAME_MOVES * movelog.ENTRY_BYTES
        LARGE_STORAGE.spend(client_address(request), size)
