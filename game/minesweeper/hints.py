"""The next thing worth doing on a board, and why, from the player's view alone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from game.minesweeper.grid import Cell, Cells, each, first
from game.minesweeper.rules import CLASSIC, Rules
from game.minesweeper.solver import proofs, sentences
from game.minesweeper.solver.budget import DEFAULT_STEPS, Budget, OutOfSteps
from game.minesweeper.solver.estimate import estimate
from game.minesweeper.solver.guessing import choose_guess
from game.minesweeper.solver.odds import Odds, odds
from game.minesweeper.solver.position import Position
from game.minesweeper.solver.probabilities import decided_cheaply
from game.minesweeper.solver.proofs import Proof, Verdict
from game.minesweeper.text import cells_showing, rows_of


class NothingToOpen(ValueError):
    """Every cell that could still be opened is a mine, so there is no hint."""


@dataclass(frozen=True)
class Hint:
    """A cell to act on, and why."""

    row: int
    col: int
    verdict: Verdict
    probability: float
    """The chance of a mine."""
    because: tuple[Cell, ...]
    """The numbers that prove it."""
    text: str
    exact: bool = True
    """False if the board was too tangled to count, so that `probability` is an estimate."""
    cut_short: bool = False
    """Whether more `steps` might have found a shorter proof or a better guess."""


def explain(
    board: Sequence[str], mines: int, *, rules: Rules = CLASSIC, steps: int = DEFAULT_STEPS
) -> Hint:
    """A safe cell if one can be proven, else an unflagged mine, else the best guess.

    >>> explain(["0##"], mines=1).text
    'This cell is safe: the 0 to its left touches no mines.'
    """
    advisor = _Advisor(board, mines, rules, steps)
    return advisor.prove(Verdict.SAFE) or advisor.prove(Verdict.MINE) or advisor.guess()


def best_guess(board: Sequence[str], mines: int, *, steps: int = DEFAULT_STEPS) -> Cell:
    """The cell that following `explain` would open next.

    >>> best_guess(["0##"], mines=1)
    (0, 1)
    """
    advisor = _Advisor(board, mines, CLASSIC, steps)
    hint = advisor.prove(Verdict.SAFE) or advisor.guess()
    return hint.row, hint.col


class _Advisor:
    """Works each thing out once, and only if a simpler proof was not found first."""

    def __init__(self, board: Sequence[str], mines: int, rules: Rules, steps: int) -> None:
        board = rows_of(board)
        self.position = Position.from_rows(board, mines)
        self.flags = cells_showing(board, "F")
        self.untouchable = self.flags if rules.flags_are_permanent else 0
        self.budget = Budget(steps)

    @cached_property
    def without_total(self) -> Position:
        # Most of the budget is kept for counting, which a guess cannot do without.
        with self.budget.portion(1 / 3) as budget:
            return decided_cheaply(self.position, budget)

    @cached_property
    def odds(self) -> Odds | None:
        with suppress(OutOfSteps):
            return odds(self.without_total, self.budget)
        return None

    def prove(self, verdict: Verdict) -> Hint | None:
        proof = self._simplest_proof(verdict)
        if proof is None:
            return None
        text = sentences.describe(self.position, proof)
        return self._hint(proof.cell, verdict, float(verdict is Verdict.MINE), proof.clues, text)

    def guess(self) -> Hint:
        chances = self.odds.chances() if self.odds else estimate(self.without_total)
        chances = [(left, p) for cells, p in chances if (left := cells & ~self.untouchable)]
        if not chances:
            raise NothingToOpen("Every cell that could still be opened is a mine.")
        safest, lowest = min(chances, key=lambda entry: entry[1])
        preferred = choose_guess(self.odds, self.budget) if self.odds else 0
        cell = (preferred & ~self.untouchable) or first(safest)
        risk = next(chance for cells, chance in chances if cells & cell)
        text = sentences.describe_guess(risk, exact=bool(self.odds), safest=risk == lowest)
        return self._hint(cell, Verdict.GUESS, risk, 0, text)

    def _simplest_proof(self, verdict: Verdict) -> Proof | None:
        position = self.position
        wanted = position.undecided & ~(self.flags if verdict is Verdict.MINE else self.untouchable)
        for rule in (proofs.from_one_number, proofs.from_two_numbers):
            if proof := rule(position, verdict, wanted):
                return proof
        if cells := wanted & proofs.proven(position, self.without_total, verdict):
            return proofs.from_a_group(position, verdict, cells, self.budget)
        if self.odds and (cells := wanted & proofs.proven(position, self.odds.position, verdict)):
            return proofs.from_the_total(position, verdict, cells, self.budget)
        return None

    def _hint(self, cell: Cells, verdict: Verdict, risk: float, clues: Cells, text: str) -> Hint:
        locate = self.position.grid.locate
        if cell & self.flags:
            text += " Take your flag off it first."
        because = tuple(map(locate, each(clues)))
        exact = verdict is not Verdict.GUESS or bool(self.odds)
        return Hint(*locate(cell), verdict, risk, because, text, exact, self.budget.ran_out)
