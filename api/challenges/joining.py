from hashlib import sha256
from uuid import UUID

from django.db import transaction
from rest_framework.exceptions import ValidationError

from api.accounts.models import User
from api.accounts.names import key_of
from api.accounts.services import lock_player
from api.challenges import closing, hosting
from api.challenges.models import Challenge, Entry, Mode
from api.challenges.standings import places_in
from api.common.errors import ApiError
from api.minesweeper.models import MinesweeperGame
from api.minesweeper.storage import write_state
from api.play.models import Unranked
from game.minesweeper import CLASSIC, Game

MOST_ENTRIES = 200


def earlier_entry(challenge: Challenge, player: User | None, key: str | None) -> Entry | None:
    """A guest who has since signed in still finds their entry by its key."""
    entries = challenge.entries
    entry = entries.filter(player=player).first() if player else None
    entry = entry or (entries.filter(guest_key=_hashed(key)).first() if key else None)
    if entry and entry.is_removed:
        raise ApiError(403, "removed", "The host has removed you from this challenge.")
    return entry


@transaction.atomic
def join(
    challenge_id: UUID, player: User | None, *, name: str = "", key: str = ""
) -> tuple[Entry, bool]:
    """The entry, and whether it is new."""
    player = player and lock_player(player.pk)
    with closing.holding(challenge_id) as challenge:
        if entry := earlier_entry(challenge, player, key):
            return entry, False
        if challenge.is_settled:
            raise hosting.closed()
        places = places_in(challenge)
        if len(places) >= MOST_ENTRIES:
            raise ApiError(
                409, "challenge_full", f"A challenge takes at most {MOST_ENTRIES} entries."
            )
        if not player and key_of("username", name) in {key_of("username", p.name) for p in places}:
            raise ValidationError({"name": ["Someone here has that name. Choose another."]})
        game = new_attempt(challenge, player)
        game.save(force_insert=True)
        guest = {} if player else {"guest_name": name, "guest_key": _hashed(key)}
        return challenge.entries.create(player=player, game=game, **guest), True


def new_attempt(challenge: Challenge, player: User | None) -> MinesweeperGame:
    game = MinesweeperGame(
        owner=player,
        **{
            name: getattr(challenge, name)
            for name in ("difficulty", "rows", "cols", "mines", "no_guess", "layout")
        },
        rules=CLASSIC.name,
        flood=True,
        layout_given=True,
        start_row=challenge.start[0],
        start_col=challenge.start[1],
        unranked_reason=Unranked.CHALLENGE,
        challenge_id=challenge.pk,
        is_race=challenge.mode == Mode.RACE,
        opens_at=challenge.starts_at,
        closes_at=challenge.closes_at,
        created_at=challenge.now,
        updated_at=challenge.now,
    )
    write_state(game, Game.new(challenge.rows, challenge.cols, challenge.mines))
    return game


def _hashed(key: str) -> str:
    return sha256(key.encode()).hexdigest()
