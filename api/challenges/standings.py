"""Who is ahead. Every page in a race asks once a second, so it is one plain query."""

from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

from api.challenges.models import Challenge
from api.play.models import GameStatus

_SQL = """
    SELECT entry.id, entry.player_id, COALESCE(player.username, entry.guest_name), entry.game_id,
        COALESCE(game.status, entry.status),
        COALESCE(game.safe_opened, entry.safe_opened, 0),
        COALESCE(game.clock_ms, entry.time_ms)
    FROM challenges_entry entry
    LEFT JOIN accounts_user player ON player.id = entry.player_id
    LEFT JOIN minesweeper_minesweepergame game ON game.id = entry.game_id
    WHERE entry.challenge_id = %s AND NOT entry.is_removed AND player.is_banned IS NOT TRUE
"""
_ENDED = (GameStatus.WON.value, GameStatus.LOST.value)


class Place(NamedTuple):
    entry: int
    player_id: int | None
    name: str
    stored_game: Any
    status: str
    safe_opened: int
    clock_ms: int

    @property
    def guest(self) -> bool:
        return self.player_id is None

    @property
    def has_ended(self) -> bool:
        return self.status in _ENDED

    @property
    def time_ms(self) -> int | None:
        return self.clock_ms if self.has_ended else None

    @property
    def game(self) -> UUID | None:
        return self.stored_game and UUID(str(self.stored_game))


def places_in(challenge: Challenge) -> list[Place]:
    """Wins by time, then the rest by progress, then by who joined first."""
    with connection.cursor() as cursor:
        cursor.execute(_SQL, [Challenge._meta.pk.get_db_prep_value(challenge.pk, cursor.db)])
        return sorted(map(Place._make, cursor.fetchall()), key=_order)


def _order(place: Place) -> tuple[int, int, int]:
    if place.status == GameStatus.WON:
        return 0, place.clock_ms, place.entry
    return 1, -place.safe_opened, place.entry
