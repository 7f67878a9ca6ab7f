"""Looking back over a finished game."""

from api.common.limits import ORDINARY_GAME_MOVES
from api.minesweeper import searches, storage
from api.minesweeper.models import MinesweeperGame
from api.minesweeper.serializers.learning import GameReview
from api.minesweeper.solving import solve
from api.play.kind import Json


def show_review(game: MinesweeperGame) -> Json:
    start = storage.read_state(game).restarted()
    arguments = start, bytes(game.log), not game.layout_given
    is_long = game.seq > ORDINARY_GAME_MOVES
    return GameReview.of(solve(game, searches.hindsight, *arguments, is_long=is_long).value)
