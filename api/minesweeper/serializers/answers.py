"""The shapes of the answers."""

from typing import Any

from rest_framework import serializers

from api.common.rest.answers import Output
from api.minesweeper.models import CUSTOM
from api.play.serializers import GameFields, Refusal
from api.scores.levels import DAILY
from game.minesweeper import LEVELS, RULES, Action

ACTIONS = list(map(str, Action))


def rows_field(help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(), allow_null=True, help_text=help_text
    )


def cell_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(), min_length=2, max_length=2, **options
    )


class Stats(Output):
    bbbv = serializers.IntegerField(help_text="3BV: the fewest reveals that clear the board.")
    bbbv_solved = serializers.IntegerField(help_text="How much of the 3BV was cleared.")
    estimated_time_ms = serializers.IntegerField(
        allow_null=True, help_text="The whole board's time at that pace."
    )
    openings = serializers.IntegerField()
    islands = serializers.IntegerField()
    clicks = serializers.IntegerField()
    bbbv_per_second = serializers.FloatField(allow_null=True, help_text="Null unless won.")
    efficiency = serializers.FloatField(allow_null=True, help_text="3BV ÷ clicks, if won.")
    no_flags = serializers.BooleanField(help_text="No flag, question or chord was counted.")


class MinesweeperGame(GameFields):
    difficulty = serializers.ChoiceField([*LEVELS, DAILY, CUSTOM])
    daily_date = serializers.DateField(allow_null=True, help_text="The day that a daily ranks on.")
    rows = serializers.IntegerField()
    cols = serializers.IntegerField()
    mines = serializers.IntegerField()
    rules = serializers.ChoiceField(list(RULES))
    no_guess = serializers.BooleanField()
    flood = serializers.BooleanField()
    start = cell_field(
        allow_null=True, help_text="`[row, col]`. If set, no other cell can be opened first."
    )
    taken_over = serializers.BooleanField(
        source="was_taken_over", help_text="It began with cells open, by `from_seq`."
    )
    imported = serializers.BooleanField(help_text="It was read from a replay file.")
    board = rows_field(
        "`#` covered, `F` flag, `?` question mark, `0` to `8` open. After a loss also `X` a mine "
        "that was hit, `*` another mine and `!` a wrong flag. Null while paused."
    )
    ahead = rows_field(
        "The number under each covered cell that one number at a time proves safe, within two "
        "rounds, and `#` elsewhere. Null unless it was asked for, the game is `playing` and the "
        "site allows it."
    )
    flags = serializers.IntegerField()
    mines_left = serializers.IntegerField(
        help_text="Mines less flags; may be negative. `permanent_flags` counts right flags."
    )
    solution = rows_field("Once finished, every cell as `*` or its number.")
    stats = Stats(allow_null=True, help_text="Once finished.")


class MinesweeperRefusal(Refusal):
    game = MinesweeperGame()


class ReplayedMinesweeperMove(Output):
    action = serializers.ChoiceField(ACTIONS)
    row = serializers.IntegerField()
    col = serializers.IntegerField()
    at_ms = serializers.IntegerField(help_text="The game's clock when the move arrived.")


EXAMPLE_GAME: dict[str, Any] = {
    "id": "0b9f3c1e-6a52-4d0b-9a77-2f1c5e8d4b30",
    "owner": None,
    "difficulty": "custom",
    "daily_date": None,
    "status": "playing",
    "version": 1,
    "seq": 2,
    "rows": 3,
    "cols": 4,
    "mines": 2,
    "rules": "classic",
    "no_guess": False,
    "flood": True,
    "start": None,
    "taken_over": False,
    "imported": False,
    "board": ["01F#", "012#", "001#"],
    "ahead": None,
    "flags": 1,
    "mines_left": 1,
    "solution": None,
    "stats": None,
    "time_ms": 0,
    "ranked": False,
    "unranked_reason": "custom_board",
    "challenge": None,
    "score": None,
    "created_at": "2026-03-01T12:00:00Z",
    "started_at": "2026-03-01T12:00:03Z",
    "finished_at": None,
}


class Difficulty(Output):
    name = serializers.CharField()
    number = serializers.IntegerField(help_text="What /api/minesweeper_scores calls it.")
    rows = serializers.IntegerField()
    cols = serializers.IntegerField()
    mines = serializers.IntegerField()
    min_bbbv = serializers.IntegerField()


class Limits(Output):
    rows = serializers.IntegerField(source="BOARD_SIDE")
    cols = serializers.IntegerField(source="BOARD_SIDE")
    body_bytes = serializers.IntegerField(source="BODY_BYTES")
    moves_per_request = serializers.IntegerField(source="MOVES_PER_REQUEST")
    moves_per_game = serializers.IntegerField(source="MOVES_PER_GAME")
    page_size = serializers.IntegerField(source="PAGE_SIZE")


class Difficulties(Output):
    levels = Difficulty(many=True)
    limits = Limits()
