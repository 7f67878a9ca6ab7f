from django.urls import path

from api.scores.views import leaderboards, reported

urlpatterns = [
    path("minesweeper_scores", reported.ScoresView.as_view(), name="scores"),
    path("leaderboards", leaderboards.LeaderboardsView.as_view(), name="leaderboards"),
    path("leaderboards/<str:name>", leaderboards.LeaderboardView.as_view(), name="leaderboard"),
]
