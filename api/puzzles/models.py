from django.db import models

from api.play.models import StoredGame


class PuzzleGame(StoredGame):
    # `api.puzzles.storage` defines the formats.
    puzzles = models.JSONField()
    picks = models.TextField(blank=True)
    counterexample = models.TextField(blank=True)
