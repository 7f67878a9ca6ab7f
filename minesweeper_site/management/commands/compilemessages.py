"""Django's command, which here also compiles the pages' part of each catalogue on its own."""

import subprocess
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import compilemessages

# To msggrep, a star stands for only one folder.
_IN_ANY_SCRIPT = [f"--location={'*/' * depth}*.js" for depth in range(10)]


class Command(compilemessages.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # Django searches every folder under this one, and would compile the libraries too.
        parser.set_defaults(ignore_patterns=[".*"])

    def compile_messages(self, locations: list[Any]) -> None:
        super().compile_messages(locations)
        for source in (Path(*location) for location in locations if location[1] == "django.po"):
            of_scripts = subprocess.check_output(["msggrep", "--force-po", *_IN_ANY_SCRIPT, source])
            target = source.with_name("djangojs.mo")
            subprocess.run(["msgfmt", f"--output-file={target}", "-"], input=of_scripts, check=True)
