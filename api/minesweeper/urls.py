from django.urls import path
from drf_spectacular.utils import OpenApiResponse

from api.common.openapi import answer_example, request_example
from api.minesweeper import views
from api.minesweeper.kind import MINESWEEPER
from api.minesweeper.serializers import answers, requests
from api.play.routes import Shapes, game_routes

_EXAMPLE_MOVES = [{"action": "reveal", "row": 2, "col": 0}, {"action": "flag", "row": 0, "col": 2}]

SHAPES = Shapes(
    new_game=requests.NewMinesweeperGame,
    moves=requests.MinesweeperMoves,
    game=answers.MinesweeperGame,
    game_after_moves=answers.MinesweeperGame,
    refusal=answers.MinesweeperRefusal,
    replayed_move=answers.ReplayedMinesweeperMove,
    new_game_examples=[
        request_example("A standard level", {"difficulty": "beginner"}),
        request_example("No guessing", {"difficulty": "expert", "no_guess": True}),
        request_example("A custom board", {"rows": 10, "cols": 20, "mines": 30}),
        request_example("A given layout", {"layout": ["..*.", "...*", "...."]}),
    ],
    moves_examples=[
        request_example("A reveal and a flag", {"seq": 0, "moves": _EXAMPLE_MOVES}),
        answer_example("A game in progress", answers.EXAMPLE_GAME),
    ],
    other_starts={
        200: OpenApiResponse(answers.MinesweeperGame, "Today's daily, asked for again."),
        409: OpenApiResponse(
            answers.MinesweeperRefusal, "`not_finished`: `from_game` is not over."
        ),
    },
    move_refusals={422: "`no_board_found`: the game is still `ready`."},
)

urlpatterns = [
    *game_routes(MINESWEEPER, SHAPES),
    path("games/<uuid:id>/hint", views.HintView.as_view()),
    path("games/<uuid:id>/review", views.ReviewView.as_view()),
    path("difficulties", views.DifficultiesView.as_view()),
]
