from api.classes import views
from api.common.rest.routing import Router

clubs = Router()
clubs.register("clubs", views.Classes, basename="club")

urlpatterns = clubs.urls
