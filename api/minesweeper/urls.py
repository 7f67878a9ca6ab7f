from django.urls import path

from api.common.routing import router
from api.minesweeper import views

games = router()
games.register("games", views.MinesweeperGames, basename="minesweeper")

urlpatterns = [
    *games.urls,
    path("difficulties", views.DifficultiesView.as_view(), name="difficulties"),
]
