"""What clients send."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.common import limits
from api.common.errors import in_words
from api.common.rest.fields import Id, Input, Name, StrictInput, Switch, Whole
from api.minesweeper.models import CUSTOM
from api.play.serializers import MovesRequest, moves_field, seq_field
from api.scores.levels import DAILY, LEVEL_ALIASES
from game import WordedError
from game.minesweeper import LEVELS, RULES, Action, Game, Layout, Move

SIZE_KEYS = ("rows", "cols", "mines")
_ASKING_AHEAD = "Fills in the answer's `ahead`. It never unranks a game."
_LONGEST_PASTE = 6 * limits.BOARD_SIDE**2
"""The largest board with quotes and a comma at each cell. A longer one is not even read."""


class LayoutField(serializers.ListField):
    child = serializers.CharField()

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, list):
            data = [str(row) if type(row) in (int, float) else row for row in data]
        most = {"most": limits.BOARD_SIDE}
        if len(str(data)) > _LONGEST_PASTE:
            raise serializers.ValidationError(
                _("A board has at most %(most)s rows and columns.") % most, "max_length"
            )
        try:
            layout = Layout.from_rows(data if isinstance(data, str | list) else [])
        except WordedError as error:
            raise serializers.ValidationError(in_words(error), "unreadable") from error
        rows = layout.to_rows()
        if len(rows) > limits.BOARD_SIDE:
            raise serializers.ValidationError(
                _("A board has at most %(most)s rows.") % most, "max_length"
            )
        if len(rows[0]) > limits.BOARD_SIDE:
            too_long = [_("A row has at most %(most)s cells.") % most]
            raise serializers.ValidationError({"0": too_long}, "max_length")
        return layout


class NewMinesweeperGame(StrictInput):
    """Give `difficulty`; `rows`, `cols` and `mines`; `layout`; or `from_game`. `{}` is beginner."""

    difficulty = Name(
        [*LEVELS, DAILY],
        LEVEL_ALIASES,
        required=False,
        help_text="`daily` needs an account, takes no option but `date`, and is one attempt a day.",
    )
    date = serializers.DateField(
        required=False,
        help_text="With `daily`: the player's own date, which must be today somewhere on Earth. "
        "By default it is the UTC date.",
    )
    rows = Whole(min_value=1, max_value=limits.BOARD_SIDE, required=False)
    cols = Whole(min_value=1, max_value=limits.BOARD_SIDE, required=False)
    mines = Whole(required=False, help_text="From 1 to rows × cols − 1.")
    layout = LayoutField(
        required=False,
        help_text="Rows of `*` for a mine and `.` or a digit for a safe cell, played as given. "
        "One string with line breaks is read too, as are the usual ways of pasting a board.",
    )
    from_game = Id(
        required=False,
        help_text="A finished game, whose mines, `rules` and `flood` are played again. "
        "It takes no option but `from_seq`.",
    )
    from_seq = seq_field("With `from_game`: how many of its moves are already played.")
    rules = Name(
        list(RULES),
        required=False,
        help_text="`classic` by default. `flag_all` is also won by flagging exactly the mines. "
        "So is `permanent_flags`, where a flag stays and the last one ends the game.",
    )
    flood = Switch(required=False, help_text="False opens one cell a click. True by default.")
    no_guess = Switch(
        required=False, help_text="Deal a board that logic alone can clear. False by default."
    )

    def validate(self, options: dict[str, Any]) -> dict[str, Any]:
        if "from_game" in options:
            _refuse_others(
                options,
                {"from_game", "from_seq"},
                _("A board that is played again takes no options."),
            )
            return {"difficulty": CUSTOM, **options}
        if "from_seq" in options:
            raise serializers.ValidationError(
                {"from_seq": [_("This needs from_game.")]}, "unexpected"
            )
        size_keys = [key for key in SIZE_KEYS if key in options]
        ways = [key for key in ("difficulty", "layout") if key in options] + size_keys[:1]
        if len(ways) > 1:
            message = _("Give only one of: difficulty; rows, cols and mines; layout.")
            raise serializers.ValidationError({key: [message] for key in ways}, "exclusive")
        if options.get("difficulty") == DAILY:
            _refuse_others(
                options, {"difficulty", "date"}, _("The daily challenge takes no options.")
            )
        elif "date" in options:
            raise serializers.ValidationError(
                {"date": [_("Only the daily challenge takes a date.")]}, "unexpected"
            )
        if "layout" in options and options.get("no_guess"):
            message = _("A layout is played as given, so it cannot be made free of guesses.")
            raise serializers.ValidationError({"no_guess": [message]}, "unexpected")
        if size_keys:
            check_size(options)
        return {"difficulty": CUSTOM if ways else "beginner", **options}


def _refuse_others(options: dict[str, Any], allowed: set[str], message: str) -> None:
    if others := options.keys() - allowed:
        raise serializers.ValidationError({key: [message] for key in sorted(others)}, "unexpected")


def check_size(options: dict[str, Any]) -> None:
    if missing := [key for key in SIZE_KEYS if key not in options]:
        message = _("A custom board needs rows, cols and mines.")
        raise serializers.ValidationError({key: [message] for key in missing}, "required")
    try:
        Game.new(*(options[key] for key in SIZE_KEYS))
    except WordedError as error:
        raise serializers.ValidationError({"mines": [in_words(error)]}, "out_of_range") from error


class MinesweeperMove(StrictInput):
    action = Name(list(Action))
    row = Whole(min_value=0)
    col = Whole(min_value=0)

    def validate(self, move: dict[str, Any]) -> Move:
        return Move(**move)


class MinesweeperMoves(MovesRequest):
    moves = moves_field(MinesweeperMove())
    ahead = Switch(required=False, help_text=_ASKING_AHEAD)


class MinesweeperGameQuery(Input):
    ahead = Switch(required=False, help_text=_ASKING_AHEAD)
