from rest_framework import serializers

from api.common.rest.answers import Output
from api.common.rest.fields import Input, Name, Zone
from api.scores.rankings import LEADERBOARD_ALIASES, LEADERBOARDS


class PlayerLevel(Output):
    name = serializers.ChoiceField(LEADERBOARDS)
    played = serializers.IntegerField(help_text="Games begun as this player, finished or not.")
    won = serializers.IntegerField()
    lost = serializers.IntegerField()
    best_time_ms = serializers.IntegerField(allow_null=True, help_text="Verified times only.")
    best_game = serializers.UUIDField(allow_null=True)
    rank = serializers.IntegerField(allow_null=True, help_text="All-time; null for `daily`.")


class Player(Output):
    username = serializers.CharField()
    bot = serializers.BooleanField()
    joined_at = serializers.DateTimeField(source="date_joined")
    levels = PlayerLevel(many=True)


class StatisticsQuery(Input):
    board = Name(LEADERBOARDS, LEADERBOARD_ALIASES, help_text="A leaderboard's name.")
    tz = Zone(required=False, help_text="An IANA time zone for `days` and today. UTC by default.")


class Tally(Output):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    lost = serializers.IntegerField(help_text="The rest of `played` are unfinished.")


class PersonalBest(Output):
    time_ms = serializers.IntegerField()
    game = serializers.UUIDField(allow_null=True)
    achieved_at = serializers.DateTimeField()


class Day(Tally):
    date = serializers.DateField()
    best_ms = serializers.IntegerField(allow_null=True)


class Statistics(Tally):
    """A win is listed if its score is verified, and neither held nor hidden."""

    recent = Tally(help_text="The last 100 games.")
    claimed_wins = serializers.IntegerField(
        help_text="Listed wins that were begun as a guest, and so are in no tally or streak."
    )
    streak = serializers.IntegerField(help_text="Listed wins in a row.")
    best_streak = serializers.IntegerField()
    best_ms = serializers.IntegerField(allow_null=True)
    best_bbbv_per_second = serializers.FloatField(allow_null=True)
    best_efficiency = serializers.FloatField(allow_null=True)
    faster_than = serializers.FloatField(
        allow_null=True, help_text="The share of the all-time list that is behind."
    )
    records = PersonalBest(many=True, help_text="Each personal best of its time, oldest first.")
    days = Day(many=True, help_text="The 90 latest days with a game, oldest first.")
