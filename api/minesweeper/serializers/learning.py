"""The shapes of hints and reviews."""

from rest_framework import serializers

from api.common.rest.answers import Output
from api.common.rest.fields import Name, StrictInput
from api.common.rest.openapi import AnyOf
from api.minesweeper.serializers import answers
from api.minesweeper.serializers.answers import cell_field
from api.play.serializers import seq_field
from game.minesweeper import Logic, Verdict


class HintRequest(StrictInput):
    kind = Name(["explain", "probabilities", "mine", "square"], default="explain")
    seq = seq_field("The game's `seq` as you know it, so that a retry never takes two hints.")


class PlayedHint(Output):
    """For `mine` and `square`: the cell that was flagged or revealed, as a counted move."""

    row = serializers.IntegerField()
    col = serializers.IntegerField()


class ReasonStep(Output):
    """Follows from its own `numbers` and the steps before it."""

    logic = serializers.ChoiceField(["single", "pair", "counting"])
    numbers = serializers.ListField(
        child=cell_field(), help_text="Of a pair, the first has the `mines` to itself."
    )
    mines = serializers.ListField(child=cell_field())
    safe = serializers.ListField(child=cell_field())
    uses_total = serializers.BooleanField()


class MineCount(Output):
    """The sum behind a step that `uses_total`."""

    mines_left = serializers.IntegerField(
        help_text="The mines that the numbers alone cannot place."
    )
    numbers = serializers.ListField(child=cell_field(), help_text="The few that the sum needs.")
    known_mines = serializers.ListField(
        child=cell_field(), help_text="Those that the numbers do place."
    )
    fewest = serializers.IntegerField(
        help_text="The fewest mines that the undecided cells could hold if the verdict were wrong."
    )
    most = serializers.IntegerField(help_text="And the most.")


class Explanation(PlayedHint):
    """For `explain`."""

    verdict = serializers.ChoiceField(list(map(str, Verdict)))
    probability = serializers.FloatField(help_text="The chance of a mine.")
    because = serializers.ListField(child=cell_field(), help_text="The numbers that prove it.")
    text = serializers.CharField()
    reason = ReasonStep(many=True, help_text="The last step decides the cell. A guess has none.")
    count = MineCount(allow_null=True, help_text="Null unless the mine total decides the cell.")
    exact = serializers.BooleanField(help_text="False if `probability` is an estimate.")


class Probabilities(Output):
    """For `probabilities`."""

    grid = serializers.ListField(child=serializers.ListField(child=serializers.FloatField()))
    exact = serializers.BooleanField(help_text="False if the work budget ran out.")


class HintAnswer(Output):
    hint = AnyOf(Explanation, Probabilities, PlayedHint)
    game = answers.MinesweeperGame()


class ReviewedGuess(Output):
    action = serializers.ChoiceField(answers.ACTIONS, source="move.action")
    row = serializers.IntegerField(source="move.row")
    col = serializers.IntegerField(source="move.col")
    seq = serializers.IntegerField(help_text="The move's position in the replay.")
    risk = serializers.FloatField(help_text="The chance, at the time, that it would lose.")
    safe_cell_existed = serializers.BooleanField()
    safe_cell = cell_field(allow_null=True, help_text="One that could have been proven safe.")
    least_risk = serializers.FloatField(help_text="The lowest risk of any cell at the time.")
    safest_cell = cell_field(help_text="One with that risk.")
    fatal = serializers.BooleanField()


class ReviewedStep(Output):
    seq = serializers.IntegerField()
    at_ms = serializers.IntegerField()
    think_ms = serializers.IntegerField(help_text="Since the step before.")
    logic = serializers.ChoiceField(
        list(map(str, Logic)), allow_null=True, help_text="Null where the work budget ran out."
    )


class ReviewedPosition(Output):
    board = serializers.ListField(child=serializers.CharField())
    hint = Explanation(allow_null=True)
    odds = Probabilities(allow_null=True)


class GameReview(Output):
    steps = ReviewedStep(many=True, help_text="Each move that opened a cell.")
    wasted = serializers.IntegerField(help_text="How many moves changed nothing.")
    guesses = ReviewedGuess(many=True)
    avoidable = serializers.BooleanField(
        allow_null=True,
        help_text="Whether the losing move had a safe alternative or was sure to lose. "
        "Null after a win or a resignation, or if it could not be judged.",
    )
    exact = serializers.BooleanField(help_text="False if some moves were too hard to judge.")
