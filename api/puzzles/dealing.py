"""From a request for a run to its first row."""

from collections.abc import Sequence
from functools import partial
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from api.accounts.authentication import caller_id
from api.common.load import rate_limits
from api.common.load.lanes import DEALING
from api.minesweeper import storage as minesweeper_storage
from api.minesweeper.again import finished_game
from api.minesweeper.serializers.learning import Explanation
from api.minesweeper.solving import in_the_sidecar, solve
from api.play.models import Unranked
from api.puzzles import searches, storage
from api.puzzles.apps import PRACTICE, leaderboard_of
from api.puzzles.models import PuzzleGame
from game.minesweeper import PUZZLES_IN_A_RUN, Puzzle, Run, deal_puzzles


def deal(level: str) -> PuzzleGame:
    with DEALING.turn():
        puzzles = in_the_sidecar(partial(deal_puzzles, level, PUZZLES_IN_A_RUN))
    return _holding(puzzles, PuzzleGame(difficulty=level, leaderboard=leaderboard_of(level)))


def deal_mistakes(request: Request, game_id: UUID) -> PuzzleGame:
    played = finished_game(request, game_id)
    rate_limits.REVIEWS.spend(request, caller_id(request))
    start = minesweeper_storage.read_state(played).restarted()
    arguments = start, bytes(played.log), not played.layout_given
    puzzles = solve(start, searches.mistakes, *arguments, is_long=True).value
    if not puzzles:
        detail = _("That game has no position in which a cell could be proven safe.")
        raise ValidationError({"from_game": [detail]}, "no_positions")
    return _holding(puzzles, PuzzleGame(difficulty=PRACTICE, unranked_reason=Unranked.CUSTOM_BOARD))


def _holding(puzzles: Sequence[Puzzle], game: PuzzleGame) -> PuzzleGame:
    game.puzzles = [{"mines": each.mines, "hint": Explanation.of(each.hint)} for each in puzzles]
    storage.write_state(game, Run.of(puzzles))
    return game
