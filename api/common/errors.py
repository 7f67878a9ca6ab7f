from typing import Any

from django.utils.translation import gettext
from rest_framework.exceptions import APIException

from game import WordedError

WHOLE_BODY = "non_field_errors"


class ApiError(APIException):
    """A refusal. `code` is for programs and never changes; `detail` names the cause and way out.

    `wait` is the seconds for `Retry-After`, and `extra` is more fields for the answer.
    """

    def __init__(
        self, status: int, code: str, detail: str, *, wait: int | None = None, **extra: Any
    ) -> None:
        super().__init__(detail, code)
        self.status_code = status
        self.auth_header = "Bearer" if status == 401 else None
        self.wait = wait
        self.extra = extra


def invalid(errors: dict[str, list[str]], status: int = 400) -> ApiError:
    field, messages = next(iter(errors.items()))
    detail = messages[0] if field == WHOLE_BODY else f"{field}: {messages[0]}"
    return ApiError(status, "invalid", detail, errors=errors)


def in_words(error: WordedError) -> str:
    """An error of the engine, in the request's language."""
    return gettext(error.sentence) % error.values


def not_found(detail: str) -> ApiError:
    return ApiError(404, "not_found", detail)


def sign_in_first(purpose: str) -> ApiError:
    return ApiError(
        401, "not_authenticated", f"Sign in {purpose}: send 'Authorization: Bearer <access>'."
    )


def token_not_valid() -> ApiError:
    detail = "The token has expired or is not valid. Refresh it, or sign in again."
    return ApiError(401, "token_not_valid", detail)


def database_unavailable() -> ApiError:
    return ApiError(503, "unavailable", "The database is not answering. Try again shortly.")
