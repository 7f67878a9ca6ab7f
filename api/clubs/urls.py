from api.clubs import views
from api.common.rest.routing import Router

clubs = Router()
clubs.register("clubs", views.Clubs, basename="club")

urlpatterns = clubs.urls
