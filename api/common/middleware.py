from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def ignore_trailing_slash(get_response: Handler) -> Handler:
    """Answers in place, since many clients turn a redirected POST into a GET."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if is_api(request):
            request.path_info = request.path_info.removesuffix("/")
        return get_response(request)

    return middleware


def check_health_on_any_host(get_response: Handler) -> Handler:
    """Load balancers ask by IP address, and the answer makes no use of the host's name."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info == "/api/health":
            request.META["HTTP_HOST"] = "localhost"
        return get_response(request)

    return middleware


def follow_public_scheme(get_response: Handler) -> Handler:
    """We speak plain HTTP, so an https public address means that a proxy has ended the TLS."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        forwarded = settings.TRUSTED_PROXIES and request.META.get("HTTP_X_FORWARDED_PROTO")
        if forwarded == "https" or (
            settings.PUBLIC_URL.startswith("https:") and forwarded != "http"
        ):
            request.META["wsgi.url_scheme"] = "https"
        return get_response(request)

    return middleware
