"""Deleting challenges, and a player's part in them, a few at a time."""

from collections.abc import Iterable, Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Q, QuerySet

from api.challenges.models import Challenge, Entry
from api.common.load.batches import BATCH, in_batches
from api.minesweeper.models import MinesweeperGame

_ROWS_FOR_A_CHALLENGE = 4
"""Deleting one takes about as long as deleting this many entries."""


def delete_all(challenges: QuerySet[Challenge]) -> int:
    """With their attempts. Gives how many there were."""
    sizes = list(challenges.annotate(size=Count("entries")).values_list("pk", "size"))
    for (keys,) in in_batches(_groups(sizes), 1):
        with transaction.atomic():
            _lock(Q(pk__in=keys) | Q(next__in=keys))
            Entry.objects.filter(challenge__in=keys).delete()
            MinesweeperGame.objects.filter(challenge_id__in=keys).only("pk").delete()
            Challenge.objects.filter(pk__in=keys).only("pk").delete()
    return len(sizes)


def forget_player(player_id: int) -> None:
    """Their entries go, and what they hosted has no host."""
    entered = Entry.objects.filter(player=player_id).values_list("challenge", flat=True)
    hosted = Challenge.objects.filter(host=player_id)
    for keys in in_batches({*entered, *hosted.values_list("pk", flat=True)}):
        with transaction.atomic():
            _lock(Q(pk__in=keys))
            Entry.objects.filter(challenge__in=keys, player=player_id).delete()
            MinesweeperGame.objects.filter(challenge_id__in=keys, owner=player_id).only(
                "pk"
            ).delete()
            hosted.filter(pk__in=keys).update(host=None)


def _lock(wanted: Q) -> None:
    """All at once and in one order, so that two deletions cannot deadlock."""
    list(Challenge.objects.select_for_update().filter(wanted).order_by("pk").values_list("pk"))


def _groups(sizes: Iterable[tuple[UUID, int]]) -> Iterator[list[UUID]]:
    group, rows = list[UUID](), 0
    for key, entries in sizes:
        group.append(key)
        rows += entries + _ROWS_FOR_A_CHALLENGE
        if rows >= BATCH:
            yield group
            group, rows = [], 0
    if group:
        yield group
