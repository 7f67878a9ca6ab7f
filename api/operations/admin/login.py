from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from api.common.errors import ApiError


def limited_login(request: HttpRequest) -> HttpResponse:
    """The admin's login, with a rate limit's refusal shown as one and not as a fault."""
    try:
        return admin.site.login(request)
    except ApiError as error:
        return HttpResponse(
            error.detail, "text/plain", error.status_code, headers={"Retry-After": str(error.wait)}
        )
