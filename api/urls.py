from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularSwaggerView

from api.common.error_responses import no_such_route
from api.common.health import HealthView
from api.common.schema import SchemaView
from api.common.site import SiteView

urlpatterns = [
    path("api/", include("api.minesweeper.urls")),
    path("api/memory/", include("api.memory.urls")),
    path("api/", include("api.challenges.urls")),
    path("api/", include("api.scores.urls")),
    path("api/", include("api.clubs.urls")),
    path("api/", include("api.players.urls")),
    path("api/", include("api.accounts.urls")),
    path("api/health", HealthView.as_view(), name="health"),
    path("api/site", SiteView.as_view(), name="site"),
    path("api/schema", SchemaView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerView.as_view(url_name="schema"), name="docs"),
    re_path(r"^api(?:/|\Z)", no_such_route),
]
