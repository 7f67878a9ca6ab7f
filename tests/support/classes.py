"""Short ways to say what is done with a class."""

from io import BytesIO

from openpyxl import load_workbook


def make(teacher, club, *names, expect=201):
    return teacher.post(f"/api/clubs/{club['id']}/accounts", {"names": names}, expect=expect)


def pupils(teacher, club, *names):
    """Each is signed in, and has their `card`."""
    return [
        teacher.holding(
            card=card, username=card["username"], **teacher.log_in(card["login"], card["password"])
        )
        for card in make(teacher, club, *names)["accounts"]
    ]


def sheets(workbook):
    book = load_workbook(BytesIO(workbook))
    return {sheet.title: list(sheet.values) for sheet in book}
