from typing import Any

from rest_framework import serializers

from api.clubs.models import NAME_LENGTH
from api.common.rest.answers import Output
from api.common.rest.fields import Input, Line, StrictInput
from api.common.rest.paging import DEFAULT_PAGE_SIZE, CursorField, Keyset, page_size_field

LONGEST_STANDING_FIRST = Keyset(("joined_at", "id"))


def invite_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=64, help_text="A club's code, in any case.", **options)


class ClubRequest(StrictInput):
    name = Line(max_length=NAME_LENGTH)


class Invitation(StrictInput):
    invite = invite_field()


class MemberQuery(Input):
    limit = page_size_field(default=DEFAULT_PAGE_SIZE)
    after = CursorField(LONGEST_STANDING_FIRST)


class Club(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    owner = serializers.CharField(source="owner.username")
    members = serializers.IntegerField()
    invite = serializers.CharField(allow_null=True, help_text="Null except to the owner.")


class ClubPage(Output):
    next = serializers.URLField(allow_null=True)
    results = Club(many=True)


class Member(Output):
    username = serializers.CharField(source="player.username")
    joined_at = serializers.DateTimeField()


class MemberPage(Output):
    next = serializers.URLField(allow_null=True)
    results = Member(many=True)
