"""An answer's shape, written once: the schema describes it, and it builds the JSON."""

from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from functools import cache
from typing import Any

from rest_framework import serializers

running_context: ContextVar[Callable[[], Mapping[str, Any]]] = ContextVar("context", default=dict)
"""Gives the serializers' context for the running request. `ApiView` sets it."""


# Not a docstring, which the schema would publish for every subclass.
class Output(serializers.Serializer[Any]):
    @classmethod
    def of(cls, source: Any = None, /, **given: Any) -> dict[str, Any]:
        """What `cls(source).data` is, except that the `given` fields have those values as they are.

        One serializer serves every request, since building its fields takes a fifth of a move.
        """
        serializer, names = _shared(cls, tuple(given))
        values = serializer.to_representation(source) | given
        return {name: values[name] for name in names if name in values}


class _RunningContext(Mapping[str, Any]):
    def __getitem__(self, key: str) -> Any:
        return running_context.get()()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(running_context.get()())

    def __len__(self) -> int:
        return len(running_context.get()())


@cache
def _shared(shape: type[Output], given: tuple[str, ...]) -> tuple[Output, list[str]]:
    """A serializer for the fields that are not given, and the names of all that are sent."""
    serializer = shape(context=_RunningContext())
    names = [name for name, field in serializer.fields.items() if not field.write_only]
    for name in given:
        del serializer.fields[name]
    return serializer, names
