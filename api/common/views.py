import gc
from collections.abc import Mapping
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.common import lanes, limits
from api.common.addresses import client_address
from api.common.fields import Input
from api.common.formats import to_json


class ApiView(APIView):
    repeats_field_errors = False
    """Whether a 400 also has each field's messages at its top level, where some clients look."""
    always_in_a_400: Mapping[str, list[str]] = {}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        named = lanes.caller.set(lambda: _name_of_caller(self.request))
        try:
            return super().dispatch(request, *args, **kwargs)
        finally:
            lanes.caller.reset(named)
            # A view and its request refer to each other, so this would stay until a collection.
            vars(self).pop("response", None)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        """Renders now. The library's late rendering is slower, and keeps the data in a cycle."""
        if isinstance(response, Response):
            content = b"" if response.data is None else to_json(response.data)
            headers = {**response.headers, "Content-Type": "application/json"}
            response = HttpResponse(content, status=response.status_code, headers=headers)
            if not content:
                del response["Content-Type"]
        return super().finalize_response(request, response, *args, **kwargs)

    def perform_authentication(self, request: Request) -> None:
        """The token is checked when a view asks who is calling, so public reads ignore it."""

    def check_permissions(self, request: Request) -> None:
        """A method that the route lacks is a 405, whoever asks."""
        if hasattr(self, str(request.method).lower()):
            super().check_permissions(request)

    def body(self, shape: type[Input], wrapper: str | None = None) -> Any:
        """The validated body, which may come inside an object's `wrapper` key."""
        is_long = int(self.request.META["CONTENT_LENGTH"]) > limits.ORDINARY_BODY_BYTES
        with lanes.BULK.turn_if(is_long):
            if is_long:
                # A request is a cycle, so earlier long bodies would otherwise pile up for a while.
                gc.collect()
            data: Any = self.request.data
            if wrapper and wrapper in data:
                data = data[wrapper]
            return _validator(shape).run_validation(data)

    def query(self, shape: type[Input]) -> Any:
        return _validator(shape).run_validation(self.request.query_params)


class PublicView(ApiView):
    """Has no use for a token, and the schema says so."""

    authentication_classes = ()


def _name_of_caller(request: Request) -> str:
    """The player, if the view has had cause to check their token. Otherwise the address."""
    player = vars(request).get("_user")
    return f"player {player.pk}" if player else client_address(request)


@cache
def _validator(shape: type[Input]) -> Input:
    # Building a serializer copies all its fields. `run_validation` keeps no state, so one serves.
    return shape()
