import codecs
import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from django.http import HttpResponse

CSV_ANSWER = (200, "text/csv")
"""Its key among a route's `responses`."""


def csv_response(filename: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    text = StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    # Without the mark, Excel reads UTF-8 as the system's own encoding.
    content = codecs.BOM_UTF8 + text.getvalue().encode()
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)


def seconds(time_ms: int | None) -> str:
    return "" if time_ms is None else f"{time_ms / 1000:.3f}"


def _as_text(cell: object) -> object:
    """A spreadsheet would run these as formulas."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
