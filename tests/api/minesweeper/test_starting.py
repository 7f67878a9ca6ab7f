import pytest

from tests.support.callers import move


def test_each_listed_level_can_be_started(guest):
    listed = guest.get("/api/difficulties")
    sizes = [(level["rows"], level["cols"], level["mines"]) for level in listed["levels"]]
    assert sizes == [(9, 9, 10), (16, 16, 40), (16, 30, 99)]
    for level, (rows, cols, mines) in zip(listed["levels"], sizes, strict=True):
        game = guest.start(difficulty=level["number"])
        assert (game["difficulty"], game["mines_left"]) == (level["name"], mines)
        assert (game["status"], game["ranked"]) == ("ready", True)
        assert game["board"] == ["#" * cols] * rows


def test_a_custom_board_never_ranks_even_at_a_standard_size(ada):
    game = ada.win(rows=9, cols=9, mines=10)
    assert (game["status"], game["unranked_reason"], game["score"]) == ("won", "custom_board", None)


def test_a_solution_can_be_played_again_and_its_first_reveal_can_lose(guest):
    solution = guest.win()["solution"]
    again = guest.start(layout=solution)
    lost = guest.play(again, move("reveal", *divmod("".join(solution).index("*"), 9)))
    assert (lost["status"], lost["solution"], lost["ranked"]) == ("lost", solution, False)


@pytest.mark.parametrize(
    ("body", "key", "words"),
    [
        ({"rows": 5, "cols": 5, "mines": 25}, "mines", "1 to 24"),
        ({"rows": 5, "cols": 5, "mines": 0}, "mines", "1 to 24"),
        ({"rows": 1, "cols": 1, "mines": 1}, "mines", "at least 2 cells"),
        ({"rows": 5, "cols": 101, "mines": 1}, "cols", "100"),
        ({"rows": 5, "cols": 5}, "mines", "needs rows, cols and mines"),
        ({"difficulty": "hard"}, "difficulty", "beginner, intermediate, expert"),
        ({"difficulty": 1, "mines": 3}, "mines", "only one"),
        ({"dificulty": "expert"}, "dificulty", "Unknown key"),
        ({"layout": ["..*", ".."]}, "layout", "as long as"),
        ({"layout": ["..."]}, "layout", "one mine"),
        ({"layout": "..*"}, "layout", "list"),
        ({"layout": [".*"] * 101}, "layout", "100"),
        ({"layout": ["*" + "." * 100]}, "layout.0", "100"),
    ],
)
def test_a_bad_request_names_the_field_and_the_limit(guest, body, key, words):
    assert words in guest.post("/api/games", body, expect=400)["errors"][key][0]


def test_a_row_that_a_client_took_for_a_number_is_read(guest):
    assert guest.layout(guest.start(layout=["*..", 1.1, 100])) == "*../.../..."
