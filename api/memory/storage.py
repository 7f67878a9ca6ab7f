"""How a Memory game is stored.

`faces` has each card's face, with spaces between. `marks` has a character for each card: `#` down,
`u` up or `m` matched. A move is three bytes: 0 for a flip, the card, and 0.
"""

from api.memory.models import MemoryGame
from game.memory import Game


def read_state(game: MemoryGame) -> Game:
    def marked(wanted: str) -> frozenset[int]:
        return frozenset(card for card, mark in enumerate(game.marks) if mark == wanted)

    return Game(tuple(game.faces.split()), marked("m"), marked("u"), game.turns)


def write_state(game: MemoryGame, state: Game) -> None:
    marks = dict.fromkeys(state.up, "u") | dict.fromkeys(state.matched, "m")
    game.faces = " ".join(state.faces)
    game.marks = "".join(marks.get(card, "#") for card in range(len(state.faces)))
    game.turns = state.turns


def pack(card: int) -> bytes:
    return bytes([0, card, 0])


def unpack(packed: bytes) -> int:
    return packed[1]
