"""Invitation codes, which are read aloud and typed."""

import re
import secrets

from api.accounts.names import normalize

# No vowels, so no words; and nothing that looks like something else.
_ALPHABET = "BCDFGHJKMNPQRTVWXY346789"
_GROUP = 5


def new_code() -> str:
    """About 45 bits, which nobody guesses at the few hundred tries an hour that an address has."""
    return as_stored("".join(secrets.choice(_ALPHABET) for _ in range(2 * _GROUP)))


def as_stored(typed: str) -> str:
    characters = re.sub(r"[\W_]", "", normalize(typed)).upper()
    return f"{characters[:_GROUP]}-{characters[_GROUP:]}"
