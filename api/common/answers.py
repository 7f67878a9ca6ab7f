"""An answer's shape, written once: the schema describes it, and it builds the JSON."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, cast

from rest_framework import serializers

_Reader = Callable[[Any], Any]


# Not a docstring, which the schema would publish for every subclass.
class Output(serializers.Serializer[Any]):
    @classmethod
    def of(cls, source: Any = None, /, **given: Any) -> dict[str, Any]:
        """The answer. A field's value is the one given, or else is read from `source`.

        A field that is not required appears only if given. This stands in for `.data`, which
        copies every field and converts every value; orjson needs no help with them.
        """
        blank, readers = _plan(cls, tuple(given))
        answer = blank | given
        for name, read in readers:
            answer[name] = read(source)
        return answer


@cache
def _plan(
    shape: type[Output], given: tuple[str, ...]
) -> tuple[dict[str, Any], list[tuple[str, _Reader]]]:
    """The answer's keys in order, and how to read those that are not given."""
    fields = {name: f for name, f in shape().fields.items() if f.required or name in given}
    if unknown := given - fields.keys():
        raise TypeError(f"{shape.__name__} has no {', '.join(unknown)}.")
    readers = [(name, _reader(field)) for name, field in fields.items() if name not in given]
    return dict.fromkeys(fields), readers


def _reader(field: Any) -> _Reader:
    read = attrgetter(field.source)
    if isinstance(field, serializers.ListSerializer):
        item_of = cast(Output, field.child).of
        return lambda source: [item_of(item) for item in read(source)]
    if isinstance(field, Output):
        return lambda source: (inner := read(source)) and field.of(inner)
    return read
