from rest_framework import serializers

from api.common.answers import Output
from api.scores.rankings import LEADERBOARDS


class PlayerLevel(Output):
    name = serializers.ChoiceField(LEADERBOARDS)
    played = serializers.IntegerField(help_text="Games begun as this player, finished or not.")
    won = serializers.IntegerField()
    best_time_ms = serializers.IntegerField(allow_null=True, help_text="Verified times only.")
    best_game = serializers.UUIDField(allow_null=True)
    rank = serializers.IntegerField(allow_null=True, help_text="All-time; null for `daily`.")


class Player(Output):
    username = serializers.CharField()
    bot = serializers.BooleanField()
    joined_at = serializers.DateTimeField(source="date_joined")
    levels = PlayerLevel(many=True)
