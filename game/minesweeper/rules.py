"""House rules. They differ only in what flags do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    """One of `CLASSIC`, `FLAG_ALL` and `PERMANENT_FLAGS`."""

    name: str
    flags_can_win: bool = False
    """Flagging exactly the mines wins. Flags then wait for the first reveal to lay the mines."""
    flags_are_permanent: bool = False
    """A flag stays, the counter counts only right ones, and there are only as many as mines."""


CLASSIC = Rules("classic")
FLAG_ALL = Rules("flag_all", flags_can_win=True)
PERMANENT_FLAGS = Rules("permanent_flags", flags_can_win=True, flags_are_permanent=True)

RULES = {rules.name: rules for rules in (CLASSIC, FLAG_ALL, PERMANENT_FLAGS)}
"""The rules, by name."""
