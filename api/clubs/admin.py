from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from api.clubs import services
from api.clubs.models import Club, Membership
from api.common.admin import BaseAdmin


@admin.register(Club)
class ClubAdmin(BaseAdmin):
    list_display = ("name", "owner")
    list_select_related = ("owner",)
    search_fields = ("name", "owner__username", "owner__username_key")
    fields = ("name", "owner", "member_count")
    readonly_fields = ("owner", "member_count")

    @admin.display(description="members")
    def member_count(self, club: Club) -> int:
        return club.members.count()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [f"{club}, with its challenges" for club in objs], {"clubs": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        services.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            services.delete(club)


@admin.register(Membership)
class MembershipAdmin(BaseAdmin):
    list_display = ("player", "club", "joined_at")
    list_select_related = ("player", "club")
    search_fields = ("club__name", "player__username", "player__username_key")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Membership) -> None:
        services.remove(obj.club, obj.player_id)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Membership]) -> None:
        for membership in queryset:
            self.delete_model(request, membership)
