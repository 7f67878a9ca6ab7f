import pytest

from game.minesweeper import Layout
from tests.support import challenges
from tests.support.callers import move, reveals_that_win


def test_the_clock_runs_from_the_first_reveal_to_the_end(guest, clock):
    game = guest.start(layout=["*..", "..."])
    guest.play(game, move("flag", 0, 0))
    clock.advance(seconds=30)
    assert guest.read(game)["time_ms"] == 0
    assert guest.play(game, move("reveal", 0, 2))["started_at"] == "2026-03-04T12:00:30Z"
    clock.advance(milliseconds=1500)
    assert guest.read(game)["time_ms"] == 1500
    guest.play(game, move("reveal", 1, 0))
    clock.advance(hours=1)

    replay = guest.read(game, "/replay")
    assert replay["game"]["time_ms"] == 1500
    assert replay["game"]["finished_at"] == "2026-03-04T12:00:31.500000Z"
    assert replay["moves"] == [
        move("flag", 0, 0) | {"at_ms": 0},
        move("reveal", 0, 2) | {"at_ms": 0},
        move("reveal", 1, 0) | {"at_ms": 1500},
    ]


@pytest.mark.parametrize("in_a_race", [False, True])
def test_setting_the_clock_back_loses_only_that_gap_between_moves(ada, clock, in_a_race):
    game, times = ada.begin(), []
    if in_a_race:
        race = challenges.create(ada)
        game = challenges.join(ada, race)["game"]
        challenges.start(ada, race)
        challenges.begin(ada, game)
    for seconds in (20, 1 - 600, 9):
        clock.advance(seconds=seconds)
        times.append(ada.play(game, move("unflag", 0, 0))["time_ms"])
    assert times == [20_000, 20_000, 29_000]
    won = ada.finish(game, seconds=90)
    assert (won["time_ms"], won["finished_at"]) == (119_000, won["started_at"])


def test_a_game_left_running_for_years_still_ends(ada):
    assert ada.win(seconds=10**8)["time_ms"] == 10**11


def test_a_win_by_the_request_that_started_the_clock_is_unranked(ada, monkeypatch):
    layout = ada.layout(ada.begin())
    game = ada.start()
    monkeypatch.setattr(
        "game.minesweeper.play.generate", lambda *_, **__: Layout.from_rows(layout.split("/"))
    )
    won = ada.play(game, *reveals_that_win(layout))
    assert (won["status"], won["unranked_reason"], won["score"]) == ("won", "batched", None)
    assert won["stats"]["bbbv_per_second"] is None
    assert ada.leaders() == []


def test_a_quick_loss_is_no_score(ada, clock):
    game = ada.begin()
    clock.advance(milliseconds=200)
    lost = ada.play(game, move("reveal", *divmod(ada.layout(game).index("*"), 10)))
    assert (lost["status"], lost["time_ms"], lost["score"]) == ("lost", 200, None)
    assert ada.get("/api/minesweeper_scores") == []
