from tests.support.callers import move


def test_a_page_counts_games_begun_as_the_player_and_shows_verified_bests(guest, ada):
    ada.start()
    ada.begin()
    ada.win(seconds=30)
    ada.win(rows=9, cols=9, mines=10)
    ada.report(1)
    claimed_won = ada.claim(guest.win(seconds=20))
    claimed_ready = ada.claim(guest.start())
    ada.play(claimed_ready, move("reveal", 4, 4))
    daily = ada.win(seconds=70, difficulty="daily")

    page = guest.get("/api/players/ADA")
    levels = {level.pop("name"): tuple(level.values()) for level in page["levels"]}
    assert levels["beginner"] == (3, 1, 0, 20_000, claimed_won["id"], 1)
    assert levels["daily"] == (1, 1, 0, 70_000, daily["id"], None)
    assert levels["expert"] == (0, 0, 0, None, None, None)
    assert "example.com" not in str(page)


def test_a_name_of_any_script_has_a_page(guest):
    guest.register("Émile.B", email="emile@example.com")
    assert guest.get("/api/players/%C3%A9mile.b")["username"] == "Émile.B"
    guest.get("/api/players/%00", expect=404)
