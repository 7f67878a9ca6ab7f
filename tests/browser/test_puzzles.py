import pytest

from game.minesweeper import mine_probabilities, puzzle_at
from tests.support import puzzles
from tests.support.callers import move

pytestmark = pytest.mark.slow


def answer(visitor, *, right):
    path = f"/api/puzzles/games/{visitor.game_id()}"
    visitor.until(lambda: (visitor.api.get(path)["puzzle"] or {}).get("board") == visitor.board())
    pick = puzzles.pick(visitor.api.get(path), right=right)
    visitor.page.wait_for_timeout(650)  # Or it might be the second half of a double tap.
    visitor.cell(pick["row"], pick["col"]).tap()
    return visitor.cell(pick["row"], pick["col"])


def test_a_beginner_learns_from_a_wrong_pick_and_wins(phone):
    phone.page.goto("/#/puzzles")
    phone.page.get_by_role("button", name="One number").tap()
    phone.sees("A number counts the mines")
    phone.press("Start")
    phone.until_status("playing")
    picked = answer(phone, right=False)
    phone.sees("That cell could be a mine")
    phone.page.reload()
    phone.sees("That cell could be a mine")
    assert picked.get_attribute("data-cell") == "X"
    phone.press("Show a safe cell")
    phone.sees("The ringed cell is safe")
    phone.press("Next puzzle")
    for solved in range(1, 11):
        answer(phone, right=True)
        phone.sees(f"{solved}/10")
    phone.sees("You finished the run!")
    phone.follow("Replay")
    phone.sees("Dashes mark the pick")


def test_the_coach_leads_to_a_run_of_the_games_mistakes(phone):
    game = phone.api.start(layout=["..*.", "...*", "...."])
    seen = phone.api.play(game, move("reveal", 2, 0))["board"]
    phone.api.play(game, move("reveal", 0, 2))
    phone.page.goto(f"/#/replay?id={game['id']}")
    phone.follow("Practise my mistakes")
    phone.press("Start")
    phone.sees_board(seen)


def test_each_lesson_is_true_of_its_board(phone):
    phone.page.goto("/#/puzzles")
    lessons = phone.page.evaluate("import('/static/web/puzzles/lessons.js').then(m => m.LESSONS)")
    for lesson in lessons.values():
        for slide in lesson["slides"]:
            board, mines = slide["cells"], lesson["mines"]
            chances = mine_probabilities(board, mines)
            for cell, light in slide["lights"]:
                assert light != "safe" or tuple(cell) in puzzle_at(board, mines).safe
                assert light != "known-mine" or chances[cell[0]][cell[1]] == 1


def test_a_pick_that_another_device_overtook_is_not_called_right(phone):
    phone.expect_failed_requests("409")
    run = puzzles.begin(phone.api, difficulty="single")
    phone.page.goto(f"/#/puzzles?id={run['id']}")
    phone.sees_board(run["puzzle"]["board"])
    wrong = puzzles.pick(run, right=False)
    puzzles.answer(phone.api, run, "+")
    phone.cell(wrong["row"], wrong["col"]).tap()
    phone.sees("already answered on another device")
