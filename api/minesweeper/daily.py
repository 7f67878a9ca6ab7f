"""Which day a daily is for, and until when it ranks."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

_FIRST_ZONE, _LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))
_GRACE = timedelta(hours=1)
"""For a daily begun just before midnight."""


def deadline_by_utc(day: date) -> datetime:
    return _end_of(day, UTC) + _GRACE


def deadline_for_chosen(day: date, now: datetime) -> datetime:
    """Refuses a day that is today nowhere on Earth."""
    first, last = (now.astimezone(zone).date() for zone in (_LAST_ZONE, _FIRST_ZONE))
    if not first <= day <= last:
        message = _("That is not today anywhere. Choose a date from %(first)s to %(last)s.")
        raise ValidationError({"date": [message % {"first": first, "last": last}]}, "out_of_range")
    return _end_of(day, _LAST_ZONE) + _GRACE


def _end_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), zone).astimezone(UTC)
