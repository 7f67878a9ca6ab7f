"""Whole copies of a SQLite database."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError
from django.db import connection


def live_database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for SQLite. With PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def copy_site(source: Path, target: Path) -> None:
    """Copy one instant of `source`, even while it is in use. `target` appears only when whole."""
    if not source.is_file():
        raise CommandError(f"There is no database at {source}.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(draft)) as new:
                new.execute("PRAGMA fullfsync=ON")
                old.backup(new)
                # One file, with no write-ahead log beside it to forget.
                new.execute("PRAGMA journal_mode=DELETE")
                new.execute("SELECT 1 FROM scores_score LIMIT 1")
                if (verdict := new.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(verdict)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except sqlite3.Error as error:
        raise CommandError(f"{source} could not be copied as a whole site: {error}") from error
    except OSError as error:
        raise CommandError(f"Cannot write {target}: {error.strerror}.") from error
