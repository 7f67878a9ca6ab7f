import pytest

from tests.support import challenges
from tests.support.callers import move
from tests.support.site import ROOT

AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: make lint-web"),
]

CHECK = """async () => {
    const found = [];
    for (const theme of ["light", "dark", "classic"]) {
        document.documentElement.dataset.theme = theme;
        // Only colours differ between themes.
        const colours = { runOnly: ["color-contrast", "link-in-text-block"] };
        const options = theme === "light" ? {} : colours;
        const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
        for (const { id, impact, nodes } of violations)
            if (["serious", "critical"].includes(impact))
                found.push(`${theme} ${id} ${nodes[0].html}`);
    }
    return found;
}"""


def findings(visitor, pages):
    """Each page is an address, some words that show it has come, and any buttons to press."""
    found = {}
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.page.goto("/")
    visitor.page.evaluate(AXE.read_text(encoding="utf-8"))
    for address, words, *buttons in pages:
        visitor.page.goto(f"/#/{address}")
        for name in buttons:
            visitor.press(name)
        visitor.sees(words)
        found[address, words] = visitor.page.evaluate(CHECK)
    return {page: problems for page, problems in found.items() if problems}


def test_a_guests_pages(phone):
    game = phone.api.play(phone.api.start(layout=["..*.", "...*", "...."]), move("reveal", 2, 0))
    here = f"?id={game['id']}"
    pages = [
        (here, "The ringed cell is safe", "Mine chances", "Hint"),
        (here, "To chord", "How to play"),
        (here, "Cell size", "Close", "Settings"),
        (here, "Columns", "Close", "Custom…"),
        ("login", "Forgot your"),
        ("register", "Have an account"),
        ("reset", "Make a link"),
        ("nowhere", "no such page"),
        ("memory", "Best times"),
    ]
    assert findings(phone, pages) == {}


def test_a_players_pages(desktop):
    player = desktop.api.register("accessible")
    won, memory = player.win(seconds=0), player.post("/api/memory/games", expect=201)
    player.play(memory, {"action": "flip", "card": 0})
    over = player.act(player.post("/api/memory/games", expect=201), "resign")
    player.begin()
    club = player.post("/api/clubs", {"name": "Class"}, expect=201)
    lobby, running, closed = (
        challenges.create(player, mode) for mode in ("race", "anytime", "anytime")
    )
    for challenge in (lobby, running, closed):
        challenges.join(player, challenge)
    player.post(challenges.path(closed, "close"))
    desktop.sign_in_as(player)
    pages = [
        (f"?id={won['id']}", "personal best"),
        (f"replay?id={won['id']}", "Try this board"),
        (f"replay?id={won['id']}&move=1", "ringed"),
        ("stats?name=accessible&board=beginner", "Personal bests"),
        (f"memory?id={memory['id']}", "find its twin"),
        (f"replay?kind=memory&id={over['id']}", "Turns"),
        ("fame?period=day&around=me", "3BV/s"),
        ("games", "Past attempts"),
        ("players?name=accessible", "Playing since"),
        ("account", "Leave for good"),
        ("friends", "Your clubs"),
        (f"club?id={club['id']}", "Invitation"),
        (f"challenge?id={lobby['id']}", "Scan to join"),
        (f"challenge?id={running['id']}", "Open the ring"),
        (f"challenge?id={closed['id']}", "Rematch"),
    ]
    assert findings(desktop, pages) == {}
