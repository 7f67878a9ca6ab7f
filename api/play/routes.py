"""Binds the shared views to a kind of game, and describes them in the schema."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.urls import URLPattern, path
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiResponse,
    extend_schema,
    extend_schema_view,
    inline_serializer,
)
from rest_framework import serializers

from api.accounts.authentication import TOKEN_REQUIRED
from api.common.fields import Input
from api.common.openapi import Output, refusals
from api.play import views
from api.play.kind import AnyKind
from api.play.serializers import ClaimRequest, GameListQuery, Refusal


@dataclass(frozen=True)
class Shapes:
    """One kind's own requests and answers."""

    new_game: type[Input]
    moves: type[Input]
    game: type[Output]
    game_after_moves: type[Output]
    refusal: type[Refusal]
    replayed_move: type[Output]
    new_game_examples: Sequence[OpenApiExample]
    moves_examples: Sequence[OpenApiExample]
    other_starts: Mapping[int, OpenApiResponse] = field(default_factory=dict)
    """Any answers to a request for a game besides 201."""
    move_refusals: Mapping[int, str] = field(default_factory=dict)
    """Any statuses besides 409 that refuse a move, with their codes."""

    def conflict(self, codes: str) -> OpenApiResponse:
        return OpenApiResponse(self.refusal, codes)


def game_routes(kind: AnyKind, shapes: Shapes) -> list[URLPattern]:
    def bound(view: type[views.PlayView], body: type[Input] | None = None, **docs: Any) -> Any:
        subclass: Any = type(view.__name__, (view,), {"kind": kind, "request_shape": body})
        return extend_schema_view(**docs)(subclass).as_view()

    def doc(operation: str, responses: dict[int, Any], **more: Any) -> Any:
        return extend_schema(
            operation_id=operation.format(kind.name),
            tags=[kind.name],
            responses={**refusals(401, 404), **responses},
            **more,
        )

    title = kind.name.title()
    page = inline_serializer(
        f"{title}GamePage",
        {"next": serializers.URLField(allow_null=True), "results": shapes.game(many=True)},
    )
    replay = inline_serializer(
        f"{title}Replay", {"game": shapes.game(), "moves": shapes.replayed_move(many=True)}
    )
    the_game = {200: shapes.game}

    listing = doc("list_{}_games", {200: page}, parameters=[GameListQuery], auth=TOKEN_REQUIRED)
    starting = doc(
        "start_{}_game",
        {201: shapes.game, **shapes.other_starts, **refusals(429)},
        request=shapes.new_game,
        examples=shapes.new_game_examples,
    )
    refused = {409: "`out_of_sync`, `paused`, `game_over` or `move_limit`", **shapes.move_refusals}
    moving = doc(
        "play_{}_moves",
        {200: shapes.game_after_moves} | {s: shapes.conflict(c) for s, c in refused.items()},
        request=shapes.moves,
        examples=shapes.moves_examples,
    )
    pausing, resuming, resigning = (
        doc(verb + "_{}_game", the_game, request=None) for verb in ("pause", "resume", "resign")
    )
    claiming = doc(
        "claim_{}_game", the_game | refusals(403, 409), request=ClaimRequest, auth=TOKEN_REQUIRED
    )
    replaying = doc("replay_{}_game", {200: replay, 409: shapes.conflict("`not_finished`")})
    return [
        path("games/<uuid:id>/moves", bound(views.MovesView, shapes.moves, post=moving)),
        path("games", bound(views.GamesView, shapes.new_game, get=listing, post=starting)),
        path("games/<uuid:id>", bound(views.GameView, get=doc("read_{}_game", the_game))),
        path("games/<uuid:id>/pause", bound(views.PauseView, post=pausing)),
        path("games/<uuid:id>/resume", bound(views.ResumeView, post=resuming)),
        path("games/<uuid:id>/resign", bound(views.ResignView, post=resigning)),
        path("games/<uuid:id>/claim", bound(views.ClaimView, post=claiming)),
        path("games/<uuid:id>/replay", bound(views.ReplayView, get=replaying)),
    ]
