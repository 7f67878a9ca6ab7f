"""Game rules on the standard library alone: no framework, no clock, no I/O."""

from game.status import Status
from game.wording import WordedError

__all__ = ["Status", "WordedError"]
