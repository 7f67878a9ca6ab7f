"""The leaderboards there are, and the rankings that each one keeps."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from api.scores.catalogue import installed_games
from api.scores.levels import DAILY, LEVEL_ALIASES, no_guess_leaderboard

LEADERBOARDS = tuple(board.name for game in installed_games() for board in game.leaderboards)
USUAL_LEADERBOARDS = tuple(
    board.name
    for game in installed_games()
    for board in game.leaderboards
    if not board.is_on_request
)
LEADERBOARD_ALIASES = LEVEL_ALIASES | {
    no_guess_leaderboard(alias): no_guess_leaderboard(level)
    for alias, level in LEVEL_ALIASES.items()
}


class Period(StrEnum):
    ALL = "all"
    WEEK = "week"
    DAY = "day"

    def first_day(self, day: date) -> date | None:
        """Where the period that holds `day` begins. ISO weeks begin on Monday."""
        if self is Period.ALL:
            return None
        return day - timedelta(day.weekday()) if self is Period.WEEK else day


@dataclass(frozen=True)
class Ranking:
    """One ordered list of players: a leaderboard, over the period that holds `day`, filtered."""

    leaderboard: str
    period: Period
    day: date
    no_flags: bool = False
    bots: bool = False

    @property
    def key(self) -> str:
        """Such as `expert/all` or `expert/week/2026-12-21/no-flags/bots`."""
        parts = [
            self.leaderboard,
            self.period,
            self.period.first_day(self.day),
            self.no_flags and "no-flags",
            self.bots and "bots",
        ]
        return "/".join(str(part) for part in parts if part)


def periods_of(leaderboard: str) -> tuple[Period, ...]:
    """The periods that `leaderboard` ranks by, the main one first."""
    return (Period.DAY,) if leaderboard == DAILY else tuple(Period)


def all_time_key(leaderboard: str, *, bots: bool) -> str:
    return Ranking(leaderboard, Period.ALL, date.min, bots=bots).key
