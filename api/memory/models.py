from django.db import models

from api.play.models import StoredGame


class MemoryGame(StoredGame):
    # Text, whose format `api.memory.storage` defines.
    faces = models.TextField()
    turns = models.PositiveIntegerField(default=0)
