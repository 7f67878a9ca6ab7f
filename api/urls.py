from django.urls import include, path

from api.scores.catalogue import installed_games

urlpatterns = [
    *(path(game.url_prefix, include(f"{game.name}.urls")) for game in installed_games()),
    path("api/", include("api.challenges.urls")),
    path("api/", include("api.scores.urls")),
    path("api/", include("api.classes.urls")),
    path("api/", include("api.players.urls")),
    path("api/", include("api.accounts.urls")),
    path("api/", include("api.operations.urls")),
]
