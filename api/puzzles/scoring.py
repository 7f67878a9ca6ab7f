"""A win's figures, and how fast is too fast."""

from api.puzzles.models import PuzzleGame
from api.scores.models import Score

_FASTEST_MS = 5000


def score(game: PuzzleGame) -> Score:
    """Its time is all there is to it."""
    return Score()


def fastest_human_ms(game: PuzzleGame, score: Score) -> float:
    return _FASTEST_MS
