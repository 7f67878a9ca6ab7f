"""Names that a reader would take for each other, such as `Miner` with a Latin or a Cyrillic M."""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load


def in_latin(name: str) -> str:
    """`name`, with each letter that looks like a Latin one, or like a digit, replaced by that."""
    if name.isascii():
        return name
    replaced = unicodedata.normalize("NFD", name).translate(_twins())
    # The Turkish capital İ is an I with a dot, which a small i already has.
    return replaced.replace("I\u0307", "I").replace("i\u0307", "i")


@cache
def _twins() -> dict[int, str]:
    """From Unicode's list of confusables. Only this part is kept, since the whole takes 10 MB."""
    twins = {}
    for written, glyphs in load("confusables.json").items():
        # The list wraps a right-to-left letter in marks that keep it in its place.
        letter, twin = written.strip("\u200e"), glyphs[0]["c"]
        if len(letter) == 1 and not letter.isascii() and twin.isascii() and twin.isalnum():
            # The list makes no difference between I and l, but a name's case is ignored.
            twins[ord(letter)] = "I" if twin == "l" and letter.isupper() else twin
    return twins
