"""What anyone may see of a challenge: never its mines, nor another's attempt until it closes."""

from collections.abc import Sequence

from api.accounts.models import User
from api.challenges import serializers
from api.challenges.models import Challenge, Entry
from api.challenges.standings import Place
from api.common.db import clock, rows
from api.play.kind import Json


def show(challenge: Challenge, places: Sequence[Place], viewer_id: int | None) -> Json:
    host, _ = rows.read(User, challenge.host_id) or (None, None)
    mine = next((place for place in places if viewer_id and place.player_id == viewer_id), None)
    safe_cells = challenge.rows * challenge.cols - challenge.mines
    standings = [
        serializers.Placing.of(
            place,
            rank=rank,
            progress=place.safe_opened / safe_cells,
            game=place.game if challenge.is_settled else None,
        )
        for rank, place in enumerate(places, 1)
    ]
    return serializers.Challenge.of(
        challenge,
        host=_name_of(host),
        mine=mine and serializers.OwnEntry.of(mine),
        standings=standings,
    )


def show_summaries(challenges: list[Challenge], viewer: User) -> list[Json]:
    entries = Entry.objects.filter(challenge__in=challenges, player=viewer, is_removed=False)
    mine = {e.challenge_id: serializers.OwnEntry.of(entry=e.pk, game=e.game_id) for e in entries}
    now = clock.now()
    for challenge in challenges:
        challenge.now = now
    return [
        serializers.ChallengeSummary.of(each, host=_name_of(each.host), mine=mine.get(each.pk))
        for each in challenges
    ]


def _name_of(host: User | None) -> str | None:
    return host.username if host and not host.is_banned else None
