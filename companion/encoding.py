"""JSON for clients, with every sentence in it translated."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import compress
from operator import not_
from typing import Any, TypeVar, cast

import orjson

from companion.i18n import Text, catalogue

_LEAVE_OURS_TO_US = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_PASSTHROUGH_SUBCLASS

Part = TypeVar("Part", bound=Mapping[str, object])
Field = bytes | tuple[bytes, ...]
"""A value as JSON or, for a list of objects, each of them as JSON."""


class _Reusable(dict[str, object]):
    __slots__ = ("encoded",)

    def __init__(self, fields: Mapping[str, object]) -> None:
        super().__init__(fields)
        self.encoded: dict[str, bytes] = {}

    def encode(self, language: str) -> bytes:
        self.encoded[language] = encoded = encode({**self}, language)
        return encoded


def reusable(part: Part) -> Part:
    """A copy that is encoded once for each language and then reused, so nobody may change it."""
    return cast("Part", _Reusable(part))


def encode(value: object, language: str) -> bytes:
    encoded = orjson.dumps(value, _translator(language), _LEAVE_OURS_TO_US)
    # Copied, since what orjson returns keeps its whole buffer, which is ten times the size.
    return b"%b" % encoded


class FieldEncoder:
    """Encodes the views of one moment field by field, and what they share only once."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._done: dict[int, Field] = {}
        self._views: list[object] = []
        """So that no value is freed, and its id given to another."""

    def fields(self, view: Mapping[str, object]) -> dict[str, Field]:
        self._views.append(view)
        fields: dict[str, Any] = dict(
            zip(view, map(self._done.get, map(id, view.values())), strict=True)
        )
        for name in compress(view, map(not_, fields.values())):
            fields[name] = self._field(view[name])
        return fields

    def _field(self, value: Any) -> Field:
        language = self._language
        field: Field
        if type(value) is list and value and isinstance(value[0], dict):
            field = tuple(
                [
                    item.encoded.get(language) or item.encode(language)
                    if type(item) is _Reusable
                    else encode(item, language)
                    for item in value
                ]
            )
        elif type(value) is _Reusable:
            field = value.encoded.get(language) or value.encode(language)
        else:
            field = encode(value, language)
        self._done[id(value)] = field
        return field


def joined(field: Field) -> bytes:
    return field if isinstance(field, bytes) else b"[%b]" % b",".join(field)


@cache
def _translator(language: str) -> Callable[[Text | _Reusable], object]:
    say = catalogue(language).say

    def translate(part: Text | _Reusable) -> object:
        if isinstance(part, Text):
            return say(part)
        return orjson.Fragment(part.encoded.get(language) or part.encode(language))

    return translate
