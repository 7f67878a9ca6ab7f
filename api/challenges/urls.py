from api.challenges import views
from api.common.rest.routing import Router

challenges = Router()
challenges.register("challenges", views.Challenges, basename="challenge")

urlpatterns = challenges.urls
