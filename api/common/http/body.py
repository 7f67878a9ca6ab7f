"""Reads each request's body up to the size limit, whether or not its length was declared."""

from io import BytesIO
from typing import IO

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from api.common import limits
from api.common.errors import WHOLE_BODY, ApiError, invalid
from api.common.http.error_responses import error_response
from api.common.http.middleware import Handler

# A client that is still sending when the socket closes sees a broken pipe instead of the 413.
_DISCARD_BYTES = 8 * 1024 * 1024
_PIECE_BYTES = 64 * 1024
_LARGER_LIMITS = {"/api/games/import": limits.REPLAY_FILE_BYTES}
# These store nothing from a form, so one that was cut short merely fails.
_HARMLESS_IF_CUT = {"/api/login", "/api/refresh", "/api/password_reset"}


def read_body(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            body = _read(request)
        except ApiError as error:
            return error_response(request, error)
        except (EOFError, OSError, RuntimeError) as error:
            raise BadRequest(_("The body was cut short.")) from error
        # Django trusts Content-Length, and would take a chunked body to be empty.
        request.META["CONTENT_LENGTH"] = str(len(body))
        request._stream = BytesIO(body)  # noqa: SLF001  (it has no public way to be given one)
        return get_response(request)

    return middleware


def _read(request: HttpRequest) -> bytes:
    # Not `request.read`, after which Django would refuse to give a view the `body`.
    stream: IO[bytes] = request._stream  # noqa: SLF001
    declared = request.META.get("CONTENT_LENGTH", "")
    is_streamed = "HTTP_TRANSFER_ENCODING" in request.META or (
        not declared
        and request.META.get("SERVER_PROTOCOL", "").startswith("HTTP/2")
        and request.method not in ("GET", "HEAD", "OPTIONS")
    )
    if is_streamed:
        if not request.META.get("wsgi.input_terminated"):
            detail = _("This server cannot read a chunked body. Send a Content-Length header.")
            raise ApiError(411, "length_required", detail)
        stream = request.META["wsgi.input"]

    limit = _LARGER_LIMITS.get(request.path_info, limits.BODY_BYTES)
    if declared.isdecimal() and int(declared) > limit:
        # There is nothing to discard from a client that awaits our word, and no use in a part.
        if "HTTP_EXPECT" not in request.META and int(declared) <= _DISCARD_BYTES:
            _discard(stream)
        raise _too_large(limit)
    body = stream.read(limit + 1)
    if len(body) > limit:
        _discard(stream)
        raise _too_large(limit)
    if declared.isdecimal() and len(body) < int(declared):
        raise EOFError
    if is_streamed and body:
        _check_form_is_whole(request, body)
    return body


def _check_form_is_whole(request: HttpRequest, body: bytes) -> None:
    """Granian ends a broken stream just as it ends a whole one. JSON shows its own end."""
    if request.content_type == "multipart/form-data":
        boundary = (request.content_params or {}).get("boundary", "")
        if f"--{boundary}--".encode() not in body:
            raise EOFError
    elif (
        request.content_type == "application/x-www-form-urlencoded"
        and request.META.get("SERVER_SOFTWARE") == "Granian"
        and request.path_info not in _HARMLESS_IF_CUT
    ):
        detail = _("This form may have been cut short. Send a Content-Length header, or send JSON.")
        raise invalid({WHOLE_BODY: [detail]})


def _discard(stream: IO[bytes]) -> None:
    for _piece in range(_DISCARD_BYTES // _PIECE_BYTES):
        if not stream.read(_PIECE_BYTES):
            break


def _too_large(limit: int) -> ApiError:
    detail = _("A body may be at most %(most)s KiB. Send less at a time.")
    return ApiError(413, "too_large", detail % {"most": limit // 1024})
