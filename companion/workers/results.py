"""Making equal things once: callers share a result while it is made, and for a moment after."""

from collections.abc import Callable, Hashable
from typing import cast
from weakref import WeakValueDictionary

import gevent
from gevent.event import AsyncResult

KEPT_SECONDS = 60
KEPT_BYTES = 32 * 1024 * 1024
KEPT_RESULTS = 1000


class Results:
    """Every owner's shelf, within one limit on memory."""

    def __init__(self) -> None:
        self._shelves: WeakValueDictionary[str, Shelf] = WeakValueDictionary()
        # The oldest first.
        self._kept: dict[tuple[Shelf, Hashable], tuple[bytes, gevent.Greenlet[..., None]]] = {}
        self._bytes = 0

    def shelf(self, owner: str) -> "Shelf":
        return self._shelves.setdefault(owner, Shelf(self))

    def forget(self, owner: str) -> None:
        """Drop what was made for `owner`, and keep nothing that is being made."""
        if shelf := self._shelves.pop(owner, None):
            shelf.forgotten = True
            for place in [place for place in self._kept if place[0] is shelf]:
                self._drop(place)

    def forget_all(self) -> None:
        for owner in list(self._shelves):
            self.forget(owner)

    def _find(self, place: tuple["Shelf", Hashable]) -> bytes | None:
        return self._kept[place][0] if place in self._kept else None

    def _keep(self, place: tuple["Shelf", Hashable], result: bytes, seconds: float) -> None:
        self._drop(place)
        self._kept[place] = result, gevent.spawn_later(seconds, self._drop, place)
        self._bytes += len(result)
        while self._bytes > KEPT_BYTES or len(self._kept) > KEPT_RESULTS:
            self._drop(next(iter(self._kept)))

    def _drop(self, place: tuple["Shelf", Hashable]) -> None:
        if kept := self._kept.pop(place, None):
            result, expiry = kept
            self._bytes -= len(result)
            expiry.kill(block=False)


class Shelf:
    """One owner's results, until they are forgotten. The owner then gets a new shelf."""

    def __init__(self, results: Results) -> None:
        self.forgotten = False
        self._results = results
        self._making: dict[Hashable, AsyncResult[bytes]] = {}

    def once(self, key: Hashable, make: Callable[[], bytes], linger: float = 0) -> bytes:
        """`key` must hold all that the result depends on, above all who may see it.

        With `linger`, the result is kept for so many seconds after its last use.
        """
        if (kept := self._results._find((self, key))) is not None:
            if linger:
                self._results._keep((self, key), kept, linger)
            return kept
        if key in self._making:
            return cast("bytes", self._making[key].get())
        making = self._making[key] = AsyncResult()
        try:
            result = make()
        except BaseException as error:
            making.set_exception(error)
            raise
        finally:
            del self._making[key]
        making.set(result)
        if not self.forgotten:
            self._results._keep((self, key), result, linger or KEPT_SECONDS)
        return result
