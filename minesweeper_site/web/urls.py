from django.urls import path, re_path
from django.views.generic import RedirectView

from minesweeper_site.web import views

app_name = "web"
urlpatterns = [
    path("", views.index, name="index"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    re_path(r"^static/web/(?P<version>[0-9a-f]{12})/(?P<name>.*)$", views.asset, name="asset"),
    path("qr/challenge/<uuid:id>.svg", views.challenge_code, name="challenge-code"),
    path("favicon.ico", RedirectView.as_view(url="/static/web/images/mine.svg"), name="icon"),
]
