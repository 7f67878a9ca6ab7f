from django.urls import path

from api.accounts import views

urlpatterns = [
    path("login", views.LoginView.as_view(), name="login"),
    path("refresh", views.RefreshView.as_view(), name="refresh"),
    path("logout", views.LogoutView.as_view(), name="logout"),
    path("me/password", views.PasswordView.as_view(), name="me-password"),
    path("password_reset", views.ResetView.as_view(), name="password-reset"),
    path("password_reset/check", views.ResetCheckView.as_view(), name="password-reset-check"),
    path("password_reset/confirm", views.ResetConfirmView.as_view(), name="password-reset-confirm"),
]
