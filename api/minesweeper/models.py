from datetime import datetime
from typing import Self

from django.db import models

from api.minesweeper.daily import deadline_by_utc
from api.play.models import StoredGame

CUSTOM = "custom"
"""The `difficulty` of a game that is of no standard level."""


class MinesweeperGame(StoredGame):
    rows = models.PositiveSmallIntegerField()
    cols = models.PositiveSmallIntegerField()
    mines = models.PositiveSmallIntegerField()
    rules = models.CharField(max_length=16)
    flood = models.BooleanField()
    no_guess = models.BooleanField(default=False)
    layout_given = models.BooleanField(default=False)
    daily_date = models.DateField(null=True)
    ranked_until = models.DateTimeField(null=True)
    """Set on a daily whose date its player chose."""
    start_row = models.PositiveSmallIntegerField(null=True)
    start_col = models.PositiveSmallIntegerField(null=True)
    safe_opened = models.PositiveSmallIntegerField(null=True)
    """Kept on an attempt only, so that standings need read no board."""
    # Text, whose format `api.minesweeper.storage` defines.
    layout = models.TextField(blank=True)

    class Meta(StoredGame.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "daily_date"],
                condition=models.Q(daily_date__isnull=False),
                name="one_daily_a_day",
            )
        ]

    @property
    def start(self) -> tuple[int, int] | None:
        """The cell that must be opened first, if there is one."""
        if self.start_row is None or self.start_col is None:
            return None
        return self.start_row, self.start_col

    @property
    def was_taken_over(self) -> bool:
        """Whether it was dealt with cells open, by `from_seq`. No column says so, but `deal` starts
        the clock of such a game at the instant that it is made, and of no other.
        """
        return (
            not self.challenge_id and self.start is not None and self.started_at == self.created_at
        )

    def earlier_attempt(self) -> "models.QuerySet[Self] | None":
        if self.daily_date is None:
            return None
        return type(self).objects.filter(owner=self.owner, daily_date=self.daily_date)

    @property
    def deadline(self) -> datetime | None:
        if self.daily_date is None:
            return None
        return self.ranked_until or deadline_by_utc(self.daily_date)
