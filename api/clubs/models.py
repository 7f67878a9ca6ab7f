import uuid

from django.conf import settings
from django.db import models

from api.clubs.codes import new_code

NAME_LENGTH = 60


class Club(models.Model):
    """Change who is in it only through `api.clubs.services`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    # PROTECT, because an owner who goes must first hand the club on.
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    invite = models.CharField(max_length=16, unique=True, default=new_code)

    def __str__(self) -> str:
        return self.name

    @property
    def members(self) -> "models.QuerySet[Membership]":
        """A banned player keeps their place, unseen, in case the ban is lifted."""
        return self.memberships.filter(player__is_banned=False)


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    joined_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="member_once")]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"
