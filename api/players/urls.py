from django.urls import path

from api.players import views

urlpatterns = [
    path("me", views.AccountView.as_view(), name="me"),
    path("players/<str:username>", views.PlayerView.as_view(), name="player"),
]
