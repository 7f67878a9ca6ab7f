"""JSON in and out."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from django.http import HttpResponse
from django.utils.http import parse_header_parameters
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

_MAX_DEPTH = 16
# What Windows tools declare. Any other label on JSON is either Unicode or a mistake.
_LEGACY_CHARSETS = ("iso-8859-1", "latin1", "latin-1", "windows-1252", "cp1252")
_USEFUL_PARAMETER = re.compile(
    rf'\s*(boundary=.*|charset="?({"|".join(_LEGACY_CHARSETS)})"?\s*)', re.IGNORECASE
)


def plain_content_type(header: str) -> str:
    """`header` with only the parameters that we read.

    Django decodes the query with whatever codec the header names, such as `rot13`, and fails
    before any middleware can answer.
    """
    media_type, *parameters = header.split(";")
    return ";".join([media_type, *filter(_USEFUL_PARAMETER.fullmatch, parameters)])


def to_json(data: Any) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


def json_response(
    data: Any, status: int = 200, headers: Mapping[str, str] | None = None
) -> HttpResponse:
    return HttpResponse(to_json(data), "application/json", status, headers=headers)


def json_list(items: Iterable[Any]) -> orjson.Fragment:
    """Written item by item, since a long list of objects takes several times its JSON's memory."""
    written = bytearray()
    for item in items:
        written += b"," + to_json(item)
    return orjson.Fragment(b"[" + memoryview(written)[1:] + b"]")


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            data = orjson.loads(_decode(stream.read(), media_type or "").strip() or "{}")
        except UnicodeDecodeError as error:
            raise ParseError("The body is not valid UTF-8. Send it in that encoding.") from error
        except orjson.JSONDecodeError as error:
            raise ParseError(f"The body is not valid JSON: {error}.") from error
        if not isinstance(data, dict):
            raise ParseError("The body must be a JSON object, in braces.")
        _check_depth(data)
        return data


def _check_depth(data: dict[str, Any]) -> None:
    """Fields and their error messages recurse, so they must never see deep nesting."""
    level: list[Any] = [data]
    for _ in range(_MAX_DEPTH):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
        if not level:
            return
    raise ParseError(f"The body is nested more than {_MAX_DEPTH} deep.")


def _decode(body: bytes, content_type: str) -> str:
    try:
        return body.decode(json.detect_encoding(body))
    except UnicodeDecodeError:
        charset = parse_header_parameters(content_type)[1].get("charset", "").lower()
        if charset not in _LEGACY_CHARSETS:
            raise
        return body.decode(charset)


class IgnoreAccept(DefaultContentNegotiation):
    """Each route has one format, so no Accept header is a reason to refuse."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
