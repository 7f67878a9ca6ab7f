from django.urls import path

from api.operations.health import HealthView
from api.operations.schema import DocsView, SchemaView
from api.operations.site import SiteView

urlpatterns = [
    path("health", HealthView.as_view(), name="health"),
    path("site", SiteView.as_view(), name="site"),
    path("schema", SchemaView.as_view(), name="schema"),
    path("docs", DocsView.as_view(), name="docs"),
]
