from hashlib import sha256
from io import BytesIO
from urllib.parse import urlencode
from uuid import UUID

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import etag, require_safe

from api.common.http.error_responses import error_response
from api.common.load.lanes import BULK, Busy
from minesweeper_site.web import assets
from minesweeper_site.web.catalogue import catalogue

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    folder = reverse("web:asset", args=[assets.current_release().version, ""])
    context = {"assets": folder, "public_url": settings.PUBLIC_URL, "catalogue": catalogue()}
    response = render(request, "web/index.html", context)
    response["Content-Security-Policy"] = _POLICY
    response["Cache-Control"] = "no-cache"
    return response


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """Lets a phone install the site, and run it without the browser's bars."""
    icons = [
        {
            "src": static(f"web/images/icon-{side}.png"),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": "Minesweeper",
        "start_url": reverse("web:index"),
        "display": "standalone",
        "background_color": "#f2f5f9",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
def asset(request: HttpRequest, version: str, name: str) -> HttpResponse:
    try:
        found = assets.release(version).assets[name]
    except LookupError:
        # During an upgrade the next server may have it, so nothing may remember this answer.
        return HttpResponseNotFound(headers={"Cache-Control": "no-store"})
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
        return HttpResponse(found.gzipped, found.content_type, headers=headers)
    return HttpResponse(found.plain, found.content_type, headers=headers)


def _site(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


@require_safe
@cache_control(no_cache=True)
@etag(lambda request, **_: sha256(_site(request).encode()).hexdigest())
def qr_code(request: HttpRequest, page: str, **query: UUID) -> HttpResponse:
    """Of one of our pages. It holds no other text, so spammers cannot use it."""
    link = f"{_site(request)}/#/{page}?{urlencode(query)}".removesuffix("?")
    picture = BytesIO()
    try:
        with BULK.turn():
            segno.make(link).save(picture, kind="svg", light="#fff", omitsize=True)
    except Busy as busy:
        return error_response(request, busy)
    return HttpResponse(picture.getvalue(), "image/svg+xml")


@require_safe
def escaped_link(request: HttpRequest, page: str) -> HttpResponse:
    """Some chat programs write a link's `#` as `%23`."""
    return redirect(f"/#/{page}?{request.GET.urlencode()}".removesuffix("?"))
