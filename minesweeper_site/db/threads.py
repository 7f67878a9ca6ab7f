"""Closes a SQLite connection when its thread ends, as the web server's idle ones do.

Django's connection refers to itself, so it would keep its files open until a full collection.
"""

import threading
import weakref
from typing import Any


class _Life:
    """Held by one thread alone, and so freed as that ends."""


_thread = threading.local()


def close_with_the_thread(connection: Any, **_: Any) -> None:
    if connection.vendor == "sqlite" and connection.alias == "default":
        _thread.life = _Life()
        weakref.finalize(_thread.life, connection.connection.close).atexit = False
