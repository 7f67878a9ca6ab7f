"""What a player may see of a Minesweeper game: the only place that reads its mines for them."""

from typing import Any

from api.minesweeper import storage
from api.minesweeper.models import MinesweeperGame
from api.play import movelog
from api.play.models import Status
from game.minesweeper import Action, Layout

_FLAGGING = {Action.FLAG, Action.QUESTION, Action.CHORD}


def show(game: MinesweeperGame) -> dict[str, Any]:
    state = storage.read_state(game)
    disclosed = state.layout if game.is_finished and game.started_at else None
    return {
        "rows": game.rows,
        "cols": game.cols,
        "mines": game.mines,
        "rules": game.rules,
        "no_guess": game.no_guess,
        "flood": game.flood,
        "start": game.start,
        "board": None if game.status == Status.PAUSED else state.board(),
        "flags": state.flags,
        "mines_left": state.mines_left,
        "solution": disclosed and disclosed.solution(),
        "stats": disclosed and stats(game, disclosed),
    }


def stats(game: MinesweeperGame, layout: Layout) -> dict[str, Any]:
    bbbv, won = layout.bbbv, game.status == Status.WON
    moves = map(storage.unpack, set(movelog.moves(game.log)))
    return {
        "bbbv": bbbv,
        "openings": layout.openings,
        "islands": layout.islands,
        "clicks": game.seq,
        "bbbv_per_second": bbbv * 1000 / game.clock_ms if won and game.clock_ms else None,
        "efficiency": bbbv / game.seq if won else None,
        "no_flags": not any(move.action in _FLAGGING for move in moves),
    }
