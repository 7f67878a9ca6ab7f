from api.memory import playing, presenting, scoring, storage
from api.memory.models import MemoryGame
from api.play.kind import Kind

MEMORY = Kind(
    name="memory",
    model=MemoryGame,
    move_errors=playing.move_errors,
    play=playing.play,
    pack=storage.pack,
    show=presenting.show,
    show_move=presenting.show_move,
    score=scoring.score,
    fastest_human_ms=scoring.fastest_human_ms,
)
