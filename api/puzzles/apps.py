from django.utils.translation import gettext_noop

from api.scores.catalogue import GameConfig, Leaderboard
from game.minesweeper import PUZZLE_LEVELS

LEVELS = [level.value for level in PUZZLE_LEVELS]
PRACTICE = "custom"


def leaderboard_of(level: str) -> str:
    return f"puzzles-{level}"


class PuzzlesConfig(GameConfig):
    name = "api.puzzles"
    kind = "api.puzzles.kind.PUZZLES"
    url_prefix = "api/puzzles/"
    leaderboards = [
        Leaderboard(
            leaderboard_of(level),
            gettext_noop("Puzzles"),
            level,
            typical_seconds=60 * number,
            is_on_request=True,
        )
        for number, level in enumerate(LEVELS, 1)
    ]
    levels = {level: {} for level in LEVELS}
