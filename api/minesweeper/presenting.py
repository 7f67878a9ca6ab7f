"""What a player may see of a Minesweeper game: the only place that reads its mines for them."""

from api.minesweeper import storage
from api.minesweeper.models import MinesweeperGame
from api.minesweeper.serializers import answers
from api.play import movelog
from api.play.kind import Json
from api.play.models import GameStatus
from game.minesweeper import Action, Layout

_FLAGGING = {Action.FLAG, Action.QUESTION, Action.CHORD}


def show(game: MinesweeperGame, shared: Json) -> Json:
    state = storage.read_state(game)
    disclosed = state.layout if game.is_finished and game.started_at else None
    return answers.MinesweeperGame.of(
        game,
        **shared,
        board=None if game.status == GameStatus.PAUSED else state.board(),
        flags=state.flags,
        mines_left=state.mines_left,
        solution=disclosed and disclosed.solution(),
        stats=disclosed and _stats(game, disclosed),
    )


def show_move(game: MinesweeperGame, packed: bytes, at_ms: int) -> Json:
    return answers.ReplayedMinesweeperMove.of(storage.unpack(packed), at_ms=at_ms)


def used_no_flags(game: MinesweeperGame) -> bool:
    moves = map(storage.unpack, set(movelog.moves(game.log)))
    return not any(move.action in _FLAGGING for move in moves)


def _stats(game: MinesweeperGame, layout: Layout) -> Json:
    bbbv, won = layout.bbbv, game.status == GameStatus.WON
    return answers.Stats.of(
        layout,
        bbbv=bbbv,
        clicks=game.seq,
        bbbv_per_second=bbbv * 1000 / game.clock_ms if won and game.clock_ms else None,
        efficiency=bbbv / game.seq if won else None,
        no_flags=used_no_flags(game),
    )
