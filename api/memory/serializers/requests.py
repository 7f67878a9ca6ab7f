"""What clients send."""

from typing import Any

from api.common.rest.fields import Name, StrictInput, Whole
from api.play.serializers import MovesRequest, moves_field
from game.memory import LEVELS


class NewMemoryGame(StrictInput):
    difficulty = Name(
        list(LEVELS),
        {str(number): name for number, name in enumerate(LEVELS, 1)},
        default="rookie",
        help_text="8 pairs of letters, 12 of colours or 18 of playing cards.",
    )


class MemoryMove(StrictInput):
    action = Name(["flip"])
    card = Whole(min_value=0)

    def validate(self, move: dict[str, Any]) -> Any:
        return move["card"]


class MemoryMoves(MovesRequest):
    moves = moves_field(MemoryMove())
