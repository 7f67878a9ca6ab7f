"""The OpenAPI document, which takes a third of a second to build and so is built once."""

from functools import cache

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from rest_framework.request import Request

from api.common.lanes import BULK
from api.common.views import PublicView


class SchemaView(PublicView):
    schema = None

    def get(self, request: Request) -> HttpResponse:
        # The turn also keeps two threads from building it at once, which the library cannot bear.
        with BULK.turn():
            return HttpResponse(_document(), OpenApiJsonRenderer.media_type)


@cache
def _document() -> bytes:
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return bytes(OpenApiJsonRenderer().render(schema, renderer_context={}))
