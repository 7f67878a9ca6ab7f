"""How a player adopts a game that they played as a guest."""

from datetime import timedelta
from typing import Any

from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request

from api.accounts.models import User
from api.common.errors import ApiError
from api.play.errors import refuse_in_a_challenge
from api.play.models import StoredGame
from api.play.permissions import MayWatch
from api.play.serializers import ClaimRequest

CLAIM_WINDOW = timedelta(hours=24)


def claim_token(game: StoredGame) -> str:
    """Derived from the secret key, so the database holds nothing to claim a game with."""
    return salted_hmac("claim", str(game.id), algorithm="sha256").hexdigest()


class MayClaim(IsAuthenticated):
    def has_object_permission(self, request: Request, view: Any, game: StoredGame) -> bool:
        if game.challenge_id:
            MayWatch().has_object_permission(request, view, game)
            refuse_in_a_challenge(game)
        if constant_time_compare(view.body(ClaimRequest)["claim_token"], claim_token(game)):
            return True
        # Another player's unfinished game stays a 404.
        MayWatch().has_object_permission(request, view, game)
        detail = _("That is not this game's claim_token. Send the one that it was created with.")
        raise ApiError(403, "wrong_claim_token", detail)


def claim(game: StoredGame, player: User) -> None:
    if game.owner_id == player.pk:
        return
    if game.owner_id is not None:
        raise ApiError(409, "already_claimed", _("Another player has claimed this game."))
    if game.finished_at and game.now > game.finished_at + CLAIM_WINDOW:
        detail = _("A game can be claimed only until 24 hours after it ends.")
        raise ApiError(409, "claim_expired", detail)
    game.owner = player
    game.claimed_after_start = game.started_at is not None
    game.enter(game.status)
