from django.urls import path

from api.common.rest.routing import Router
from api.minesweeper import views

games = Router()
games.register("games", views.MinesweeperGames, basename="minesweeper")

urlpatterns = [
    *games.urls,
    path("difficulties", views.DifficultiesView.as_view(), name="difficulties"),
]
