"""How a player is getting on at one list.

Nothing here is stored, so it follows every claim, ban and deletion at once.
"""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from itertools import groupby, islice
from operator import itemgetter
from uuid import UUID

from api.accounts.models import User
from api.common import clock
from api.common.lanes import BULK
from api.play.kind import Json
from api.players import serializers
from api.players.history import GameRow, History, WinRow
from api.scores import ranks
from api.scores.models import Best
from api.scores.rankings import DAILY, Period, Ranking

_RECENT_GAMES = 100
_DAYS_SHOWN = 90


def statistics(player: User, leaderboard: str) -> Json:
    history = History(player.pk, leaderboard)
    with BULK.turn_if(history.is_long()):
        games, wins = history.games(by="started_at"), history.wins()
        best_ms, pace, efficiency = history.bests()
        times = {game: time_ms for game, time_ms, _ in wins}
        in_a_row = (
            _with_missed_days(history.games(by="created_at")) if leaderboard == DAILY else games
        )
        streak, best_streak = _streaks(in_a_row, times)
        return serializers.Statistics.of(
            **_tally(games),
            recent=serializers.Tally.of(**_tally(games[-_RECENT_GAMES:])),
            streak=streak,
            best_streak=best_streak,
            best_ms=best_ms,
            best_bbbv_per_second=pace,
            best_efficiency=efficiency,
            faster_than=_faster_than(player, leaderboard),
            records=list(_records(wins)),
            days=list(islice(_days(games, times), _DAYS_SHOWN))[::-1],
        )


def _tally(games: Sequence[GameRow]) -> dict[str, int]:
    return {"played": len(games), "won": [status for _, status, _ in games].count("won")}


def _streaks(games: Sequence[GameRow], listed: dict[str, int]) -> tuple[int, int]:
    """The present one, and the longest."""
    outcomes = bytes([game in listed for game, _, _ in games])
    if games and games[-1][1] not in ("won", "lost"):
        outcomes = outcomes[:-1]
    runs = outcomes.split(b"\0")
    return len(runs[-1]), max(map(len, runs))


def _with_missed_days(dailies: Sequence[GameRow]) -> list[GameRow]:
    """With a loss for each gap between them, and for one up to today."""
    missed, games, last = ("", "lost", ""), [], None
    for daily in dailies:
        day = date.fromisoformat(daily[2])
        games += [missed, daily] if last and (day - last).days > 1 else [daily]
        last = day
    return [*games, missed] if last and (clock.now().date() - last).days > 1 else games


def _records(wins: Sequence[WinRow]) -> Iterator[Json]:
    best = None
    for game, time_ms, achieved_at in wins:
        if best is None or time_ms < best:
            best, instant = time_ms, datetime.fromisoformat(achieved_at)
            yield serializers.PersonalBest.of(
                time_ms=time_ms, game=game and UUID(game), achieved_at=instant.replace(tzinfo=UTC)
            )


def _days(games: Sequence[GameRow], listed: dict[str, int]) -> Iterator[Json]:
    """The latest first."""
    for day, group in groupby(reversed(games), itemgetter(2)):
        own = list(group)
        best_ms = min([listed[game] for game, _, _ in own if game in listed], default=None)
        yield serializers.Day.of(date=day, **_tally(own), best_ms=best_ms)


def _faster_than(player: User, leaderboard: str) -> float | None:
    ranking = Ranking(leaderboard, Period.ALL, date.min, bots=player.bot).key
    for _, rank in ranks.with_ranks(Best.objects.filter(player=player, ranking=ranking)):
        players = max(ranks.count_players(ranking), rank)
        return (players - rank) / players
    return None
