from api.common.routing import router
from api.memory import views

games = router()
games.register("games", views.MemoryGames, basename="memory")

urlpatterns = games.urls
