"""The shapes of the answers."""

from rest_framework import serializers

from api.common.rest.answers import Output
from api.play.serializers import GameFields, Refusal
from game.memory import LEVELS

_FACES = list(dict.fromkeys(face for level in LEVELS.values() for face in level.faces))


class MemoryGame(GameFields):
    difficulty = serializers.ChoiceField(list(LEVELS))
    pairs = serializers.IntegerField()
    pairs_found = serializers.IntegerField()
    turns = serializers.IntegerField(help_text="A turn counts when its second card is flipped.")
    cards = serializers.ListField(
        child=serializers.ChoiceField(_FACES, allow_null=True),
        allow_null=True,
        help_text="Each card's face, or null while it is down. Null while paused.",
    )


class Flip(Output):
    card = serializers.IntegerField()
    face = serializers.ChoiceField(_FACES)
    seq = serializers.IntegerField()


class MemoryGameAfterMoves(MemoryGame):
    flipped = Flip(many=True, help_text="The request's counted moves. Empty while paused.")


class ReplayedMemoryMove(Output):
    action = serializers.ChoiceField(["flip"])
    card = serializers.IntegerField()
    face = serializers.ChoiceField(_FACES)
    at_ms = serializers.IntegerField(help_text="The game's clock when the move arrived.")


class MemoryRefusal(Refusal):
    game = MemoryGame()
