"""A player's games and listed wins on one list, as bare rows.

These are plain SQL over covering indexes, since the ORM would build an object for each of
thousands of games. Ids and instants stay text for the same reason. The conditions spell out the
models' `COUNTED` and `LISTED`.
"""

from typing import Any, Literal, TypeAlias

from django.db import connection

from api.players.kinds import kind_ranked_on

GameRow: TypeAlias = tuple[str, str, str]
"""A game's id, status and UTC day."""
WinRow: TypeAlias = tuple[str, int, str]
"""A win's game id, time in milliseconds and instant."""

_ORDINARY_LENGTH = 500
_LISTED = """FROM scores_score
    WHERE player_id = %s AND board = %s AND status = 'ranked' AND verified = TRUE"""


class History:
    def __init__(self, player_id: int, leaderboard: str) -> None:
        self._parameters = player_id, leaderboard
        self._played = f"""FROM {kind_ranked_on(leaderboard).model._meta.db_table}
            WHERE owner_id = %s AND board = %s
            AND claimed_after_start = FALSE AND started_at IS NOT NULL"""

    def is_long(self) -> bool:
        return any(
            self._rows(f"SELECT 1 {source} LIMIT 1 OFFSET {_ORDINARY_LENGTH}")
            for source in (self._played, _LISTED)
        )

    def games(self, by: Literal["started_at", "created_at"]) -> list[GameRow]:
        # Both databases write an instant in UTC, date first.
        day = f"SUBSTR(CAST({by} AS TEXT), 1, 10)"
        return self._rows(f"SELECT CAST(id AS TEXT), status, {day} {self._played} ORDER BY {by}")

    def wins(self) -> list[WinRow]:
        columns = "CAST(game_id AS TEXT), time_ms, CAST(achieved_at AS TEXT) AS instant"
        return self._rows(f"SELECT {columns} {_LISTED} ORDER BY achieved_at, time_ms")

    def bests(self) -> tuple[int | None, float | None, float | None]:
        """The time, 3BV a second and efficiency."""
        bbbv = "CAST(bbbv AS DOUBLE PRECISION)"
        pace, efficiency = f"{bbbv} * 1000 / NULLIF(time_ms, 0)", f"{bbbv} / NULLIF(clicks, 0)"
        (bests,) = self._rows(f"SELECT MIN(time_ms), MAX({pace}), MAX({efficiency}) {_LISTED}")
        return tuple(bests)

    def _rows(self, sql: str) -> list[Any]:
        with connection.cursor() as cursor:
            cursor.execute(sql, self._parameters)
            return list(cursor.fetchall())
