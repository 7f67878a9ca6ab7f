import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from minesweeper_site.db import ownership
from minesweeper_site.db.snapshots import copy_site, live_database


class Command(BaseCommand):
    help = "Replace the SQLite database with a backup. The database it replaces is kept."
    # The checks would open the database, which may be damaged.
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name one of the backups in it.")
        database = live_database()
        incoming = Path(f"{database}.incoming")
        if database.exists() and _is_in_use(database):
            raise CommandError("The database is in use. Stop the server first.")
        copy_site(file, incoming)
        # A write-ahead log left behind would be replayed onto the restored file, and ruin it.
        old = [path for end in ("", "-wal", "-shm") if (path := Path(f"{database}{end}")).exists()]
        if old:
            kept = Path(tempfile.mkdtemp(prefix="replaced-", dir=database.parent))
            ownership.give(kept, like=old[0].stat())
            ownership.give(incoming, like=old[0].stat())
            for path in old:
                path.replace(kept / path.name)
            self.stdout.write(f"The database that was here is now in {kept}.")
        incoming.replace(database)
        self.stdout.write(f"Restored {file}.")


def _is_in_use(database: Path) -> bool:
    try:
        with closing(sqlite3.connect(database, timeout=0)) as connection:
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
