import os
import re
import shutil
import subprocess
import sys

import polib
import pytest

from minesweeper_site.languages import OUR_FOLDER
from tests.support import catalogues
from tests.support.site import ROOT, Site

needs_gettext = pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext")


@pytest.fixture
def copy(tmp_path):
    for name in ("api", "game", "minesweeper_site"):
        shutil.copytree(
            ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.pyc", "*.mo")
        )
    shutil.copy(ROOT / "manage.py", tmp_path)
    return tmp_path


def manage(folder, *arguments):
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    subprocess.run([sys.executable, "manage.py", *arguments], cwd=folder, env=env, check=True)


def contents(folder):
    def messages(path):
        entries = (polib.mofile if path.suffix == ".mo" else polib.pofile)(str(path))
        return {(e.msgctxt, e.msgid, e.msgid_plural, *catalogues.forms(e)) for e in entries}

    return {path.relative_to(folder): messages(path) for path in folder.rglob("*.[pm]o")}


@needs_gettext
def test_no_catalogue_is_stale(copy):
    manage(copy, "makemessages", "--all")
    manage(copy, "compilemessages")
    ours, fresh = contents(OUR_FOLDER), contents(copy / "minesweeper_site/locale")
    stale = {path: messages ^ ours.get(path, set()) for path, messages in fresh.items()}
    assert {path: odd for path, odd in stale.items() if odd} == {}, "Run: make messages"
    assert len(fresh) == 3 * len(catalogues.OURS)


@pytest.mark.parametrize("locale", catalogues.OURS)
def test_each_translation_has_its_values_and_plural_forms(locale):
    assert list(catalogues.mismatches(catalogues.read(locale))) == []


def test_a_lost_value_and_a_missing_form_are_found():
    catalogue = catalogues.read("pl")
    catalogue.find("Won by {player}.").msgstr = "Wygrywa {gracz}."
    del catalogue.find("{count} player").msgstr_plural[2]
    assert set(catalogues.mismatches(catalogue)) == {"Won by {player}.", "{count} player"}


@needs_gettext
@pytest.mark.slow
def test_a_new_language_is_one_file_and_falls_back_to_english(copy, tmp_path_factory):
    manage(copy, "makemessages", "--locale", "pt_BR")
    catalogue = catalogues.read("pt_BR", copy / "minesweeper_site/locale")
    catalogue.find("There is no player of that name.").msgstr = "Ninguém tem esse nome."
    catalogue.find("Hall of fame").msgstr = "Galeria"
    catalogue.save()
    manage(copy, "compilemessages")
    with Site(tmp_path_factory.mktemp("site"), code=copy) as site:
        guest = site.serve().guest()
        assert "pt-br" in guest.get("/api/site")["languages"]
        assert "Ninguém" in guest.get("/api/players/x?lang=pt-BR", expect=404)["detail"]
        assert "no such route" in guest.get("/api/nothing?lang=pt-BR", expect=404)["detail"]
        script = re.search(r'"(/static/languages/.*?)"', guest.http.get("/?lang=pt").text)[1]
        assert "Galeria" in guest.http.get(script).text
