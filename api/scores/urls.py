from django.urls import path

from api.scores.views import clubs, leaderboards, reported

urlpatterns = [
    path("clubs/<uuid:id>/members.csv", clubs.MembersCsvView.as_view(), name="club-members-csv"),
    path(
        "clubs/<uuid:id>/members.xlsx",
        clubs.MembersWorkbookView.as_view(),
        name="club-members-xlsx",
    ),
    path("minesweeper_scores", reported.ScoresView.as_view(), name="scores"),
    path("leaderboards", leaderboards.LeaderboardsView.as_view(), name="leaderboards"),
    path("leaderboards/<str:name>", leaderboards.LeaderboardView.as_view(), name="leaderboard"),
]
