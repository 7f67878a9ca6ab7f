from django.urls import path

from api.players import registration, views

urlpatterns = [
    path("register", registration.RegisterView.as_view(), name="register"),
    path("register/invitation", registration.InvitationView.as_view(), name="invitation"),
    path("me", views.AccountView.as_view(), name="me"),
    path("me/export", views.ExportView.as_view(), name="me-export"),
    path("players/<str:username>", views.PlayerView.as_view(), name="player"),
    path("players/<str:username>/stats", views.StatisticsView.as_view(), name="statistics"),
]
