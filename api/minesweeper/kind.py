from api.minesweeper import packing, playing, presenting, scoring
from api.minesweeper.models import MinesweeperGame
from api.play.kind import Kind

MINESWEEPER = Kind(
    name="minesweeper",
    model=MinesweeperGame,
    move_errors=playing.move_errors,
    play=playing.play,
    pack=packing.pack,
    show=presenting.show,
    show_move=presenting.show_move,
    score=scoring.score,
    fastest_human_ms=scoring.fastest_human_ms,
)
