"""Changes to a player that their scores and ranks must follow."""

from typing import Any

from api.challenges.closing import close_those_due
from api.challenges.models import Challenge
from api.clubs import services as clubs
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
