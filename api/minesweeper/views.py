"""The routes that only Minesweeper has."""

from uuid import UUID

from drf_spectacular.utils import (
    OpenApiResponse,
    extend_schema,
)
from rest_framework.request import Request
from rest_framework.response import Response

from api.accounts.authentication import caller_id, player_or_guest
from api.common import limits, rate_limits
from api.common.openapi import refusals, request_example
from api.common.views import PublicView
from api.minesweeper import storage
from api.minesweeper.hints import give_hint
from api.minesweeper.kind import MINESWEEPER
from api.minesweeper.models import MinesweeperGame
from api.minesweeper.serializers import answers
from api.minesweeper.serializers.learning import (
    GameReview,
    HintAnswer,
    HintRequest,
)
from api.play.errors import refuse_unless_finished
from api.play.presenting import show_game
from api.play.views import PlayView
from game.minesweeper.levels import LEVELS
from game.minesweeper.review import Review, review


@extend_schema(tags=["minesweeper"])
class HintView(PlayView):
    kind = MINESWEEPER

    @extend_schema(
        operation_id="take_hint",
        request=HintRequest,
        responses={
            200: HintAnswer,
            **refusals(401, 404, 429),
            409: OpenApiResponse(
                answers.MinesweeperRefusal,
                "`not_started`, `paused`, `game_over`, `out_of_sync`, `no_hint` or `move_limit`",
            ),
        },
        examples=[request_example("Why is a cell safe?", {"kind": "explain"})],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Take a hint. The game becomes unranked."""
        player = player_or_guest(request)
        rate_limits.HINTS.spend(request, caller_id(request))
        hint, game = give_hint(id, player, **self.body(HintRequest))
        return Response({"hint": hint, "game": show_game(MINESWEEPER, game)})


@extend_schema(tags=["minesweeper"])
class ReviewView(PlayView):
    kind = MINESWEEPER

    @extend_schema(
        operation_id="review_game",
        responses={
            200: GameReview,
            **refusals(401, 404, 429),
            409: OpenApiResponse(answers.MinesweeperRefusal, "`not_finished`"),
        },
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A finished game's guesses, and whether its loss was avoidable."""
        game = self.readable_game(id)
        refuse_unless_finished(game)
        rate_limits.REVIEWS.spend(request, caller_id(request))
        found = _review(game)
        guesses = [
            {
                "seq": guess.seq,
                **guess.move._asdict(),
                "risk": guess.risk,
                "safe_cell_existed": guess.safe_cell is not None,
                "safe_cell": guess.safe_cell,
                "fatal": guess.fatal,
            }
            for guess in found.guesses
        ]
        return Response({"guesses": guesses, "avoidable": found.avoidable, "exact": found.exact})


def _review(game: MinesweeperGame) -> Review:
    moves = storage.read_moves(game)
    return review(MINESWEEPER.state(game).restarted(), moves, safe_start=not game.layout_given)


class DifficultiesView(PublicView):
    @extend_schema(
        operation_id="list_difficulties",
        tags=["minesweeper"],
        responses={200: answers.Difficulties, **refusals()},
    )
    def get(self, request: Request) -> Response:
        """The standard levels, and the most that a request may ask for."""
        return Response(
            {
                "levels": [
                    {"name": name, "number": number, **level._asdict()}
                    for number, (name, level) in enumerate(LEVELS.items(), 1)
                ],
                "limits": {
                    "rows": limits.BOARD_SIDE,
                    "cols": limits.BOARD_SIDE,
                    "body_bytes": limits.BODY_BYTES,
                    "moves_per_request": limits.MOVES_PER_REQUEST,
                    "moves_per_game": limits.MOVES_PER_GAME,
                    "page_size": limits.PAGE_SIZE,
                },
            }
        )
