"""Playing puzzles from what the API shows."""

from game.minesweeper import puzzle_at

START = {"action": "start"}


def deal(caller, *, expect=201, **options):
    return caller.post("/api/puzzles/games", options, expect=expect)


def begin(caller, **options):
    game = deal(caller, **options)
    return game | caller.play(game, START)


def pick(game, *, right=True):
    number, mines, board = (game["puzzle"][key] for key in ("number", "mines", "board"))
    safe = puzzle_at(board, mines).safe
    covered = [(r, c) for r, line in enumerate(board) for c, cell in enumerate(line) if cell == "#"]
    row, col = next(cell for cell in covered if (cell in safe) == right)
    return {"action": "pick", "number": number, "row": row, "col": col}


def answer(caller, game, verdicts):
    """`verdicts` has `+` for each right pick and `-` for each wrong one."""
    for verdict in verdicts:
        game = game | caller.play(game, pick(game, right=verdict == "+"))
    return game
