from django.db import connection
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.common.answers import Output
from api.common.openapi import refusals
from api.common.views import PublicView


class Health(Output):
    status = serializers.ChoiceField(["ok"])


class HealthView(PublicView):
    @extend_schema(operation_id="health", tags=["server"], responses={200: Health, **refusals()})
    def get(self, request: Request) -> Response:
        """200 while the database answers."""
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        return Response(Health.of(status="ok"))
