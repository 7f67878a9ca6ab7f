import logging
import secrets
import shutil
from pathlib import Path
from time import monotonic

from django.db import DatabaseError, connection, transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.common.errors import ApiError
from api.common.models import RateCounter
from api.common.rest.answers import Output
from api.common.rest.openapi import refusals
from api.common.rest.views import PublicView

logger = logging.getLogger(__name__)

_LEAST_FREE_BYTES = 4 * 1024 * 1024
"""What SQLite's log grows to between checkpoints."""
_SECONDS_BETWEEN_WRITES = 1
"""Anyone may ask, and each write makes moves wait for the disk."""

_next_write = 0.0


class Health(Output):
    status = serializers.ChoiceField(["ok"])


class HealthView(PublicView):
    @extend_schema(operation_id="health", tags=["server"], responses={200: Health, **refusals()})
    def get(self, request: Request) -> Response:
        """200 while the database answers and can store a move."""
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        if _disk_is_full() or not _takes_writes():
            raise ApiError(
                503, "unavailable", _("The database cannot be written. Is its disk full?")
            )
        return Response(Health.of(status="ok"))


def _disk_is_full() -> bool:
    """A trial write is not enough, since it may fit in space that the log already has."""
    if connection.vendor != "sqlite":
        return False
    folder = Path(connection.settings_dict["NAME"]).parent
    return shutil.disk_usage(folder).free < _LEAST_FREE_BYTES


def _takes_writes() -> bool:
    global _next_write
    if monotonic() < _next_write:
        return True
    try:
        with transaction.atomic():
            RateCounter.objects.create(key=secrets.token_hex(), hits=0, resets_at_ms=0).delete()
    except DatabaseError as error:
        logger.error("The database cannot be written: %s", error)
        return False
    _next_write = monotonic() + _SECONDS_BETWEEN_WRITES
    return True
