"""JSON for clients, with every sentence in it translated."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import compress
from operator import not_
from typing import Any, TypeVar, cast

import orjson

from companion.i18n import Text, catalogue

_LEAVE_OURS_TO_US = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_PASSTHROUGH_SUBCLASS
_WORDLESS = {str, int, bool, type(None)}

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

    def __init__(self) -> None:
        self._done: dict[str, dict[int, Field]] = {}
        """By language, and then by the value's id."""
        self._wordless: dict[int, Field] = {}
        """Those that are the same in every language."""
        self._views: list[object] = []
        """So that no value is freed, and its id given to another."""

    def fields(self, view: Mapping[str, object], language: str) -> dict[str, Field]:
        self._views.append(view)
        done = self._done[language] = self._done.get(language) or self._wordless.copy()
        # Most are done already, and are picked out without a loop in Python.
        fields: dict[str, Any] = dict(zip(view, map(done.get, map(id, view.values())), strict=True))
        for name in compress(view, map(not_, fields.values())):
            value = view[name]
            fields[name] = done[id(value)] = field = _field(value, language)
            if type(value) in _WORDLESS:
                self._wordless[id(value)] = field
        return fields


def _field(value: Any, language: str) -> Field:
    if type(value) is list and value and isinstance(value[0], dict):
        items = [
            item.encoded.get(language) or item.encode(language)
            if type(item) is _Reusable
            else encode(item, language)
            for item in value
        ]
        return tuple(items)
    if type(value) is _Reusable:
        return value.encoded.get(language) or value.encode(language)
    return encode(value, language)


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
