from zipfile import ZipFile

import pytest

from tests.support.callers import PASSWORD

pytestmark = pytest.mark.slow


def test_a_guest_wins_registers_and_is_in_the_hall_of_fame(desktop):
    desktop.expect_failed_requests("400")
    desktop.open()
    desktop.win(desktop.click)
    desktop.follow("Register")
    desktop.submit("Register", username="<b>", email="emile@example.com", password="short")
    assert "starts with a letter" in desktop.error_beside("username")
    assert "too short" in desktop.error_beside("password")
    desktop.submit("Register", username="Émile", password=PASSWORD)

    desktop.sees("A personal best!")
    game = desktop.game()
    desktop.follow(f"number {game['score']['rank']}")
    own_row = desktop.page.locator("tr[aria-current]")
    seconds = float(own_row.get_by_role("cell").nth(2).inner_text().split()[0])
    assert seconds == pytest.approx(game["time_ms"] / 1000, abs=0.006)
    desktop.follow("Day")
    own_row.get_by_role("link", name="Émile").click()
    desktop.sees("Playing since")
    desktop.page.get_by_role("table").get_by_role("link").last.click()
    desktop.sees("Replay: Beginner")


def test_a_forgotten_password_is_reset_through_the_mailed_link(desktop):
    desktop.expect_failed_requests("400", "401")
    email = desktop.api.register("forgot").email
    desktop.page.goto("/#/login")
    desktop.submit("Log in", email=email, password="wrong")
    desktop.sees("No active account")
    desktop.follow("Forgot your password?")
    desktop.sees("This site cannot send mail")
    desktop.submit("Make a link", email="forgot")
    assert "not its name" in desktop.error_beside("email")
    desktop.submit("Make a link", email=email)
    desktop.sees("whoever runs this site")
    link = desktop.server.site.mailed_link(email)
    desktop.page.goto(link)
    desktop.submit("Set password", new_password="a better secret")
    desktop.sees("Your password is changed")
    desktop.page.goto(link)
    desktop.sees("has expired or been used")
    desktop.sees("Make a link")
    desktop.follow("Log in")
    desktop.submit("Log in", email=email, password="a better secret")
    desktop.page.get_by_role("link", name="forgot", exact=True).wait_for()


def test_the_account_page_renames_and_deletes(desktop):
    desktop.expect_failed_requests("400")
    player = desktop.api.register("leaver")
    desktop.sign_in_as(player)
    desktop.page.goto("/#/account")
    desktop.submit("Change name", username="goner")
    desktop.page.get_by_role("link", name="goner").wait_for()
    desktop.submit("Change email", email="goner@example.com", password="wrong")
    assert "not this account's password" in desktop.error_beside("password")
    desktop.submit("Change email", email=player.email)
    desktop.sees("nothing was changed")
    with desktop.page.expect_download() as download:
        desktop.press("Download my data")
    assert b"goner" in ZipFile(download.value.path()).read("account.json")
    desktop.submit("Delete account", password=PASSWORD)
    assert desktop.page.locator(":focus").inner_text() == "Cancel"
    desktop.press("Delete it")
    desktop.until_status("ready")
    player.get("/api/me", expect=401)


def test_my_games_resumes_a_game_from_another_device_and_the_daily_is_one_attempt(desktop):
    player = desktop.api.register("traveller")
    player.win(seconds=0)
    game = player.begin(difficulty="daily")
    desktop.sign_in_as(player)
    desktop.page.goto("/#/games")
    desktop.sees("Won")
    desktop.follow("Resume")
    desktop.sees_board(game["board"])
    desktop.press("Beginner")
    desktop.until_status("ready")
    desktop.press("Daily")
    desktop.sees_board(game["board"])
