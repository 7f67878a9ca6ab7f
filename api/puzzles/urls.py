from api.common.rest.routing import Router
from api.puzzles import views

games = Router()
games.register("games", views.PuzzleGames, basename="puzzles")

urlpatterns = games.urls
