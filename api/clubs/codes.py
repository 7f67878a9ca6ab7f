"""Invitation codes, which are read aloud and typed."""

import re
from urllib.parse import unquote

from api.accounts import generated
from api.accounts.names import normalize

_GROUP = 5


def new_code() -> str:
    """About 45 bits, which nobody guesses at the few hundred tries an hour that an address has."""
    return as_stored(generated.characters(2 * _GROUP))


def as_stored(typed: str) -> str:
    """`typed` may be the whole of an invitation's link."""
    code = unquote(typed).rpartition("code=")[2].partition("&")[0]
    characters = re.sub(r"[\W_]", "", normalize(code)).upper()
    return f"{characters[:_GROUP]}-{characters[_GROUP:]}"
