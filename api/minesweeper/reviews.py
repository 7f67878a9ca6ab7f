"""Looking back over a finished game."""

from api.minesweeper import storage
from api.minesweeper.models import MinesweeperGame
from api.minesweeper.serializers.learning import GameReview
from api.play.kind import Json
from game.minesweeper import review


def show_review(game: MinesweeperGame) -> Json:
    start = storage.read_state(game).restarted()
    return GameReview.of(review(start, storage.read_moves(game), safe_start=not game.layout_given))
