"""Changes to a player that their scores and ranks must follow."""

from typing import Any

from django.db import transaction

from api.accounts.services import lock_player
from api.challenges.closing import close_those_due
from api.challenges.models import Challenge
from api.clubs import services as clubs
from api.common.db.batches import delete_all
from api.players.kinds import KINDS
from api.scores.models import Score
from api.scores.services import changing_scores


def edit_player(player_id: int, **changes: Any) -> None:
    """Set these fields alone, so that nothing changed meanwhile, such as a password, is undone."""
    with changing_scores(player_id) as player:
        for name, value in changes.items():
            setattr(player, name, value)
        if not player.may_sign_in:
            player.end_tokens()
        player.save()
    clubs.hand_on_clubs_of(player_id)
    if player.is_banned:
        # They may have been the last still playing in a race.
        close_those_due(Challenge.objects.filter(entries__player=player_id))


def delete_player(player_id: int) -> None:
    """Remove an account with its games and scores. Everyone behind it moves up.

    It is banned first, so that it is out of sight at once and can gain nothing while it is cleared.
    """
    edit_player(player_id, is_banned=True)
    clubs.leave_all(player_id)
    delete_all(Score.objects.filter(player=player_id))
    for kind in KINDS.values():
        delete_all(kind.model.objects.filter(owner=player_id))
    with transaction.atomic():
        player = lock_player(player_id)
        # Any that a request already under way has added since. A banned player's are on no list.
        player.scores.all().delete()
        player.delete()
