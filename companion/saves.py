"""Versioned JSON: how a thing is saved, and how an older save is upgraded. See docs/saves.md."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

import orjson
from pydantic import TypeAdapter

T = TypeVar("T")
Upgrade = Callable[[dict[str, Any]], None]
"""Changes the JSON of one version, in place, into that of the next."""


class SaveFormat(Generic[T]):
    """`shape` has a `format` field, and must match this version's schema in docs/saves/."""

    def __init__(
        self,
        name: str,
        shape: type[T],
        upgrades: Sequence[Upgrade],
        *,
        omit_defaults: bool = False,
        exclude: Any = None,
    ) -> None:
        self.name, self.version = name, len(upgrades) + 1
        self.adapter = TypeAdapter(shape)
        self._upgrades = upgrades
        self._write = partial(
            self.adapter.dump_json, exclude_defaults=omit_defaults, exclude=exclude
        )

    def dump(self, value: T, context: object = None) -> str:
        return self._write(value, context=context).decode()

    def load(self, text: str, context: object = None) -> T:
        """Raises ValueError if the save is damaged, or of a newer version."""
        saved = orjson.loads(text)
        version = saved.get("format") if isinstance(saved, dict) else None
        if type(version) is not int or not 1 <= version <= self.version:
            raise ValueError(f"this {self.name} is not in a format from 1 to {self.version}")
        for upgrade in self._upgrades[version - 1 :]:
            try:
                upgrade(saved)
            except (AttributeError, KeyError, TypeError) as error:
                raise ValueError(f"this {self.name} is damaged, and cannot be upgraded") from error
            saved["format"] += 1
        return self.adapter.validate_python(saved, context=context)
