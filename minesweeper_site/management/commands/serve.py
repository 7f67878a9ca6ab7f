import os
import socket
import sqlite3
from argparse import ArgumentParser
from io import StringIO
from ipaddress import ip_address
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from api.common.http.addresses import served_url
from minesweeper_site import environment as env
from minesweeper_site.db.configuration import has_the_wal_reset_bug
from minesweeper_site.serving import allocator, local_network
from minesweeper_site.serving.server import Server


class Command(BaseCommand):
    help = "Migrate the database, then run the production server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", help="address to listen on (default: 127.0.0.1)")
        parser.add_argument(
            "--lan",
            action="store_true",
            help="let phones on the same network in, and show the address and a QR code",
        )
        parser.add_argument(
            "--port", type=int, default=env.text("PORT", "8000"), help="default: PORT, or else 8000"
        )
        parser.add_argument(
            "--workers",
            type=int,
            default=min(os.cpu_count() or 1, 4),
            help="processes to run (default: one a core, up to 4; always 1 on Windows)",
        )

    def handle(
        self, *args: Any, host: str | None, port: int, workers: int, lan: bool, **options: Any
    ) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        host = host or ("0.0.0.0" if lan else "127.0.0.1")
        # Kept for as long as the server runs.
        self.claim = claim(host, port)
        address = str(self.claim.getsockname()[0])
        others = open_to_the_room(address, port) if lan else []
        # PostgreSQL's pool starts threads.
        allocator.share_one_heap()
        call_command("migrate", verbosity=0)
        # Workers are forked, and must not share a connection.
        connection.close()
        if hasattr(connection, "close_pool"):
            connection.close_pool()

        self.stdout.write(f"Serving on {served_url(host, port)}")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Players open {settings.PUBLIC_URL}")
        if lan:
            self.stdout.write(qr_code(settings.PUBLIC_URL))
        for other in others:
            self.stdout.write(f"If phones cannot reach that, start again with --lan --host {other}")
        self.stdout.write(f"Data folder: {settings.DATA_DIR}")
        if not (settings.PUBLIC_URL or ip_address(address).is_loopback):
            self.stdout.write(
                "Set MINESWEEPER_PUBLIC_URL to the address that players use. Until then, other "
                "hosts are refused unless in MINESWEEPER_ALLOWED_HOSTS, and mailed links may fail."
            )
        if connection.vendor == "sqlite" and has_the_wal_reset_bug():
            self.stdout.write(
                f"SQLite {sqlite3.sqlite_version} has a rare fault that can corrupt a busy "
                "database. For a public site, keep backups and use a Python with SQLite 3.51.3 or "
                "later, or PostgreSQL."
            )
        self.stdout.flush()
        Server(address, port, workers).serve()


def open_to_the_room(address: str, port: int) -> list[str]:
    """Makes this machine's address on its network the public one. Gives its other addresses."""
    found = local_network.addresses() if ip_address(address).is_unspecified else [address]
    if not found or ip_address(found[0]).is_loopback:
        raise CommandError(
            "No other device can reach this computer. Join a network, and try again."
        )
    settings.PUBLIC_URL = settings.PUBLIC_URL or served_url(found[0], port)
    settings.ALLOWED_HOSTS += found
    # For workers that are spawned, and so read the settings anew.
    os.environ["MINESWEEPER_PUBLIC_URL"] = settings.PUBLIC_URL
    os.environ["MINESWEEPER_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
    return found[1:]


def qr_code(url: str) -> str:
    drawing = StringIO()
    segno.make(url).terminal(drawing, compact=True)
    return drawing.getvalue()


def claim(host: str, port: int) -> socket.socket:
    """Refuses a port on which something listens, or for which another of our servers is starting.

    Granian binds late, and with SO_REUSEPORT, so it would quietly share the port. The UDP port of
    the same number is therefore held from the start, as a lock that needs no file.
    """
    if not 1 <= port <= 65535:
        raise CommandError("--port must be from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
        lock = socket.socket(family, socket.SOCK_DGRAM)
        lock.bind((host, port))
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host} port {port}: {error.strerror}. Stop what is using it, "
            "or choose another with --host and --port (make run PORT=8001)."
        ) from error
    return lock
