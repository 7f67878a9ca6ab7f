"""A throw-away PostgreSQL cluster on loopback.

`python -m tests.support.postgres COMMAND...` runs a command with TEST_DATABASE_URL naming one.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.site import free_port


def find_programs():
    """The folder that holds initdb. Debian keeps it off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    if not found[-1]:
        sys.exit("PostgreSQL is not installed. On Debian: apt-get install postgresql")
    return Path(found[-1]).parent


class Cluster:
    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="minesweeper-postgres-")
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *exception):
        if Path(self.folder, "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", "start", "--log", f"{self.folder}/log", "--options", options)

    def crash(self):
        self.run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """Stops every process of the cluster, while their sockets stay open."""
        main = Path(self.folder, "postmaster.pid").read_text().split()[0]
        os.kill(int(main), signal.SIGSTOP)
        children = []
        for status in Path("/proc").glob("[0-9]*/status"):
            with suppress(OSError):
                if f"\nPPid:\t{main}\n" in status.read_text():
                    os.kill(int(status.parent.name), signal.SIGSTOP)
                    children.append(status.parent.name)
        try:
            yield
        finally:
            for process in (*children, main):
                os.kill(int(process), signal.SIGCONT)

    def run(self, program, *arguments):
        command = [find_programs() / program, *arguments, "--pgdata", self.folder]
        subprocess.run(command, user=self.user, cwd="/", stdout=subprocess.DEVNULL, check=True)


if __name__ == "__main__":
    with Cluster() as cluster:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": cluster.url})
    sys.exit(status)
