"""From a request for a game to its first row."""

from api.memory.models import MemoryGame
from api.memory.storage import write_state
from api.scores.rankings import memory_leaderboard
from game.memory import Game, shuffle


def deal(level: str) -> MemoryGame:
    game = MemoryGame(difficulty=level, leaderboard=memory_leaderboard(level))
    write_state(game, Game(shuffle(level)))
    return game
