"""Every change to who is in a club. Each locks the player, if it must, and then the club."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.http import HttpRequest
from rest_framework.exceptions import ValidationError

from api.accounts.models import User
from api.accounts.services import lock_player
from api.clubs import codes
from api.clubs.models import Club, Membership
from api.common.db import clock
from api.common.errors import ApiError, not_found
from api.common.http.addresses import client_address
from api.common.load.rate_limits import WRONG_INVITES

MOST_MEMBERS = 1000
MOST_CLUBS = 50

# For the challenges app, which this one may not import.
member_left = Signal()
"""Sent with `club` and `player_id`."""
club_closing = Signal()
"""Sent with `club`, before it is deleted."""


def club_of(player: User, club_id: UUID) -> Club:
    """To anyone but a member, a club does not exist."""
    found = Club.objects.filter(pk=club_id, memberships__player=player).select_related("owner")
    if club := next(iter(found), None):
        return club
    raise no_such_club()


def invited_to(request: HttpRequest, code: str) -> Club:
    # Paid first and refunded if it is right, so that parallel guesses are all counted.
    WRONG_INVITES.spend(client_address(request))
    club = Club.objects.filter(invite=codes.as_stored(code)).select_related("owner").first()
    if club is None:
        raise wrong_invite()
    WRONG_INVITES.refund(client_address(request))
    return club


@transaction.atomic
def found(player: User, name: str) -> Club:
    club = Club.objects.create(name=name, owner=lock_player(player.pk))
    join(club, player)
    return club


@transaction.atomic
def join(club: Club, player: User) -> None:
    lock_player(player.pk)
    with _holding(club):
        if club.memberships.filter(player=player).exists():
            return
        if club.members.count() >= MOST_MEMBERS:
            raise ApiError(409, "club_full", f"A club has at most {MOST_MEMBERS:,} members.")
        if Membership.objects.filter(player=player).count() >= MOST_CLUBS:
            detail = f"A player can be in at most {MOST_CLUBS} clubs. Leave one first."
            raise ApiError(409, "too_many_clubs", detail)
        club.memberships.create(player=player, joined_at=clock.now())
        # Its owner may have been banned when there was nobody to take over.
        if club.owner.is_banned:
            _hand_on(club)


def remove(club: Club, player_id: int) -> None:
    with _holding(club):
        club.memberships.filter(player=player_id).delete()
        if club.owner_id == player_id and not _hand_on(club):
            # Under the lock, so that nobody joins a club that is about to go.
            delete(club)
            return
    member_left.send(Club, club=club, player_id=player_id)


def delete(club: Club) -> None:
    club_closing.send(Club, club=club)
    Club.objects.filter(pk=club.pk).delete()


def replace_invite(club: Club) -> None:
    club.invite = codes.new_code()
    Club.objects.filter(pk=club.pk).update(invite=club.invite)


def hand_on_clubs_of(player_id: int) -> None:
    """After a ban, or the end of one: a banned owner keeps a club only while it has no heir."""
    for club in Club.objects.filter(memberships__player=player_id, owner__is_banned=True):
        with suppress(ApiError), _holding(club):
            if club.owner.is_banned:
                _hand_on(club)


def leave_all(player_id: int) -> None:
    for club in Club.objects.filter(
        Q(memberships__player=player_id) | Q(owner=player_id)
    ).distinct():
        with suppress(ApiError):
            remove(club, player_id)


def no_such_club() -> ApiError:
    return not_found("There is no such club, or you are not in it.")


def wrong_invite() -> ValidationError:
    return ValidationError(
        {"invite": ["That is not an invitation here. Check it, or ask for a new one."]}
    )


def _hand_on(club: Club) -> bool:
    """To the longest-standing member. Says whether there was one."""
    heir = club.members.order_by("joined_at", "pk").first()
    if heir:
        club.owner = heir.player
        club.save(update_fields=["owner"])
    return bool(heir)


@contextmanager
def _holding(club: Club) -> Iterator[None]:
    """Brings its owner up to date, and raises a 404 if it has been deleted."""
    with transaction.atomic():
        current = Club.objects.select_for_update(no_key=True).filter(pk=club.pk).first()
        if current is None:
            raise no_such_club()
        club.owner = current.owner
        yield
