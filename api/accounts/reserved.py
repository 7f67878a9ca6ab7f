"""Names that nobody may take: those that pose as staff, and those on the operator's list."""

import re
from fnmatch import translate
from functools import lru_cache

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from api.accounts.names import look_of, normalize
from api.common import custom

_STAFF_WORDS = "admin\nadministrator\nmoderator\nsysadmin\nsysop\nwebmaster"
_STAFF_NAMES = {"mod", "official", "root", "staff", "support", "system"}
"""Only as a whole name, since as words they are innocent."""


def check_is_allowed(name: str) -> None:
    words = _words_of(name)
    whole = "".join(words)
    forms = [_squeezed(name), whole, *words]
    if whole in _STAFF_NAMES or any(map(_pattern(_STAFF_WORDS).match, forms)):
        raise ValidationError(_("That name is kept for the people who run this site."), "reserved")
    if any(map(_pattern(custom.blocked_names()).match, forms)):
        raise ValidationError(
            _("That name is not allowed on this site. Choose another."), "blocked"
        )


def errors_in(field: str, name: str) -> dict[str, list[ValidationError]]:
    try:
        check_is_allowed(name)
    except ValidationError as error:
        return {field: error.error_list}
    return {}


def _words_of(name: str) -> list[str]:
    """`TheAdmin_2` has two. `badminton` has one."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\d_\s.'·・-]", " ", normalize(name))
    return look_of(spaced).split()


def _squeezed(name: str) -> str:
    return re.sub(r"[_\s.'·・-]", "", look_of(name))


@lru_cache(maxsize=4)
def _pattern(listed: str) -> re.Pattern[str]:
    """A line is a name or a word, in which `*` stands for anything. `#` begins a comment."""
    lines = (_squeezed(line.partition("#")[0]) for line in listed.splitlines())
    return re.compile("|".join(translate(line) for line in lines if line) or "(?!)")
