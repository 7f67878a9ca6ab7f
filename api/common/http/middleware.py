from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.urls import is_valid_path

Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]


def is_api(request: HttpRequest) -> bool:
    return f"{request.path_info}/".startswith("/api/")


def ignore_trailing_slash(get_response: Handler) -> Handler:
    """Unless a route has one. It answers in place, since many clients redirect a POST as a GET."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        path = request.path_info
        if is_api(request) and path.endswith("/") and not is_valid_path(path):
            request.path_info = path.removesuffix("/")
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
