"""The taps that a table has lately taken, so that one which is sent again is not taken twice."""

from collections import deque

from companion.i18n import _
from companion.refusal import invalid

REMEMBERED = 256
LAST = 12
"""Only the last few before everyone left can still be waiting for an acknowledgement."""
NAME_LIMIT = 64


class Taps:
    """It is never saved and names nobody, since one of the taps may be on the X-card."""

    def __init__(self) -> None:
        self._taken: deque[str] = deque(maxlen=REMEMBERED)

    def __contains__(self, tap: str | None) -> bool:
        return tap is not None and tap in self._taken

    def note(self, tap: str | None) -> None:
        if tap is not None:
            self._taken.append(tap)

    def keep_only_the_last(self) -> None:
        self._taken = deque(list(self._taken)[-LAST:], maxlen=REMEMBERED)


def read_tap(value: object) -> str | None:
    if value is None or (isinstance(value, str) and 0 < len(value) <= NAME_LIMIT):
        return value
    raise invalid(_("“tap” must be a text of 1 to {limit} characters.", limit=NAME_LIMIT))
