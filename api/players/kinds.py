from api.memory.kind import MEMORY
from api.minesweeper.kind import MINESWEEPER
from api.play.kind import AnyKind

KINDS: dict[str, AnyKind] = {kind.name: kind for kind in (MINESWEEPER, MEMORY)}


def kind_ranked_on(leaderboard: str) -> AnyKind:
    """Every game but the first puts its name before its leaderboards'."""
    return KINDS.get(leaderboard.partition("-")[0], MINESWEEPER)
