"""The shapes of the answers."""

from rest_framework import serializers

from api.common.rest.answers import Output
from api.minesweeper.serializers.answers import cell_field
from api.minesweeper.serializers.learning import Explanation
from api.play.serializers import GameFields, Refusal
from api.puzzles.apps import LEVELS, PRACTICE


class Puzzle(Output):
    number = serializers.IntegerField(help_text="From 0.")
    mines = serializers.IntegerField(help_text="On the whole board.")
    board = serializers.ListField(child=serializers.CharField(), help_text="`#` is covered.")


class PickVerdict(Puzzle):
    row = serializers.IntegerField()
    col = serializers.IntegerField()
    correct = serializers.BooleanField()
    safe = serializers.ListField(child=cell_field(), help_text="Every certainly safe cell.")
    hint = Explanation()
    counterexample = serializers.ListField(
        child=serializers.CharField(),
        allow_null=True,
        help_text="After a wrong pick, a layout that fits the board, with a mine in that cell.",
    )


class PuzzleGame(GameFields):
    difficulty = serializers.ChoiceField(
        [*LEVELS, PRACTICE], help_text="`custom` is a run from a game. It may grow."
    )
    goal = serializers.IntegerField()
    solved = serializers.IntegerField()
    missed = serializers.IntegerField()
    puzzle = Puzzle(allow_null=True, help_text="Null unless the game is `playing`.")
    last = PickVerdict(allow_null=True, help_text="The last pick that applied.")


class ReplayedPuzzleMove(Output):
    action = serializers.ChoiceField(["start", "pick"])
    number = serializers.IntegerField(allow_null=True)
    row = serializers.IntegerField(allow_null=True)
    col = serializers.IntegerField(allow_null=True)
    at_ms = serializers.IntegerField(help_text="The game's clock when the move arrived.")


class PuzzleRefusal(Refusal):
    game = PuzzleGame()
