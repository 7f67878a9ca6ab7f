from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from minesweeper_site.db.snapshots import copy_site, live_database


class Command(BaseCommand):
    help = "Write a consistent copy of the SQLite database. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        database = live_database()
        if file.resolve() in (database, *(Path(f"{database}-{end}") for end in ("wal", "shm"))):
            raise CommandError("That is the live database. Name another file.")
        if file.is_file() and not _is_empty_or_sqlite(file):
            raise CommandError(f"{file} is not an earlier backup, so it stays. Name another file.")
        copy_site(database, file)
        self.stdout.write(f"Wrote {file}. The secret key is not in it; keep a copy of that too.")


def _is_empty_or_sqlite(file: Path) -> bool:
    with file.open("rb") as content:
        return content.read(16) in (b"", b"SQLite format 3\0")
