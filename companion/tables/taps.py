"""The taps that a table has lately taken, so that one which is sent again is not taken twice."""

from collections.abc import Callable

from gevent.event import Event

from companion.i18n import _
from companion.refusal import invalid

REMEMBERED = 256
LAST = 12
"""Only the last few before everyone left can still be waiting for an acknowledgement."""
NAME_LIMIT = 64


class Taps:
    """It is never saved and names nobody, since one of the taps may be on the X-card."""

    def __init__(self) -> None:
        self._taken: dict[str, None] = {}
        self._under_way: dict[str, Event] = {}

    def once(self, tap: str | None, take: Callable[[], None]) -> None:
        """A tap that is refused is not remembered."""
        if tap is None:
            take()
            return
        while earlier := self._under_way.get(tap):
            earlier.wait()
        if tap in self._taken:
            return
        self._under_way[tap] = Event()
        try:
            take()
        finally:
            self._under_way.pop(tap).set()
        self._taken[tap] = None
        if len(self._taken) > REMEMBERED:
            del self._taken[next(iter(self._taken))]

    def keep_only_the_last(self) -> None:
        self._taken = dict.fromkeys(list(self._taken)[-LAST:])


def read_tap(value: object) -> str | None:
    if value is None or (isinstance(value, str) and 0 < len(value) <= NAME_LIMIT):
        return value
    raise invalid(_("“tap” must be a text of 1 to {limit} characters.", limit=NAME_LIMIT))
