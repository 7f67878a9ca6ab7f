"""What anyone may see of a challenge: never its mines, nor another's attempt until it closes."""

from collections.abc import Sequence
from functools import lru_cache

from api.accounts.models import User
from api.challenges import serializers
from api.challenges.models import Challenge, Entry
from api.challenges.standings import Place
from api.common.db import clock, rows
from api.play.kind import Json

_POLL_MS = 1000
_POLLS_A_SECOND = 25
"""For all of a running challenge's pages together, since each poll delays somebody's move."""
_SLOWEST_BETWEEN_GAMES_MS = 2000
"""Well within the countdown, so that every page learns of the start in time."""


def show(challenge: Challenge, places: Sequence[Place], viewer_id: int | None) -> Json:
    host, _ = rows.read(User, challenge.host_id) or (None, None)
    mine = next((place for place in places if viewer_id and place.player_id == viewer_id), None)
    safe_cells = challenge.rows * challenge.cols - challenge.mines
    is_hosts = viewer_id is not None and viewer_id == challenge.host_id
    return serializers.Challenge.of(
        challenge,
        host=_name_of(host),
        mine=mine and serializers.OwnEntry.of(mine),
        poll_ms=_poll_ms(challenge, 0 if is_hosts else len(places)),
        standings=_standings(tuple(places), safe_cells, challenge.is_settled),
    )


def _poll_ms(challenge: Challenge, crowd: int) -> int:
    """The host counts as no crowd, since their page may be on a projector."""
    shared_out = max(_POLL_MS, 1000 * crowd // _POLLS_A_SECOND)
    if challenge.status == "closed":
        return _SLOWEST_BETWEEN_GAMES_MS
    return (
        shared_out if challenge.status == "running" else min(shared_out, _SLOWEST_BETWEEN_GAMES_MS)
    )


@lru_cache(maxsize=16)
def _standings(places: tuple[Place, ...], safe_cells: int, shows_games: bool) -> list[Json]:
    """Kept, since everyone is shown the same ones, and they are most of a poll's work."""
    return [
        serializers.Placing.of(
            place,
            rank=rank,
            progress=place.safe_opened / safe_cells,
            game=place.game if shows_games else None,
        )
        for rank, place in enumerate(places, 1)
    ]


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
