"""Programs that were written for an earlier release, against today's server.

Each ZIP file is that release's README, tutorial, schema and client library, from `git archive`.
"""

import json
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.live.test_generated_client import TOOLS, generate
from tests.live.test_manual import check_curl_example, example, output_of
from tests.support import challenges, classes, puzzles, replays
from tests.support.site import ROOT

pytestmark = pytest.mark.slow
ARCHIVES = sorted(Path(__file__).parent.glob("*.zip"))

# Each answer is parsed into that release's models, which fail on a missing field or a new enum.
GENERATED_PROGRAM = """
import json, sys
from importlib import import_module
from pathlib import Path
from typing import get_type_hints
from generated import AuthenticatedClient

url, token, known = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
client = AuthenticatedClient(url, token, httpx_args={"trust_env": False})
modules = Path("generated/api").rglob("*.py")
routes = {path.stem: ".".join(path.with_suffix("").parts) for path in modules}

def call(name, *parts, body=None, **query):
    route = import_module(routes[name])
    if body is not None:
        shape = get_type_hints(route.sync_detailed)["body"]
        query["body"] = getattr(shape, "__args__", [shape])[0].from_dict(body)
    answer = route.sync_detailed(*parts, client=client, **query)
    assert answer.status_code < 300 and answer.parsed is not None, (name, answer)
    return answer.parsed

def win(game, row, col):
    while game.status not in ("won", "lost"):
        moves = [{"action": "reveal", "row": row, "col": col}]
        game = call("play_minesweeper_moves", game.id, body={"moves": moves})
        if game.status == "playing":
            hint = call("take_hint", game.id, body={}).hint
            row, col = hint.row, hint.col
    return game

game = win(call("read_minesweeper_game", known["game"]), 4, 4)
for id in (game.id, known["imported"]):
    for name in ("read_minesweeper_game", "replay_minesweeper_game", "review_game"):
        call(name, id)
call("play_memory_moves", known["memory"], body={"moves": [{"action": "flip", "card": 0}]})
for name in ("list_minesweeper_games", "list_memory_games", "list_difficulties"):
    call(name)
call("read_account")
call("read_player", "teacher")
boards = call("list_leaderboards").results
print(game.status, len(boards))

# The generator can make none of these from the first release's schema.
if "create_challenge" in routes:
    call("start_minesweeper_game", body={"difficulty": "expert"})
    call("start_memory_game", body={})
    call("list_scores")
    boards = [call("read_leaderboard", each.name) for each in boards]
    challenge = call("create_challenge", body={"mode": "anytime"})
    attempt = call("join_challenge", challenge.id, body={}).game
    moves = [{"action": "reveal", "row": attempt.start[0], "col": attempt.start[1]}]
    call("play_minesweeper_moves", attempt.id, body={"moves": moves})
    call("close_challenge", challenge.id)
    call("rematch_challenge", challenge.id)
    call("list_members", call("list_clubs").results[0].id)
    call("read_statistics", "teacher", board=boards[0].name)
    call("read_site")
    listed = [call("read_challenge", each.id) for each in call("list_challenges").results]
    print(sum(len(each.standings) for each in listed), "entries")
"""

CHALLENGE_PROGRAM = """
import { Client } from "./client.js";

const client = new Client({ baseUrl: process.argv[2] });
await client.register({ username: "host", email: "h@example.com", password: "clear every corner" });
const { id } = await client.createChallenge({ mode: "anytime" });
const session = await client.open("minesweeper", (await client.joinChallenge(id)).game.id);
const [row, col] = session.game.start;
session.play({ action: "reveal", row, col });
await session.settled();
const { status, standings } = await client.runChallenge(id, "close");
console.log(status, standings[0].name, (await client.leaderboards()).results.length);
"""


@pytest.fixture(params=ARCHIVES, ids=lambda archive: archive.stem)
def release(request, tmp_path):
    folder = tmp_path / request.param.stem
    with ZipFile(request.param) as files:
        files.extractall(folder)
    return folder


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_its_curl_examples_print_what_they_did(release, site):
    server = site.serve()
    for page in ("README.md", "docs/tutorial.md"):
        check_curl_example(example(release / page, "sh", "curl -s ", server))


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize("library", ["its own", "today's"])
def test_its_programs_play_with_either_client_library(release, site, library):
    server = site.serve()
    own = next(release.rglob("client.js"))
    today = ROOT / "minesweeper_site/web/static/web/client.js"
    shutil.copy(own if library == "its own" else today, release / "client.js")
    (release / "package.json").write_text('{"type": "module"}')
    tutorial = example(release / "docs/tutorial.md", "js", "new Client", server)
    (release / "play.js").write_text(tutorial.replace("minesweeper-client", "./client.js"))
    said = output_of(["node", "play.js"], release)
    assert re.search(r"won in \d+ ms\n[\s\S]*sweeper owns it\n$", said)
    if release.name != "1.0.0":
        (release / "race.js").write_text(CHALLENGE_PROGRAM)
        assert output_of(["node", "race.js", server.url], release) == "closed host 10\n"


@pytest.mark.skipif(not TOOLS.exists(), reason="needs openapi-python-client: make dev")
def test_its_generated_client_reads_a_site_that_uses_all_that_is_new(release, site):
    site.run("demo_data", "--players=3")
    server = site.serve(MINESWEEPER_HOLD_FAST_WINS="off")
    teacher = server.guest().register("teacher")
    puzzles.answer(teacher, puzzles.begin(teacher), "+" * 10)
    club = teacher.post("/api/clubs", {"name": "Year 5"}, expect=201)
    (pupil,) = classes.pupils(teacher, club, "Bo")
    challenges.join(pupil, challenges.create(teacher, club=club["id"]))
    known = {
        "imported": replays.send(teacher, replays.avf(replays.WIN))["id"],
        "game": teacher.start(no_guess=True)["id"],
        "memory": teacher.post("/api/memory/games", expect=201)["id"],
    }

    generate(release, "docs/openapi.yaml")
    program = [TOOLS / "python", "-c", GENERATED_PROGRAM, server.url, teacher.access]
    said = output_of([*program, json.dumps(known)], release)
    assert said == ("won 10\n" if release.name == "1.0.0" else "won 10\n2 entries\n")
