from pathlib import Path


def children_of(pid):
    """Linux only. Each thread lists the processes that it started."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]
