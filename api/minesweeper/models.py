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
    file_digest = models.CharField(max_length=64, null=True)  # noqa: DJ001  (most rows have none)
    """The SHA-256 of the replay file that it was imported from."""
    # Text, whose format `api.minesweeper.storage` defines.
    layout = models.TextField(blank=True)

    PLAYED_HERE = models.Q(file_digest=None)

    class Meta(StoredGame.Meta):
        indexes = [
            *StoredGame.Meta.indexes,
            models.Index(
                fields=["owner", "file_digest"],
                condition=models.Q(file_digest__isnull=False),
                name="minesweeper_imports",
            ),
        ]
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
    def imported(self) -> bool:
        return self.file_digest is not None

    @property
    def was_taken_over(self) -> bool:
        """Whether it was dealt with cells open, by `from_seq`. No column says so, but `deal` starts
        the clock of such a game at the instant that it is made, and of no other that is played.
        """
        is_replayed = self.start is not None and not self.challenge_id and not self.imported
        return is_replayed and self.started_at == self.created_at

    def earlier_attempt(self) -> "models.QuerySet[Self] | None":
        own = type(self).objects.filter(owner=self.owner)
        if self.imported and self.owner:
            return own.filter(file_digest=self.file_digest)
        return own.filter(daily_date=self.daily_date) if self.daily_date else None

    @property
    def deadline(self) -> datetime | None:
        if self.daily_date is None:
            return None
        return self.ranked_until or deadline_by_utc(self.daily_date)
