"""A hint's steps and a review's labels, against rules applied one by one."""

from collections import Counter
from itertools import combinations, product
from random import Random

from game.minesweeper import Action, Game, Layout, Move, explain, review
from tests.game.minesweeper import reference
from tests.game.minesweeper.naive import NaiveGame, random_rows

NUMBERS = {"single": 1, "pair": 2}


def follows(rules, known):
    """Every cell that these rules decide, given the `known` ones, and whether it is a mine."""
    cells = frozenset().union(*(cells for cells, _ in rules))
    given = [*rules, *((frozenset([cell]), known[cell]) for cell in cells & known.keys())]
    return {
        cell: is_mine
        for cell in cells - known.keys()
        for is_mine in (False, True)
        if reference.proves(given, cell, is_mine)
    }


def groups(board, logic):
    rules = reference.constraints(board).values()
    return [some for size in range(NUMBERS[logic]) for some in combinations(rules, size + 1)]


def decided_by(board, logic):
    known = {}
    while found := next(
        filter(None, (follows(some, known) for some in groups(board, logic))), None
    ):
        known |= found
    return known


def fewest_steps(board, logic, is_mine):
    states, steps = {frozenset()}, 0
    while not any(mine == is_mine for state in states for _, mine in state):
        steps += 1
        states = {
            state.union(follows(some, dict(state)).items())
            for state in states
            for some in groups(board, logic)
        }
    return steps


def check_steps(board, mines, hint):
    rules, known = reference.constraints(board), {}
    for step in hint.reason:
        assert len(step.numbers) == NUMBERS.get(step.logic, len(step.numbers))
        total = [(frozenset(reference.covered_cells(board)), mines)] * step.uses_total
        claimed = dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
        proven = follows([*(rules[number] for number in step.numbers), *total], known)
        assert claimed
        assert claimed.items() <= proven.items(), (board, step)
        known |= claimed
        if step.logic == "single":
            # Its words say that the number has all its mines, so they must all be marked.
            cells, needed = rules[step.numbers[0]]
            assert sum(known.get(cell, False) for cell in cells) == needed, (board, step)
    assert claimed[hint.row, hint.col] == (hint.verdict == "mine")


def test_a_reason_is_sound_and_has_the_easiest_logic_and_then_the_fewest_steps():
    seen = Counter()
    for board, mines in reference.small_positions(700, seed=3):
        board = [row.replace("0", "#") for row in board]
        hint = explain(board, mines)
        if hint.verdict == "guess":
            assert hint.reason == ()
            continue
        check_steps(board, mines, hint)
        is_mine = hint.verdict == "mine"
        easiest = next(
            (by for by in NUMBERS if is_mine in decided_by(board, by).values()), "counting"
        )
        assert (
            max((step.logic for step in hint.reason), key=[*NUMBERS, "counting"].index) == easiest
        )
        if easiest != "counting":
            assert len(hint.reason) == fewest_steps(board, easiest, is_mine), board
        seen[easiest, min(len(hint.reason), 2)] += 1
    assert len(seen) == 5, seen


def test_reasons_hold_on_expert_boards_whatever_the_budget():
    longest, hurried = 0, 0
    for game in reference.expert_positions(games=2, every=4):
        for hint in (explain(game.board(), 99), explain(game.board(), 99, steps=300)):
            if hint.reason and not hint.reason[0].uses_total:
                check_steps(game.board(), 99, hint)
                longest = max(longest, len(hint.reason))
                hurried += hint.cut_short
    assert min(longest, hurried) >= 3


def label(board, mines, cell):
    for logic in NUMBERS:
        if decided_by(board, logic).get(cell) is False:
            return logic
    return "guess" if reference.brute_force_chances(board, mines)[cell] else "counting"


def test_each_move_is_labelled_with_the_easiest_logic_that_proves_it():
    rng, seen = Random(4), Counter()
    for _ in range(250):
        rows = random_rows(rng, longest_side=4)
        model, moves, expected = NaiveGame(rows), [], []
        while model.status not in ("won", "lost"):
            board = model.board()
            cells = reference.covered_cells(board)
            cell = rng.choice([c for c in cells if c not in model.mines or rng.random() < 0.1])
            expected.append(label(board, len(model.mines), cell) if moves else "start")
            moves.append(Move(Action.REVEAL, *cell))
            model.play("reveal", *cell)
        found = review(Game.on(Layout.from_rows(rows)), moves)
        assert [step.logic for step in found.steps] == expected, (rows, moves)
        seen.update(expected)
    assert min(seen[logic] for logic in (*NUMBERS, "counting", "guess")) >= 10, seen


def test_a_count_of_the_mines_gives_the_sum_that_rules_out_the_opposite():
    counted = 0
    for board, mines in reference.small_positions(500, seed=8):
        hint = explain(board, mines)
        assert bool(hint.count) == any(step.uses_total for step in hint.reason)
        if not (count := hint.count):
            continue
        rules = reference.constraints(board)
        known = follows(list(rules.values()), {})
        undecided = [cell for cell in reference.covered_cells(board) if cell not in known]
        totals = set()
        for filling in product((False, True), repeat=len(undecided)):
            world = known | dict(zip(undecided, filling, strict=True))
            fits = all(sum(map(world.get, rules[at][0])) == rules[at][1] for at in count.numbers)
            if fits and world[hint.row, hint.col] != (hint.verdict == "mine"):
                totals.add(sum(filling))
        assert count.mines_left == mines - sum(known.values())
        assert (count.fewest, count.most) == (min(totals), max(totals))
        assert count.mines_left not in totals
        counted += 1
    assert counted >= 20
