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
        readers, names = _plan(cls)
        assert given.keys() <= names, f"{cls.__name__} has no {given.keys() - names}"
        return {
            name: given[name] if name in given else read(source)
            for name, read, is_required in readers
            if is_required or name in given
        }


@cache
def _plan(shape: type[Output]) -> tuple[list[tuple[str, _Reader, bool]], set[str]]:
    fields = shape().fields
    return [(name, _reader(field), field.required) for name, field in fields.items()], set(fields)


def _reader(field: Any) -> _Reader:
    read = attrgetter(field.source)
    if isinstance(field, serializers.ListSerializer):
        item_of = cast(Output, field.child).of
        return lambda source: [item_of(item) for item in read(source)]
    if isinstance(field, Output):
        return lambda source: (inner := read(source)) and field.of(inner)
    return read
