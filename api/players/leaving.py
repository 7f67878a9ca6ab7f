"""Deleting an account or a club, and taking a member out. Each can lead to the others.

They work in short transactions, so that no move waits for them. Any of them can be repeated, after
a crash or while it is still running.
"""

from contextlib import suppress

from django.db import transaction
from django.db.models import Q

from api.accounts.models import User
from api.accounts.services import lock_player
from api.challenges import deleting
from api.challenges.closing import end_attempts_in_club
from api.challenges.models import Challenge
from api.clubs import services as clubs
from api.clubs.models import Club
from api.common.errors import ApiError
from api.common.load.batches import delete_all, in_batches
from api.players.kinds import KINDS
from api.players.services import edit_player
from api.scores.models import Score


def delete_player(player_id: int) -> None:
    """Remove an account with its games, its scores and the accounts that it made.

    It is banned first, so that it is out of sight at once and can gain nothing while it is cleared.
    """
    with suppress(ApiError):  # it has just been deleted
        edit_player(player_id, is_banned=True)
        # A pupil stays in their club to the last, so that their teacher can try again.
        joined = Q(memberships__player=player_id, memberships__name="")
        for club in Club.objects.filter(joined | Q(owner=player_id)).distinct():
            with suppress(ApiError):
                _leave(club, player_id, with_pupils=True)
        deleting.forget_player(player_id)
        delete_all(Score.objects.filter(player=player_id))
        for kind in KINDS.values():
            delete_all(kind.model.objects.filter(owner=player_id))
        with transaction.atomic():
            player = lock_player(player_id)
            # Any that a request already under way has added since. They are on no list.
            player.scores.all().delete()
            player.delete()


def remove_member(club: Club, player: User, *, with_pupils: bool) -> None:
    if not player.is_managed:
        _leave(club, player.pk, with_pupils=with_pupils)
    elif with_pupils:
        delete_player(player.pk)
    else:
        raise clubs.has_accounts()


def delete_club(club: Club, *, with_pupils: bool) -> None:
    clubs.begin_closing(club, with_pupils=with_pupils)
    deleting.delete_all(Challenge.objects.filter(club=club))
    _delete_pupils(club)
    clubs.finish_closing(club)


def _leave(club: Club, player_id: int, *, with_pupils: bool) -> None:
    if with_pupils and club.owner_id == player_id:
        _delete_pupils(club)
    clubs.remove(club, player_id)
    if club.is_closing and club.owner_id == player_id:
        delete_club(club, with_pupils=with_pupils)
    else:
        end_attempts_in_club(club, player_id)


def _delete_pupils(club: Club) -> None:
    for (player_id,) in in_batches(list(club.pupils.values_list("player", flat=True)), 1):
        delete_player(player_id)
