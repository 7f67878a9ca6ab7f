"""Turns every failure under /api into the one error shape."""

import logging
from collections.abc import Iterator, Mapping
from typing import Any

from django.core.exceptions import BadRequest, DisallowedHost, SuspiciousOperation, ValidationError
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from django.views import defaults
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.serializers import as_serializer_error

from api.common.errors import ApiError, database_unavailable, not_found
from api.common.formats import json_response
from api.common.middleware import is_api

logger = logging.getLogger(__name__)

WHOLE_BODY = "non_field_errors"


def error_response(error: ApiError) -> HttpResponse:
    body = {"code": error.code, "detail": error.detail, **error.extra}
    return json_response(body, error.status, error.headers)


def handle_exception(exception: Exception, context: Mapping[str, Any]) -> HttpResponse:
    """The REST framework's hook for anything that a view raises."""
    return _refusal_by(context["view"], _as_api_error(exception))


def early_refusal(request: HttpRequest, error: ApiError) -> HttpResponse:
    """For a request that never reaches its view, in the shape that the view would give."""
    view = getattr(resolve(request.path_info).func, "cls", None) if is_api(request) else None
    return _refusal_by(view, error)


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return error_response(not_found("There is no such route. /api/docs lists them all."))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's hook for a request that it refuses before any view."""
    if isinstance(exception, DisallowedHost):
        detail = "This host name is not allowed. Add it to MINESWEEPER_ALLOWED_HOSTS."
        return early_refusal(request, invalid({"host": [detail]}))
    if is_api(request):
        return early_refusal(request, invalid({WHOLE_BODY: ["The request is malformed."]}))
    return defaults.bad_request(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's hook for a fault outside any API view."""
    return error_response(_fault()) if is_api(request) else defaults.server_error(request)


def invalid(errors: dict[str, list[str]]) -> ApiError:
    field, messages = next(iter(errors.items()))
    detail = messages[0] if field == WHOLE_BODY else f"{field}: {messages[0]}"
    return ApiError(400, "invalid", detail, errors=errors)


def _refusal_by(view: Any, error: ApiError) -> HttpResponse:
    if error.status == 400 and getattr(view, "repeats_field_errors", False):
        error.extra = view.always_in_a_400 | error.extra["errors"] | error.extra
    return error_response(error)


def _as_api_error(exception: Exception) -> ApiError:
    match exception:
        case ApiError():
            return exception
        case exceptions.ValidationError() | exceptions.ParseError():
            return invalid(dict(_flatten(exception.detail, "")))
        case ValidationError():
            return invalid(dict(_flatten(as_serializer_error(exception), "")))
        case SuspiciousOperation() | BadRequest():
            return invalid({WHOLE_BODY: [str(exception)]})
        case exceptions.UnsupportedMediaType():
            detail = "Send JSON, with the header 'Content-Type: application/json'."
            return ApiError(415, "unsupported_media_type", detail)
        case exceptions.MethodNotAllowed():
            detail = f"{exception.detail} The Allow header lists this route's methods."
            return ApiError(405, "method_not_allowed", detail)
        case OperationalError() | InterfaceError():
            logger.error("The database is not answering: %s", exception)
            return database_unavailable()
        case _:
            logger.error("A request failed", exc_info=exception)
            return _fault()


def _fault() -> ApiError:
    return ApiError(500, "server_error", "The server failed. Its log has the cause; try again.")


def _flatten(detail: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    if isinstance(detail, Mapping):
        for key, inner in detail.items():
            step = "" if key == WHOLE_BODY else str(key)
            yield from _flatten(inner, ".".join(filter(None, [path, step])))
    else:
        messages = detail if isinstance(detail, list) else [detail]
        yield path or WHOLE_BODY, [str(message) for message in messages]
