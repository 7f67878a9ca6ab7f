"""The command line behind both `python manage.py` and `minesweeper`."""

import os
import sys
from io import TextIOWrapper

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from minesweeper_site import __version__
from minesweeper_site.db import ownership


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(__version__)
        return
    # A name or a QR code must not stop a command whose output goes to a file in a narrow encoding.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "minesweeper_site.settings")
    try:
        # Loaded here, since Django would report a bad setting as an unknown command.
        _ = settings.INSTALLED_APPS
        with ownership.data_handed_back():
            execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"Cannot start: {error}")
    except OperationalError as error:
        sys.exit(
            f"The database failed: {error}. Check DATABASE_URL or the data folder's permissions, "
            "that the database is running, and that `migrate` has been run."
        )
