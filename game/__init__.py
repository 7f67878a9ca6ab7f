"""Game rules on the standard library alone: no framework, no clock, no I/O."""

from game.status import Status

__all__ = ["Status"]
