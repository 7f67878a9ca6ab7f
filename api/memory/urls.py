from api.common.rest.routing import Router
from api.memory import views

games = Router()
games.register("games", views.MemoryGames, basename="memory")

urlpatterns = games.urls
