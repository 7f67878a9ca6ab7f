"""From a request for a game to its first row."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.request import Request

from api.accounts.authentication import player_or_guest
from api.common.errors import sign_in_first
from api.minesweeper.again import same_board
from api.minesweeper.daily import deadline_for_chosen
from api.minesweeper.models import CUSTOM, MinesweeperGame
from api.minesweeper.storage import write_state
from api.play.models import Unranked
from api.scores.levels import DAILY, no_guess_leaderboard
from game.minesweeper import CLASSIC, LEVELS, RULES, Game


def deal(request: Request, options: dict[str, Any], now: datetime) -> MinesweeperGame:
    difficulty = options["difficulty"]
    if "from_game" in options:
        state, log = same_board(request, options["from_game"], options.get("from_seq", 0))
    else:
        state, log = _opening_state(options), b""
    game = row_for(state, log, difficulty, now)
    game.no_guess = options.get("no_guess", difficulty == DAILY)

    if difficulty == CUSTOM:
        game.unrank(Unranked.CUSTOM_BOARD)
    elif game.rules != CLASSIC.name or not game.flood:
        # Winning by flags, and a counter of right flags, both give mines away.
        game.unrank(Unranked.CUSTOM_RULES)
    elif difficulty == DAILY:
        if player_or_guest(request) is None:
            raise sign_in_first(
                _("Sign in to play the daily challenge: send 'Authorization: Bearer <access>'.")
            )
        game.leaderboard, game.daily_date = DAILY, options.get("date", now.date())
        if "date" in options:
            game.ranked_until = deadline_for_chosen(options["date"], now)
    else:
        game.leaderboard = no_guess_leaderboard(difficulty) if game.no_guess else difficulty
    return game


def row_for(state: Game, log: bytes, difficulty: str, now: datetime) -> MinesweeperGame:
    start_row, start_col = state.start or (None, None)
    game = MinesweeperGame(
        difficulty=difficulty,
        rows=state.rows,
        cols=state.cols,
        mines=state.mines,
        rules=state.rules.name,
        flood=state.flood,
        layout_given=state.layout is not None,
        start_row=start_row,
        start_col=start_col,
        log=log,
        status=state.status.value,
        started_at=now if state.opened else None,
    )
    write_state(game, state)
    return game


def _opening_state(options: dict[str, Any]) -> Game:
    rules, flood = RULES[options.get("rules", CLASSIC.name)], options.get("flood", True)
    if "layout" in options:
        return Game.on(options["layout"], rules=rules, flood=flood)
    if options["difficulty"] == CUSTOM:
        return Game.new(
            options["rows"], options["cols"], options["mines"], rules=rules, flood=flood
        )
    level = LEVELS["intermediate" if options["difficulty"] == DAILY else options["difficulty"]]
    return Game.new(level.rows, level.cols, level.mines, rules=rules, flood=flood)
