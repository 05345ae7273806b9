"""JSON for clients, with every sentence in it translated."""

from collections.abc import Callable
from functools import cache

import orjson

from companion.i18n import Text, catalogue

_LEAVE_OURS_TO_US = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_PASSTHROUGH_SUBCLASS


class Shared(dict[str, object]):
    """A part of many views. It is encoded once for each language, so nobody may change it."""

    __slots__ = ("encoded",)

    def __init__(self, fields: dict[str, object]) -> None:
        super().__init__(fields)
        self.encoded: dict[str, orjson.Fragment] = {}


def encode(value: object, language: str) -> bytes:
    # Copied, since what orjson returns keeps its whole buffer, which is ten times the size.
    return bytes(memoryview(orjson.dumps(value, _translator(language), _LEAVE_OURS_TO_US)))


@cache
def _translator(language: str) -> Callable[[Text | Shared], object]:
    say = catalogue(language).say

    def translate(part: Text | Shared) -> object:
        if isinstance(part, Text):
            return say(part)
        if language not in part.encoded:
            part.encoded[language] = orjson.Fragment(encode({**part}, language))
        return part.encoded[language]

    return translate
