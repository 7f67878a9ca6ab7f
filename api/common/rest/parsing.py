"""How our routes read a request."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

_MAX_DEPTH = 16


class JsonParser(JSONParser):
    """Also takes a byte order mark, UTF-16 and an empty body, and takes only an object.

    It uses orjson, which refuses the lone surrogates that no database or answer can hold.
    """

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            text = _decode(stream.read(), (parser_context or {})["encoding"])
            data = orjson.loads(text.strip() or "{}")
        except UnicodeDecodeError as error:
            raise ParseError(_("The body is not valid UTF-8. Send it in that encoding.")) from error
        except orjson.JSONDecodeError as error:
            raise ParseError(
                _("The body is not valid JSON: %(error)s.") % {"error": error}
            ) from error
        if not isinstance(data, dict):
            raise ParseError(_("The body must be a JSON object, in braces."))
        _check_depth(data)
        return data


def _check_depth(data: dict[str, Any]) -> None:
    """Fields and their error messages recurse, so they must never see deep nesting."""
    level: list[Any] = [data]
    for _depth in range(_MAX_DEPTH):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
        if not level:
            return
    raise ParseError(_("The body is nested more than %(most)s deep.") % {"most": _MAX_DEPTH})


def _decode(body: bytes, declared: str) -> str:
    """The label comes second because some clients call all that they send Latin-1, UTF-8 too."""
    try:
        return body.decode(json.detect_encoding(body))
    except UnicodeDecodeError:
        return body.decode(declared)


class IgnoreAccept(DefaultContentNegotiation):
    """Each route has one format, so no Accept header is a reason to refuse."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
