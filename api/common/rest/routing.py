from typing import Any

from django.urls import URLPattern, URLResolver
from rest_framework.routers import SimpleRouter


class Router(SimpleRouter):
    def __init__(self) -> None:
        # A trailing slash is dropped before routing, so no route has one.
        super().__init__(trailing_slash=False, use_regex_path=False)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """Routes are tried in order, and nearly every request is a move."""
        urls: list[Any] = super().get_urls()
        return sorted(urls, key=lambda url: not url.name.endswith("-moves"))
