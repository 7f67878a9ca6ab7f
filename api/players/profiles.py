"""What anyone may know of a player."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Count, Q

from api.accounts.models import User
from api.play.models import COUNTED, GameStatus
from api.players.kinds import KINDS
from api.players.serializers import Player, PlayerLevel
from api.scores.leaderboards import records


def profile(player: User, leaderboards: Sequence[str]) -> dict[str, Any]:
    totals = {
        row["leaderboard"]: row
        for kind in KINDS.values()
        for row in kind.model.objects.filter(COUNTED, owner=player)
        .values("leaderboard")
        .annotate(played=Count("*"), won=_count(GameStatus.WON), lost=_count(GameStatus.LOST))
    }
    bests = records(player)

    def level(leaderboard: str) -> dict[str, Any]:
        score, rank = bests.get(leaderboard, (None, None))
        return PlayerLevel.of(
            name=leaderboard,
            played=totals.get(leaderboard, {}).get("played", 0),
            won=totals.get(leaderboard, {}).get("won", 0),
            lost=totals.get(leaderboard, {}).get("lost", 0),
            best_time_ms=score and score.time_ms,
            best_game=score and score.game_id,
            rank=rank,
        )

    return Player.of(player, levels=[level(leaderboard) for leaderboard in leaderboards])


def _count(status: GameStatus) -> Count:
    return Count("status", filter=Q(status=status))
