"""What clients send."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from api.common.rest.fields import Id, Name, StrictInput, Whole
from api.play.serializers import MovesRequest, moves_field
from api.puzzles.apps import LEVELS
from game.minesweeper import PUZZLES_IN_A_RUN, START, Pick


class NewPuzzleGame(StrictInput):
    difficulty = Name(
        LEVELS,
        {str(number): name for number, name in enumerate(LEVELS, 1)},
        required=False,
        help_text="The easiest proof of any safe cell. `single` by default. It may grow.",
    )
    from_game = Id(
        required=False, help_text="A finished Minesweeper game, to practise its mistakes."
    )

    def validate(self, options: dict[str, Any]) -> Any:
        if len(options) > 1:
            raise ValidationError(
                {"from_game": [_("Give a level or a game, but not both.")]}, "exclusive"
            )
        return options


class PuzzleMove(StrictInput):
    action = Name(["start", "pick"])
    number = Whole(min_value=0, max_value=PUZZLES_IN_A_RUN - 1, required=False)
    row = Whole(min_value=0, required=False)
    col = Whole(min_value=0, required=False)

    def validate(self, move: dict[str, Any]) -> Any:
        is_pick = move.pop("action") == "pick"
        wrong = _("A pick needs this.") if is_pick else _("Only a pick takes this.")
        if errors := {field: [wrong] for field in Pick._fields if (field in move) != is_pick}:
            raise ValidationError(errors, "required" if is_pick else "unexpected")
        return Pick(**move) if is_pick else START


class PuzzleMoves(MovesRequest):
    moves = moves_field(PuzzleMove())
