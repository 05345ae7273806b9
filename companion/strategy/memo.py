"""Most of a view is as it was before the move, and need not be put into words again."""

from collections.abc import Callable, Hashable

from companion.encoding import Shared
from companion.game import View
from companion.strategy.sitting import Sitting


class Memo:
    """Parts of one moment's views. The next moment inherits them, and keeps those that it uses."""

    def __init__(self, sitting: Sitting, earlier: "Memo | None" = None) -> None:
        self._sitting = sitting
        self._chairs = [(chair.seat, chair.name) for chair in sitting.chairs]
        self._parts: dict[Hashable, Shared] = {}
        self._inherited: dict[Hashable, Shared] = {}
        if earlier and earlier._chairs == self._chairs:
            self._inherited = earlier._parts

    def part(self, word: Callable[..., View], *facts: Hashable) -> Shared:
        """`word(sitting, *facts)`, which may read no more of the sitting than names and options."""
        key = word, facts
        part = self._parts.get(key) or self._inherited.get(key)
        self._parts[key] = part = part or Shared(word(self._sitting, *facts))
        return part
