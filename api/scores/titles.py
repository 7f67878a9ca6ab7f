"""What levels and leaderboards are called, in the reader's language."""

from django.utils.translation import gettext as _

from api.scores.catalogue import installed_games


def level_names() -> dict[str, str]:
    """A level that a site has added goes by its own name."""
    added = {
        board.level: board.level.capitalize().replace("-", " ")
        for game in installed_games()
        for board in game.leaderboards
    }
    return added | {
        "beginner": _("Beginner"),
        "intermediate": _("Intermediate"),
        "expert": _("Expert"),
        "daily": _("Daily"),
        "custom": _("Custom"),
        "rookie": _("Rookie"),
        "experienced": _("Experienced"),
        "hero": _("Hero"),
        "single": _("One number"),
        "pair": _("Two numbers"),
        "counting": _("Counting"),
    }


def leaderboard_titles() -> dict[str, str]:
    levels, titles = level_names(), {}
    for game in installed_games():
        for board in game.leaderboards:
            family, level = _(board.family), levels[board.level]
            # Translators: a leaderboard, such as "Memory: Hero".
            both = _("%(family)s: %(level)s") % {"family": family, "level": level}
            titles[board.name] = level if family == level else both
    return titles
