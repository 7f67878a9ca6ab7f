"""From a request for a game to its first row."""

from api.memory.apps import leaderboard_of
from api.memory.models import MemoryGame
from api.memory.storage import write_state
from game.memory import Game, shuffle


def deal(level: str) -> MemoryGame:
    game = MemoryGame(difficulty=level, leaderboard=leaderboard_of(level))
    write_state(game, Game(shuffle(level)))
    return game
