"""How a game's app declares itself. This is imported before any model, so it must need none."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.apps import AppConfig, apps


class Leaderboard(NamedTuple):
    name: str
    family: str
    """The heading that it is under in the hall of fame."""
    level: str
    typical_seconds: float
    """What `demo_data` makes its times around."""
    typical_bbbv: int | None = None
    is_on_request: bool = False
    """Listed only with `?all=true`, since a client made for an earlier release may crash on it."""


class GameConfig(AppConfig):
    """In INSTALLED_APPS, it gives a game its routes, lists, statistics, moderation and pruning."""

    default = False

    kind: str
    """The dotted path of its `Kind`, whose name is this app's label."""
    url_prefix: str
    leaderboards: Sequence[Leaderboard]
    levels: Mapping[str, Mapping[str, Any]]
    """What the site's page needs to know of each level before a game has begun."""


def installed_games() -> list[GameConfig]:
    return [config for config in apps.get_app_configs() if isinstance(config, GameConfig)]
