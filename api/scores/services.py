"""Every change to scores. Each one locks the player first, and leaves the ranks right."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from api.accounts.models import User
from api.accounts.services import lock_player
from api.common import clock
from api.scores import bests
from api.scores.listings import listing_of
from api.scores.models import Score, ScoreStatus

_REDERIVE_BATCH = 500


def add_score(player: User, score: Score) -> None:
    """Save a new score for `player`, whom the caller's transaction has locked."""
    score.player = player
    score.listing = listing_of(score, player)
    score.save()
    bests.offer(player, score)


def add_first_scores(scores: Mapping[User, Sequence[Score]]) -> None:
    """Save the scores of players whom the caller's transaction has just created."""
    for player, own in scores.items():
        for score in own:
            score.player = player
            score.listing = listing_of(score, player)
    Score.objects.bulk_create(score for own in scores.values() for score in own)
    bests.recompute(scores)


def report_time(player: User, *, level: str, seconds: int) -> Score:
    score = Score(
        leaderboard=level, time_ms=seconds * 1000, achieved_at=clock.now(), verified=False
    )
    with transaction.atomic():
        add_score(lock_player(player.pk), score)
    return score


@contextmanager
def changing_scores(player_id: int) -> Iterator[User]:
    """Inside this, change the player or their scores freely: what is derived then follows."""
    with transaction.atomic():
        player = lock_player(player_id)
        yield player
        _rederive([player])


@transaction.atomic
def rederive_batch(*, after_id: int) -> list[User]:
    """Bring what is derived into line for the next players by id, who are returned."""
    # Locked in order of id, so that two of these cannot deadlock.
    later = User.objects.select_for_update(no_key=True).filter(pk__gt=after_id).order_by("pk")
    players = list(later[:_REDERIVE_BATCH])
    _rederive(players)
    return players


def set_status(scores: QuerySet[Score], status: ScoreStatus) -> None:
    for player_id, own in _by_player(scores):
        with changing_scores(player_id):
            own.update(status=status)


def delete_scores(scores: QuerySet[Score]) -> None:
    for player_id, own in _by_player(scores):
        with changing_scores(player_id):
            own.delete()


def _by_player(scores: QuerySet[Score]) -> Iterator[tuple[int, QuerySet[Score]]]:
    # A transaction for each player, since one that locked several could deadlock with a win.
    ids = defaultdict(list)
    for player_id, score_id in scores.values_list("player_id", "id"):
        ids[player_id].append(score_id)
    return ((player_id, Score.objects.filter(pk__in=own)) for player_id, own in ids.items())


def _rederive(players: Sequence[User]) -> None:
    by_id = {player.pk: player for player in players}
    scores: dict[User, list[Score]] = {player: [] for player in players}
    moved = []
    for score in Score.objects.filter(player__in=players):
        player = by_id[score.player_id]
        scores[player].append(score)
        if score.listing != (listing := listing_of(score, player)):
            score.listing = listing
            moved.append(score)
    Score.objects.bulk_update(moved, ["listing"], batch_size=200)
    bests.recompute(scores)
