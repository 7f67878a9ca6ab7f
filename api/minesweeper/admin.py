from django.contrib import admin

from api.minesweeper.kind import MINESWEEPER
from api.minesweeper.models import MinesweeperGame
from api.minesweeper.storage import read_state
from api.play.admin import GameAdmin


@admin.register(MinesweeperGame)
class MinesweeperGameAdmin(GameAdmin):
    kind = MINESWEEPER

    def cells(self, game: MinesweeperGame) -> list[str]:
        return read_state(game).board()
