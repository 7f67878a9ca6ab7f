"""The database's settings: SQLite in the data folder, unless DATABASE_URL names another."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from api.common.limits import SEATS
from minesweeper_site import environment as env

SQLITE, POSTGRESQL = "django.db.backends.sqlite3", "django.db.backends.postgresql"


def configure(folder: Path) -> dict[str, Any]:
    url = env.text("DATABASE_URL")
    if not url:
        return sqlite(folder / "minesweeper.sqlite3")
    scheme = url.partition("://")[0]
    try:
        parsed = environ.Env.db_url_config(url) if scheme in environ.Env.DB_SCHEMES else {}
    except ValueError:
        parsed = {}
    if parsed.get("ENGINE") == POSTGRESQL and parsed["NAME"]:
        return _postgresql(parsed)
    if parsed.get("ENGINE") == SQLITE and parsed["NAME"] != ":memory:":
        return sqlite(Path(parsed["NAME"]).resolve())
    # The value is not repeated, since it may hold a password.
    raise ImproperlyConfigured(
        "DATABASE_URL must be like postgres://user:password@host:5432/name or sqlite:////path/file."
    )


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": SQLITE,
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Each of a worker's many threads has a connection, so their caches are kept to 256 KiB.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "PRAGMA cache_size=-256",
            # A transaction that starts as a reader cannot wait for the write lock: it just fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def _postgresql(parsed: dict[str, Any]) -> dict[str, Any]:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise ImproperlyConfigured(
            "DATABASE_URL names PostgreSQL, which needs the postgres extra. "
            'In a checkout, install it with: .venv/bin/pip install ".[postgres]"'
        )
    if not env.text("MINESWEEPER_SECRET_KEY"):
        raise ImproperlyConfigured(
            "With PostgreSQL, set MINESWEEPER_SECRET_KEY to the same key on every server. "
            "To keep players signed in, use the one in the old data folder's secret_key."
        )
    options = {
        # These bound the wait when the database's machine vanishes without closing anything.
        "connect_timeout": 3,
        "tcp_user_timeout": 5000,
        "keepalives_idle": 3,
        "keepalives_interval": 1,
        **parsed.get("OPTIONS", {}),
        # Reconnecting gives up soon, and the next request starts it afresh. Left alone it would
        # back off for minutes, long after the database was back.
        "pool": {
            "min_size": 1,
            "max_size": SEATS,
            "timeout": 2,
            "reconnect_timeout": 2,
        },
    }
    return parsed | {"CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
