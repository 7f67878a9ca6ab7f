"""Game rules on the standard library alone: no framework, no clock, no I/O."""

from game.status import Status
from game.wording import Worded, WordedError

__all__ = ["Status", "Worded", "WordedError"]
