from rest_framework import serializers

from api.accounts.reserved import check_is_allowed
from api.accounts.serializers import Nickname
from api.common.rest.answers import Output
from api.common.rest.fields import BoundedList, Input, StrictInput, Switch, Whole, Zone


class NewAccounts(StrictInput):
    names = BoundedList(child=Nickname(validators=[check_is_allowed]), min_length=1, max_length=50)


class PupilName(StrictInput):
    name = Nickname(validators=[check_is_allowed])


class RemovalQuery(Input):
    accounts = Switch(
        default=False, help_text="Also delete the made accounts, with all their games."
    )


class ProgressQuery(Input):
    weeks = Whole(min_value=1, max_value=53, default=12)
    tz = Zone(required=False, help_text="The IANA time zone of the weeks. UTC by default.")


class Card(Output):
    name = serializers.CharField()
    username = serializers.CharField(help_text="Public. It says nothing of the person.")
    login = serializers.CharField(help_text="Private. It goes in login's `email`.")
    password = serializers.CharField(help_text="Shown only this once.")


class Cards(Output):
    accounts = Card(many=True)


class Week(Output):
    played = serializers.IntegerField(
        help_text="Games of every kind that they began as a member, outside challenges."
    )
    won = serializers.IntegerField()
    challenges = serializers.IntegerField(help_text="The club's challenges that they began.")
    challenges_won = serializers.IntegerField()


class MemberProgress(Output):
    username = serializers.CharField()
    name = serializers.CharField(allow_null=True, help_text="Of a made account.")
    weeks = Week(many=True)


class Progress(Output):
    weeks = serializers.ListField(child=serializers.DateField(), help_text="Mondays, oldest first.")
    members = MemberProgress(many=True)
