"""What is in view, on screens of every shape."""

import pytest

from tests.browser.test_learning import lit
from tests.browser.test_playing import opened
from tests.support.callers import move

pytestmark = pytest.mark.slow


def lose_far_from_the_start(visitor, game):
    cells = visitor.api.layout(game).replace("/", "")
    return visitor.api.play(game, move("reveal", *divmod(cells.rindex("*"), 30)))


@pytest.mark.parametrize(
    ("device", "width", "height", "fits"),
    [
        ("phone", 320, 568, False),
        ("phone", 390, 720, False),
        ("phone", 844, 340, True),
        ("desktop", 1366, 625, True),
        ("desktop", 1280, 800, True),
    ],
)
def test_expert_fits_or_plainly_scrolls_and_a_loss_is_in_view(request, device, width, height, fits):
    visitor = request.getfixturevalue(device)
    page = visitor.page
    page.set_viewport_size({"width": width, "height": height})
    game = visitor.api.begin(difficulty="expert")
    visitor.open(game)
    visitor.until(lambda: page.locator(".more:visible").count() == (not fits))
    assert visitor.is_in_view(page.get_by_role("grid")) == fits
    assert visitor.is_in_view(page.get_by_role("button", name="Pause"))

    lose_far_from_the_start(visitor, game)
    page.reload()
    verdict = page.get_by_text("This loss was avoidable").or_(page.get_by_text("Bad luck"))
    for part in (verdict, page.locator('[data-cell="X"]')):
        visitor.until(lambda part=part: visitor.is_in_view(part))


def test_a_hint_moves_nothing_and_follows_the_board_when_the_phone_is_turned(phone):
    game = phone.api.start(layout=["." * 12 + "*."], flood=False)
    phone.open(phone.api.play(game, move("reveal", 0, 0), move("flag", 0, 5)))
    still = [phone.page.get_by_role("button", name="Hint"), phone.page.get_by_role("grid")]
    places = [each.bounding_box() for each in still]
    phone.press("Hint")
    phone.sees("Safe: row 2, column 1.")
    assert [each.bounding_box() for each in still] == places
    phone.press("Mine chances")
    phone.page.locator("[data-odds]").first.wait_for()

    phone.page.set_viewport_size({"width": 740, "height": 360})
    phone.sees("Safe: row 1, column 2.")
    assert lit(phone, "safe").get_attribute("aria-label") == "Row 1, column 2: covered"
    assert phone.cell(0, 5).evaluate("e => getComputedStyle(e, '::before').content") == '"8"'


def test_the_start_of_a_board_played_again_is_in_view_and_outlives_a_reload(phone):
    game = phone.api.start(difficulty="expert", no_guess=True)
    game = phone.api.act(phone.api.play(game, move("reveal", 8, 28)), "resign")
    phone.open(game)
    phone.press("Try this board again")
    for _ in range(2):
        phone.until(lambda: phone.is_in_view(lit(phone, "safe")))
        assert lit(phone, "safe").get_attribute("aria-label") == "Row 29, column 9: covered"
        phone.page.reload()
    phone.until_status("ready")
    phone.press("New game")
    phone.until(lambda: phone.game()["start"] is None)
    assert [phone.game()[key] for key in ("difficulty", "no_guess")] == ["expert", True]


def test_enter_on_new_game_leaves_the_focus_on_the_board(desktop):
    opened(desktop)
    desktop.click(1, 3)
    desktop.sees("You lost")
    desktop.page.get_by_role("button", name="New game").last.press("Enter")
    desktop.until_status("ready")
    assert desktop.page.locator('[role="gridcell"]:focus').count() == 1
