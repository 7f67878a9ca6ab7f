"""Slow, plain solvers that share no code with the engine, and positions to try them on."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

from game.minesweeper import Action, Game, Layout, Move, Status, best_guess, generate
from tests.game.minesweeper.naive import NaiveGame, random_rows


def covered_cells(board):
    return [
        (r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if not cell.isdigit()
    ]


def constraints(board):
    """For each number beside a covered cell: those cells, and the number."""
    grid, covered = NaiveGame(board), set(covered_cells(board))
    return {
        (r, c): (cells, int(board[r][c]))
        for r, c in grid.cells
        if (r, c) not in covered and (cells := frozenset(grid.neighbours((r, c))) & covered)
    }


def arrangements(board, mines):
    rules = constraints(board).values()
    return [
        chosen
        for chosen in map(frozenset, combinations(covered_cells(board), mines))
        if all(len(cells & chosen) == number for cells, number in rules)
    ]


def brute_force_chances(board, mines):
    fitting = arrangements(board, mines)
    return {
        cell: Fraction(sum(cell in chosen for chosen in fitting), len(fitting))
        for cell in covered_cells(board)
    }


def can_fit(rules):
    """Whether some mines satisfy all of these (cells, number) rules, by trying cells in turn."""
    if any(not 0 <= number <= len(cells) for cells, number in rules):
        return False
    rules = [rule for rule in rules if rule[0]]
    if not rules:
        return True
    tightest = min(rules, key=lambda rule: (min(rule[1], len(rule[0]) - rule[1]), len(rule[0])))
    cell = min(tightest[0])
    return any(
        can_fit([(cells - {cell}, number - mine * (cell in cells)) for cells, number in rules])
        for mine in (0, 1)
    )


def proves(rules, cell, is_mine):
    return not can_fit([*rules, (frozenset([cell]), int(not is_mine))])


def small_positions(count, seed):
    """Boards with few enough covered cells for brute force, with their mine totals."""
    rng = Random(seed)
    while count:
        model = NaiveGame(random_rows(rng, longest_side=5))
        safe = [cell for cell in model.cells if cell not in model.mines]
        model.opened = set(rng.sample(safe, rng.randrange(len(safe))))
        if len(model.cells) - len(model.opened) <= 14:
            count -= 1
            yield model.board(), len(model.mines)


def expert_positions(games, every):
    for seed in range(games):
        game = Game.new(16, 30, 99).play(Move(Action.REVEAL, 3, 3), Random(seed))
        clicks = 0
        while not game.status.is_over:
            if clicks % every == 0:
                yield game
            game = game.play(Move(Action.REVEAL, *best_guess(game.board(), 99)))
            clicks += 1


def lattice(rows, cols, mines):
    """A layout, and the cells to open: every other safe one each way, which defeats counting."""
    layout = generate(rows, cols, mines, (0, 0), rng=Random(1))
    solution = layout.solution()
    cells = [(r, c) for r in range(0, rows, 2) for c in range(0, cols, 2)]
    return layout, [(r, c) for r, c in cells if solution[r][c] not in "*0"]


def opened_at(layout, cells):
    model = NaiveGame(layout.to_rows())
    model.opened = set(cells)
    return model.board()


def long_chain():
    """A 99×100 layout, and the cells to open, where over 3,000 deductions each need the last.

    A covered strip of alternating mines winds between open cells (`o`). A search found the bends.
    """
    lap = [
        "oooo" + "oo" * 46 + "*..o",
        "o**." + "*." * 46 + "**o.",
        ".*o*" + "oo" * 46 + ".oo.",
    ]
    rows = [row[::-1] if turn % 2 else row for turn in range(33) for row in lap]
    rows[:3] = ["oooo" + row[4:] for row in rows[:3]]
    cells = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "o"]
    return Layout.from_rows([row.replace("o", ".") for row in rows]), cells


def game_on_a_long_chain():
    layout, cells = long_chain()
    opened = sum(layout.grid.cell(*cell) for cell in cells)
    return replace(Game.on(layout), status=Status.PLAYING, opened=opened)
