"""Reading and writing a game's row, which always comes with the database's time."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from api.common import clock, rows
from api.play.errors import no_such_game
from api.play.kind import Row
from api.play.models import StoredGame


def find(model: type[Row], game_id: UUID) -> Row | None:
    found = rows.read(model, game_id)
    if found is None:
        return None
    game, now = found
    game.now = now
    return game


def load(model: type[Row], game_id: UUID) -> Row:
    game = find(model, game_id)
    if game is None:
        raise no_such_game()
    return game


def read_all(games: QuerySet[Row]) -> list[Row]:
    found: list[Any] = list(games.annotate(now_ms=RawSQL(clock.now_sql(), [])))
    for game in found:
        game.now = clock.instant(game.now_ms)
    return found


def save(game: StoredGame, as_read: dict[str, Any]) -> bool:
    """False if another request has saved the game since it was read."""
    game.version += 1
    return rows.update_if_current(game, as_read)
