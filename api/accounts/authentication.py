from typing import Any, cast

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework_simplejwt.tokens import AccessToken

from api.accounts import tokens
from api.accounts.models import User
from api.common.errors import ApiError, sign_in_first


class BearerAuthentication(BaseAuthentication):
    """Any Authorization header that is not a live token is a 401: never quietly a guest."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        header = request.META.get("HTTP_AUTHORIZATION", "").strip()
        if not header:
            return None
        scheme, _, encoded = header.partition(" ")
        if scheme.lower() != "bearer":
            raise tokens.not_valid()
        return tokens.holder(tokens.read(AccessToken, encoded.strip())), None


def player_or_guest(request: Request) -> User | None:
    return cast(User | None, request.user)


def caller_id(request: Request) -> int | None:
    """Whom to count against a limit. On a public read, a stale token just means a guest."""
    try:
        player = player_or_guest(request)
    except ApiError:
        return None
    return player.pk if player else None


def signed_in_player(request: Request) -> User:
    player = player_or_guest(request)
    if player is None:
        raise sign_in_first("for this")
    return player


class SignedIn(IsAuthenticated):
    def has_permission(self, request: Request, view: Any) -> bool:
        return bool(signed_in_player(request))


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"}
