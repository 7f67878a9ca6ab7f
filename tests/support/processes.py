from contextlib import suppress
from pathlib import Path


def children_of(pid):
    """Linux only. Each thread lists the processes that it started."""
    children = []
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(FileNotFoundError, ProcessLookupError):  # the thread has just ended
            children += (thread / "children").read_text().split()
    return [int(child) for child in children]
