from django.core import checks
from django.utils.translation import gettext_noop

from api.minesweeper.checks import check_levels
from api.scores.catalogue import GameConfig, Leaderboard
from api.scores.levels import DAILY, no_guess_leaderboard
from game.minesweeper import LEVELS


def _leaderboard(name: str, family: str, level: str, mines: int) -> Leaderboard:
    return Leaderboard(name, family, level, 2 * mines, typical_bbbv=round(1.7 * mines))


class MinesweeperConfig(GameConfig):
    name = "api.minesweeper"
    kind = "api.minesweeper.kind.MINESWEEPER"
    url_prefix = "api/"
    leaderboards = [
        *(
            _leaderboard(name, gettext_noop("Classic"), name, level.mines)
            for name, level in LEVELS.items()
        ),
        *(
            _leaderboard(no_guess_leaderboard(name), gettext_noop("No guessing"), name, level.mines)
            for name, level in LEVELS.items()
        ),
        _leaderboard(DAILY, gettext_noop("Daily"), DAILY, LEVELS["intermediate"].mines),
    ]
    levels = {
        name: {"rows": level.rows, "cols": level.cols, "mines": level.mines}
        for name, level in LEVELS.items()
    }

    def ready(self) -> None:
        checks.register(check_levels)
