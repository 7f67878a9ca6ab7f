import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)


def test_generated_requests_cause_no_fault_and_every_answer_fits_the_schema(site):
    pytest.importorskip("schemathesis", reason="install it with: make dev")
    server = site.serve(MINESWEEPER_RATE_LIMITS="off")
    player = server.guest().register("fuzzed")
    games = [player.begin(), player.win(seconds=0)]
    # Made-up ids would only ever meet a 404.
    (site.folder / "schemathesis.toml").write_text(
        f"[dictionaries.games]\nvalues = {[game['id'] for game in games]}\n"
        '[parameters]\n"path.id" = { dictionary = "games", probability = 0.9 }\n'
    )
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/schema"]
    options = [f"--checks={CHECKS}", "--phases=examples,fuzzing", "--max-examples=12", "--seed=1"]
    options += ["--generation-database=none", f"--header=Authorization: Bearer {player.access}"]
    done = subprocess.run([*command, *options], cwd=site.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{player.path(games[0])}/moves 200" in server.log
    assert "ERROR" not in server.log
