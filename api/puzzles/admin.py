from django.contrib import admin

from api.play.admin import GameAdmin
from api.puzzles.kind import PUZZLES
from api.puzzles.models import PuzzleGame
from api.puzzles.storage import read_state


@admin.register(PuzzleGame)
class PuzzleGameAdmin(GameAdmin):
    kind = PUZZLES

    def cells(self, game: PuzzleGame) -> list[str]:
        """The last puzzle that was answered."""
        state = read_state(game)
        return state.board(len(state.picks) - 1) if state.picks else []
