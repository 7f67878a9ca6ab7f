import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connections, transaction
from django.db.backends.utils import CursorWrapper
from django.db.migrations.executor import MigrationExecutor

from minesweeper_site.file_lock import locked

_LOCK_NUMBER = int.from_bytes(b"mines")


class Command(migrate.Command):
    """Django's own, but all or nothing, and taking turns, so that servers may start together."""

    def handle(self, *args: Any, **options: Any) -> None:
        with _turn(options["database"]), _all_or_nothing(options["database"]):
            super().handle(*args, **options)


@contextmanager
def _all_or_nothing(alias: str) -> Iterator[None]:
    """Django commits some migrations before recording them. A crash there blocks every start."""
    connection = connections[alias]
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        # On SQLite even an empty transaction would keep a running server's moves waiting.
        yield
        return
    # SQLite cannot switch its checks off inside a transaction. Each migration ends with its own.
    with connection.constraint_checks_disabled(), transaction.atomic(alias):
        yield


@contextmanager
def _turn(alias: str) -> Iterator[None]:
    """Either lock ends with its process, so a crash leaves nothing to clear up."""
    connection = connections[alias]
    if connection.vendor == "sqlite":
        with locked(connection.settings_dict["NAME"]):
            yield
        return
    # Held by a transaction on a second connection, since behind PgBouncer only a transaction
    # keeps its session. Those who wait do so outside one, or they could fill PgBouncer's pool.
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        holder.set_autocommit(False)
        try:
            while not _take_the_lock(cursor):
                holder.rollback()
                time.sleep(0.2)
            yield
        finally:
            holder.rollback()


def _take_the_lock(cursor: CursorWrapper) -> bool:
    cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK_NUMBER])
    return bool(cursor.fetchone()[0])
