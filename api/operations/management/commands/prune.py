from argparse import ArgumentParser
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.core.management import BaseCommand, CommandError
from django.db.models import F, QuerySet

from api.accounts.models import RevokedToken
from api.challenges import deleting
from api.challenges.closing import close_those_due
from api.challenges.models import Challenge
from api.clubs.models import Club
from api.common.db import clock
from api.common.errors import ApiError
from api.common.load.batches import delete_all, parts_of
from api.common.models import RateCounter
from api.play.kind import AnyKind
from api.play.models import COUNTED, GameStatus
from api.players.kinds import KINDS
from api.players.leaving import delete_club


class Command(BaseCommand):
    help = "Remove abandoned guest games, dead tokens and old counters. Never removes a score."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            default=30,
            help="how long a game lies untouched first (default: 30)",
        )
        parser.add_argument(
            "--finished",
            action="store_true",
            help="also guests' finished games, with their replays",
        )
        parser.add_argument(
            "--players",
            action="store_true",
            help="also players' unfinished games, without changing their totals",
        )
        parser.add_argument(
            "--challenges",
            action="store_true",
            help="also old challenges, with their guests' names, but never a club's",
        )

    def handle(
        self, *args: Any, days: int, finished: bool, players: bool, challenges: bool, **options: Any
    ) -> None:
        if not 1 <= days <= 36_500:
            raise CommandError("--days must be from 1 to 36500: a game can be claimed for a day.")
        now = clock.now()

        def untouched(kind: AnyKind) -> QuerySet[Any]:
            games: QuerySet[Any] = kind.model.objects.filter(updated_at__lt=now - timedelta(days))
            return games.exclude(closes_at__gt=now)

        # Closing copies each attempt's figures to its entry, where they outlive the attempt.
        close_those_due(Challenge.objects.filter(closes_at__lte=now))
        # Only a crash leaves one.
        for club in Club.objects.filter(is_closing=True):
            with suppress(ApiError):
                delete_club(club, with_pupils=True)
        if challenges:
            old = Challenge.objects.filter(club=None, closes_at__lt=now - timedelta(days))
            self.stdout.write(f"Removed {deleting.delete_all(old):,} challenges.")
        dead: dict[str, QuerySet[Any]] = {}
        for name, kind in KINDS.items():
            games = untouched(kind).filter(owner=None)
            dead[f"{name} games"] = games if finished else games.filter(finished_at=None)
        dead["tokens"] = RevokedToken.objects.filter(expires_at__lt=now)
        dead["counters"] = RateCounter.objects.filter(resets_at_ms__lt=1000 * now.timestamp())
        dead["admin sessions"] = Session.objects.filter(expire_date__lt=now)
        for what, rows in dead.items():
            self.stdout.write(f"Removed {delete_all(rows):,} {what}.")
        for name, kind in KINDS.items() if players else ():
            left = untouched(kind).filter(finished_at=None)
            cleared = _clear_abandoned(left.exclude(owner=None))
            self.stdout.write(f"Cleared {cleared:,} of players' {name} games.")


def _clear_abandoned(games: QuerySet[Any]) -> int:
    """A game that counts in its player's totals stays, as a loss with no moves. The rest go."""
    as_lost = {
        "status": GameStatus.LOST,
        "finished_at": F("updated_at"),
        "version": F("version") + 1,
    }
    emptied = sum(part.update(log=b"", **as_lost) for part in parts_of(games.filter(COUNTED)))
    return emptied + delete_all(games.exclude(COUNTED))
