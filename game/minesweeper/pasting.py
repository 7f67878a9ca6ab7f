"""Reading a board's mines from text as people copy it: from programs, forums and spreadsheets."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from game.minesweeper.grid import Cells, Grid
from game.minesweeper.text import cells_showing, draw_numbers, grid_of, rows_of

Pasted: TypeAlias = str | Sequence[str] | Sequence[Sequence[str | int]]

_LETTERS_FOR_MINES = "xXmM"
_CELLS = f"*.0123456789{_LETTERS_FOR_MINES}"
_COLUMN_MARKS = re.compile(r"[,;\t]")


def read_mines(pasted: Pasted) -> tuple[Grid, Cells]:
    """Raises `ValueError` unless there is one plain way to read it."""
    lines = _lines(pasted)
    if any(_COLUMN_MARKS.search(line.strip()) for line in lines):
        return _mines_in(_columns(_without_blank_ends(lines)))

    with_blanks = _reading_blanks(lines)
    if with_blanks and _numbers_agree([line.replace(" ", "0") for line in lines], *with_blanks):
        return with_blanks
    rows = [line.strip() for line in _without_blank_ends(lines)]
    if not any(re.search(r"\s", row) for row in rows):
        return _mines_in(rows)

    if any(len(word) > 1 for row in rows for word in row.split()):
        raise ValueError(
            "Blanks are read as zeros only if every number then agrees. Use . for them."
        )
    if with_blanks:
        raise ValueError(
            "This can be read two ways: its spaces may be safe cells, or may only separate cells. "
            "Write each safe cell as . and leave out the spaces."
        )
    return _mines_in(["".join(row.split()) for row in rows])


def _lines(pasted: Pasted) -> list[str]:
    if isinstance(pasted, str) and not re.search(r"[\r\n]", pasted):
        raise ValueError("A board is a list of strings, or one string with a line for each row.")
    text = (
        pasted
        if isinstance(pasted, str)
        else "\n".join(row.rstrip("\r\n") for row in rows_of(pasted))
    )
    # A line of blanks may be a row of zeros, but an empty one is nothing.
    return text.replace("\ufeff", "").replace("\xa0", " ").strip("\r\n").splitlines()


def _without_blank_ends(lines: list[str]) -> list[str]:
    filled = [index for index, line in enumerate(lines) if line.strip(" ")]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _columns(lines: list[str]) -> list[str]:
    """A spreadsheet leaves a safe cell empty."""
    table = [[cell.strip(' "') for cell in _COLUMN_MARKS.split(line)] for line in lines]
    # A comma that ends every line may close the last cell, or open an empty one.
    if not any(row[-1] for row in table) and all(cell for row in table for cell in row[:-1]):
        table = [row[:-1] for row in table]
    return rows_of([[cell or "." for cell in row] for row in table])


def _reading_blanks(lines: list[str]) -> tuple[Grid, Cells] | None:
    """The board if each blank is a safe cell, provided that its numbers then agree."""
    text = "".join(lines)
    if " " not in text or "." in text or "0" in text:
        return None
    rows = [line.replace(" ", ".") for line in lines]
    try:
        reading = _mines_in(rows)
    except ValueError:
        return None
    return reading if _numbers_agree(rows, *reading) else None


def _mines_in(rows: list[str]) -> tuple[Grid, Cells]:
    grid = grid_of(rows, _CELLS)
    mines = cells_showing(rows, f"*{_LETTERS_FOR_MINES}")
    if (nines := cells_showing(rows, "9")) and _numbers_agree(rows, grid, mines | nines):
        mines |= nines
    signs = {sign.lower() for sign in set("".join(rows)) & set(f"*{_LETTERS_FOR_MINES}")}
    if len(signs) > 1 and not (
        re.search(r"\d", "".join(rows)) and _numbers_agree(rows, grid, mines)
    ):
        both = " and ".join(sorted(signs))
        raise ValueError(f"This can be read two ways, since {both} could each mean a mine. Use *.")
    if mines in (0, grid.everything):
        raise ValueError("A layout needs at least one mine and one safe cell.")
    return grid, mines


def _numbers_agree(rows: list[str], grid: Grid, mines: Cells) -> bool:
    truth = "".join(draw_numbers(grid, mines, {"9": mines}))
    return all(
        cell == true for cell, true in zip("".join(rows), truth, strict=True) if cell.isdigit()
    )
