from django.conf import settings
from django.contrib import admin
from django.urls import include, path

from api.operations.admin.login import limited_login

admin.site.site_header = admin.site.site_title = f"{settings.SITE_NAME} admin"

urlpatterns = [
    path("", include("api.urls")),
    path("admin/login/", limited_login),
    path("admin/", admin.site.urls),
    path("", include("minesweeper_site.web.urls")),
]

handler400 = "api.common.http.error_responses.bad_request"
handler404 = "api.common.http.error_responses.page_not_found"
handler500 = "api.common.http.error_responses.server_error"
