"""A win's figures, and how fast is too fast."""

from api.memory.models import MemoryGame
from api.scores.models import Score

_FLIPS_A_SECOND = 12


def score(game: MemoryGame) -> Score:
    """Its time is all there is to it."""
    return Score()


def fastest_human_ms(game: MemoryGame, score: Score) -> float:
    return 1000 * game.seq / _FLIPS_A_SECOND
