"""How a Minesweeper game is stored. Text keeps it free of the engine's order of bits.

`layout` and `marks` have a character for each cell, with `/` between rows. In `layout`, `*` is a
mine and `.` is safe; it is empty until the mines are laid. In `marks`, `o` is open, `#` covered,
`F` a flag and `?` a question mark.
"""

from api.minesweeper.models import MinesweeperGame
from api.play.models import GameStatus
from game.minesweeper import DAILY_BBBV, RULES, Game, Status


def read_state(game: MinesweeperGame) -> Game:
    return Game.restore(
        game.marks.split("/"),
        game.mines,
        game.layout.split("/") if game.layout else None,
        status=Status.PLAYING if game.status == GameStatus.PAUSED else Status(game.status),
        rules=RULES[game.rules],
        flood=game.flood,
        no_guess=game.no_guess,
        bbbv=DAILY_BBBV if game.daily_date else None,
        start=game.start,
    )


def write_state(game: MinesweeperGame, state: Game) -> None:
    if state.layout and not game.layout:
        game.layout = "/".join(state.layout.to_rows())
    game.marks = "/".join(state.marks())
    if game.challenge_id:
        game.safe_opened = state.safe_opened
