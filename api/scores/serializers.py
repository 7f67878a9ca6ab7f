from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from api.clubs.serializers import pupil_name_field
from api.common.rest.answers import Output
from api.common.rest.fields import Id, Input, Name, Switch, Whole
from api.common.rest.paging import DEFAULT_PAGE_SIZE, CursorField, page_size_field
from api.scores.levels import LEVEL_ALIASES, LEVEL_NUMBERS
from api.scores.rankings import LEADERBOARDS, USUAL_LEADERBOARDS, Period
from api.scores.ranks import BEST_ORDER, SCORE_ORDER


class ReportedTime(Input):
    time = Whole(min_value=0, max_value=86_400, help_text="Whole seconds.")
    difficulty = Name(LEVEL_NUMBERS, LEVEL_ALIASES)


class WrappedReportedTime(Input):
    score = ReportedTime()


class ScoreQuery(Input):
    difficulty = Name(LEVEL_NUMBERS, LEVEL_ALIASES, required=False)
    verified = Switch(required=False)
    owner = serializers.CharField(required=False, help_text="A username.")
    limit = page_size_field(required=False)
    after = CursorField(SCORE_ORDER)

    def validate(self, query: dict[str, Any]) -> dict[str, Any]:
        for key, needed in (("after", "limit"), ("limit", "difficulty")):
            if key in query and needed not in query:
                message = _("This needs ?%(key)s= too.") % {"key": needed}
                raise serializers.ValidationError({key: [message]}, "unexpected")
        return query


class ListedScore(Output):
    id = serializers.IntegerField()
    owner = serializers.CharField(source="player.username", help_text="The username.")
    time = serializers.IntegerField(source="seconds", help_text="Whole seconds, rounded up.")
    difficulty = serializers.ChoiceField(list(LEVEL_NUMBERS.values()))
    created_at = serializers.DateTimeField(source="achieved_at")
    time_ms = serializers.IntegerField()
    verified = serializers.BooleanField(help_text="Whether the server saw the win.")


_PERIODS = list(map(str, Period))


class LeaderboardQuery(Input):
    period = Name(
        list(Period),
        required=False,
        help_text="UTC days and ISO weeks. By default `all`, or `day` with a `date`. "
        "`daily` is always by day.",
    )
    date = serializers.DateField(required=False, help_text="Any day of a past period.")
    no_flags = Switch(default=False, help_text="Each player's best win without flags.")
    bots = Switch(default=False, help_text="Declared bots, in place of people.")
    club = Id(required=False, help_text="Ranks among the members of a club that you are in.")
    limit = page_size_field(default=DEFAULT_PAGE_SIZE)
    around = serializers.CharField(required=False, help_text="A username to centre the page on.")
    after = CursorField(BEST_ORDER)
    before = CursorField(BEST_ORDER)

    def validate(self, query: dict[str, Any]) -> dict[str, Any]:
        places: list[str] = [key for key in ("around", "after", "before") if key in query]
        if len(places) > 1:
            message = _("Give only one of around, after and before.")
            raise serializers.ValidationError({key: [message] for key in places}, "exclusive")
        return query


class LeaderboardRow(Output):
    rank = serializers.IntegerField()
    player = serializers.CharField(source="player.username")
    name = pupil_name_field()
    time_ms = serializers.IntegerField()
    bbbv = serializers.IntegerField(
        source="score.bbbv", allow_null=True, help_text="Minesweeper only."
    )
    no_flags = serializers.BooleanField(
        source="score.no_flags", allow_null=True, help_text="Minesweeper only."
    )
    game = serializers.UUIDField(
        source="score.game_id", allow_null=True, help_text="Its replay is public."
    )
    achieved_at = serializers.DateTimeField()


class Leaderboard(Output):
    # Generators would call this enum LeaderboardName, which is also a component.
    name = serializers.ChoiceField(LEADERBOARDS, label="Key")
    period = serializers.ChoiceField(_PERIODS)
    date = serializers.DateField(allow_null=True, help_text="The period's first day.")
    players = serializers.IntegerField(help_text="How many there are on all the pages.")
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = LeaderboardRow(many=True)


class AllQuery(Input):
    all = serializers.BooleanField(
        default=False, help_text="With the newer leaderboards, which may grow in any release."
    )

    def validate(self, query: dict[str, Any]) -> Any:
        return {"leaderboards": LEADERBOARDS if query["all"] else USUAL_LEADERBOARDS}


class LeaderboardName(Output):
    name = serializers.ChoiceField(LEADERBOARDS)
    periods = serializers.ListField(child=serializers.ChoiceField(_PERIODS))


@extend_schema_serializer(component_name="Standing")  # as generated clients know it
class RankOfWin(Output):
    id = serializers.IntegerField()
    leaderboard = serializers.CharField()
    status = serializers.ChoiceField(["ranked", "held"], help_text="`held` awaits an admin.")
    rank = serializers.IntegerField(
        allow_null=True, help_text="The player's all-time place, or on `daily` that day's."
    )
    personal_best = serializers.BooleanField(
        help_text="Whether this is the win that has that place."
    )


class Leaderboards(Output):
    results = LeaderboardName(many=True)
