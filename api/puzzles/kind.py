from api.play.kind import Kind
from api.puzzles import playing, presenting, scoring, storage
from api.puzzles.models import PuzzleGame

PUZZLES = Kind(
    name="puzzles",
    model=PuzzleGame,
    move_errors=playing.move_errors,
    play=playing.play,
    pack=storage.pack,
    show=presenting.show,
    show_move=presenting.show_move,
    score=scoring.score,
    fastest_human_ms=scoring.fastest_human_ms,
)
