import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

_LONGEST_WAIT_SECONDS = 3600


@contextmanager
def locked(path: object) -> Iterator[None]:
    """An empty database beside `path` is a lock that works on every system and every disk.

    It ends with its process, so a crash leaves nothing to clear up.
    """
    with closing(sqlite3.connect(f"{path}.lock", timeout=_LONGEST_WAIT_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
