from django.utils.translation import gettext_noop

from api.scores.catalogue import GameConfig, Leaderboard
from game.memory import LEVELS


def leaderboard_of(level: str) -> str:
    return f"memory-{level}"


class MemoryConfig(GameConfig):
    name = "api.memory"
    kind = "api.memory.kind.MEMORY"
    url_prefix = "api/memory/"
    leaderboards = [
        Leaderboard(
            leaderboard_of(name), gettext_noop("Memory"), name, typical_seconds=level.pairs**2 / 2
        )
        for name, level in LEVELS.items()
    ]
    levels = {name: {"pairs": level.pairs, "faces": level.faces} for name, level in LEVELS.items()}
