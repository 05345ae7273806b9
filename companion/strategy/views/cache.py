"""A cache of the parts of views that a move has left as they were, which is most of them."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

from companion.encoding import reusable
from companion.strategy.session.session import Session

Part = TypeVar("Part", bound=Mapping[str, object])


class Versions(dict[tuple[Hashable, ...], Part]):
    """One part as it looks to different viewers. Each version is made when it is first wanted."""

    def __init__(self, common: Part, make: Callable[..., Part]) -> None:
        self.common, self._make = common, make

    def __missing__(self, facts: tuple[Hashable, ...]) -> Part:
        version = self[facts] = reusable(self._make(self.common, *facts))
        return version


class ViewCache:
    """Holds one moment's parts. The next moment inherits them, and keeps those that it uses."""

    def __init__(self, session: Session, earlier: "ViewCache | None" = None) -> None:
        self._session = session
        self._names = [(occupant.seat, occupant.name) for occupant in session.occupants]
        self._parts: dict[Hashable, Any] = {}
        self._inherited: dict[Hashable, Any] = {}
        if earlier and earlier._names == self._names:
            self._inherited = earlier._parts

    def part(self, build: Callable[..., Part], *facts: Hashable) -> Part:
        """`build(session, *facts)`, which may read only the session's names and options."""
        key = build, facts
        part: Part | None = self._inherited.get(key) or self._parts.get(key)
        self._parts[key] = part = part or reusable(build(self._session, *facts))
        return part

    def steady(self, key: Hashable, fresh: Part) -> Part:
        """The earlier part if it is the same, and so already encoded. `fresh` must share no list
        or dict with the game, or it would change along with it."""
        part: Part | None = self._parts.get(key) or self._inherited.get(key)
        self._parts[key] = part = part if part and part == fresh else reusable(fresh)
        return part

    def versions(self, key: Hashable, fresh: Part, make: Callable[..., Part]) -> Versions[Part]:
        """Like `steady`, for a part that `make(fresh, *facts)` adapts to each viewer."""
        kept: Versions[Part] | None = self._inherited.get(key)
        if kept is None or kept.common != fresh:
            kept = Versions(fresh, make)
        self._parts[key] = kept
        return kept

    def settle(self) -> None:
        """Let go of what this moment has not used."""
        self._inherited = {}
