"""Tells the page which levels and leaderboards there are, so that it declares none itself."""

from typing import Any

from django.utils.translation import gettext as _

from api.scores.catalogue import installed_games
from api.scores.titles import level_names


def catalogue() -> dict[str, Any]:
    """It goes inside the page, so that a board can be drawn before any request is answered."""
    return {
        "levels": {game.label: game.levels for game in installed_games()},
        "level_names": level_names(),
        "leaderboards": [
            {
                "name": board.name,
                "kind": game.label,
                "family": _(board.family),
                "level": board.level,
            }
            for game in installed_games()
            for board in game.leaderboards
        ],
    }
