"""The names of Minesweeper's levels, for which clients may also report times of their own."""

from game.minesweeper import LEVELS

DAILY = "daily"

LEVEL_NUMBERS = {name: number for number, name in enumerate(LEVELS, 1)}
LEVEL_ALIASES = {str(number): name for name, number in LEVEL_NUMBERS.items()} | {
    "advanced": "expert"
}


def no_guess_leaderboard(level: str) -> str:
    return f"{level}-no-guess"
