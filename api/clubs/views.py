from typing import Any
from uuid import UUID

from django.db.models import Count, Q
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import ViewSetMixin

from api.accounts.authentication import caller_id, signed_in_player
from api.accounts.models import User
from api.clubs import serializers, services
from api.clubs.models import Club, Membership
from api.common.errors import ApiError, not_found
from api.common.load.rate_limits import NEW_GAMES
from api.common.rest.fields import NoBody
from api.common.rest.openapi import operation
from api.common.rest.paging import page_of
from api.common.rest.views import ApiView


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
        mine = Club.objects.filter(pk__in=joined).select_related("owner").annotate(size=unbanned)
        shown = [self._show(club, club.size) for club in mine.order_by("name", "pk")]
        return Response(serializers.ClubPage.of(next=None, results=shown))

    @operation("create_club", {201: serializers.Club}, 409, request=serializers.ClubRequest)
    def create(self, request: Request) -> Response:
        """Make a club, as its owner and first member."""
        name = self.body(serializers.ClubRequest)["name"]
        NEW_GAMES.spend(request, caller_id(request))
        return Response(self._show(services.found(signed_in_player(request), name)), 201)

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

    @operation("delete_club", {204: None}, 403, 404)
    def destroy(self, request: Request, id: UUID) -> Response:
        """The owner deletes it, with its challenges."""
        services.delete(self._own_club())
        return Response(status=204)

    @operation("join_club", {200: serializers.Club}, 404, 409, request=serializers.Invitation)
    @action(detail=False, methods=["post"])
    def join(self, request: Request) -> Response:
        """Join by a club's code. Safe to repeat."""
        club = services.invited_to(request, self.body(serializers.Invitation)["invite"])
        services.join(club, signed_in_player(request))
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
        members, query = (
            self._club().members.select_related("player"),
            self.query(serializers.MemberQuery),
        )
        page, link = page_of(request, serializers.LONGEST_STANDING_FIRST, members, query)
        return Response(
            serializers.MemberPage.of(next=link, results=[*map(serializers.Member.of, page)])
        )

    @operation("remove_member", {204: None}, 403, 404)
    @action(detail=True, methods=["delete"], url_path="members/<str:username>")
    def remove_member(self, request: Request, id: UUID, username: str) -> Response:
        """The owner removes a member, or a member leaves. Their unfinished attempts in it end."""
        player = User.objects.named(username)
        club = self._club() if player == signed_in_player(request) else self._own_club()
        if player is None or not club.memberships.filter(player=player).exists():
            raise not_found("The club has no member of that name.")
        services.remove(club, player.pk)
        return Response(status=204)

    def _club(self) -> Club:
        return services.club_of(signed_in_player(self.request), self.kwargs["id"])

    def _own_club(self) -> Club:
        club = self._club()
        if club.owner != signed_in_player(self.request):
            raise ApiError(403, "not_owner", "Only the club's owner can do that.")
        return club

    def _show(self, club: Club, size: int | None = None) -> dict[str, Any]:
        invite = club.invite if club.owner == signed_in_player(self.request) else None
        return serializers.Club.of(club, members=size or club.members.count(), invite=invite)
