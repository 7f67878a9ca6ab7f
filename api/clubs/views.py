from typing import Any
from uuid import UUID

from django.db.models import Count, Q
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import ViewSetMixin

from api.accounts.authentication import caller_id, independent_player, signed_in_player
from api.clubs import serializers, services
from api.clubs.models import Club, Membership
from api.common.errors import ApiError
from api.common.load.rate_limits import NEW_GAMES
from api.common.rest.fields import NoBody
from api.common.rest.openapi import operation
from api.common.rest.paging import page_of
from api.common.rest.views import ApiView


# Whatever may delete an account is in the subclass in `api.classes`, which has the routes.
@extend_schema(tags=["clubs"])
class Clubs(ViewSetMixin, ApiView):
    permission_classes = (IsAuthenticated,)
    lookup_field = "id"
    lookup_value_converter = "uuid"

    @operation("list_clubs", {200: serializers.ClubPage})
    def list(self, request: Request) -> Response:
        """My clubs, all on one page."""
        joined = Membership.objects.filter(player=signed_in_player(request)).values("club")
        unbanned = Count("memberships", filter=Q(memberships__player__is_banned=False))
        made = Count("memberships", filter=Q(memberships__name__gt=""))
        mine = Club.objects.filter(pk__in=joined).select_related("owner").order_by("name", "pk")
        counted = mine.annotate(size=unbanned, made=made)
        shown = [self._show(club, members=club.size, accounts=club.made) for club in counted]
        return Response(serializers.ClubPage.of(next=None, results=shown))

    @operation("create_club", {201: serializers.Club}, 403, 409, request=serializers.ClubRequest)
    def create(self, request: Request) -> Response:
        """Make a club, as its owner and first member."""
        owner, name = independent_player(request), self.body(serializers.ClubRequest)["name"]
        NEW_GAMES.spend(request, caller_id(request))
        return Response(self._show(services.found(owner, name)), 201)

    @operation("read_club", {200: serializers.Club}, 404)
    def retrieve(self, request: Request, id: UUID) -> Response:
        """A club that I am in."""
        return Response(self._show(self._club()))

    @operation("rename_club", {200: serializers.Club}, 403, 404, request=serializers.ClubRequest)
    def partial_update(self, request: Request, id: UUID) -> Response:
        """The owner renames it."""
        club = self._own_club()
        club.name = self.body(serializers.ClubRequest)["name"]
        Club.objects.filter(pk=id).update(name=club.name)
        return Response(self._show(club))

    @operation("join_club", {200: serializers.Club}, 403, 404, 409, request=serializers.Invitation)
    @action(detail=False, methods=["post"])
    def join(self, request: Request) -> Response:
        """Join by a club's code. Safe to repeat."""
        player = independent_player(request)
        club = services.invited_to(request, self.body(serializers.Invitation)["invite"])
        services.join(club, player)
        return Response(self._show(club))

    @operation("replace_invite", {200: serializers.Club}, 403, 404)
    @action(detail=True, methods=["post"])
    def invite(self, request: Request, id: UUID) -> Response:
        """The owner replaces the code, and the old one stops working."""
        club = self._own_club()
        self.body(NoBody)
        services.replace_invite(club)
        return Response(self._show(club))

    @operation(
        "list_members", {200: serializers.MemberPage}, 404, parameters=[serializers.MemberQuery]
    )
    @action(detail=True)
    def members(self, request: Request, id: UUID) -> Response:
        """The longest-standing first."""
        club, query = self._club(), self.query(serializers.MemberQuery)
        members = club.members.select_related("player")
        page, link = page_of(request, serializers.LONGEST_STANDING_FIRST, members, query)
        names = club.names_seen_by(signed_in_player(request))
        shown = [
            serializers.Member.of(m, **serializers.name_if_seen(names, m.player_id)) for m in page
        ]
        return Response(serializers.MemberPage.of(next=link, results=shown))

    def _club(self) -> Club:
        return services.club_of(signed_in_player(self.request), self.kwargs["id"])

    def _own_club(self) -> Club:
        club = self._club()
        if club.owner != signed_in_player(self.request):
            raise ApiError(403, "not_owner", _("Only the club's owner can do that."))
        return club

    def _show(self, club: Club, **counts: int) -> dict[str, Any]:
        invite = club.invite if club.owner == signed_in_player(self.request) else None
        counts = counts or {"members": club.members.count(), "accounts": club.pupils.count()}
        return serializers.Club.of(club, invite=invite, **counts)
