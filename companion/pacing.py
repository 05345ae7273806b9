"""Sharing out the hub's one thread, so that no client's work holds up another table's moves."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import gevent
from gevent.lock import Semaphore

T = TypeVar("T")

SHARE = 0.02
"""Of the hub's time: what one connection may take in the long run."""
RESERVE_SECONDS = 0.15
"""What it may take at once, before it is held to its share."""
SLICE_SECONDS = 0.0005
"""After this much work in a row, the others go first."""
BRIEF_WEIGHT = 0.2
"""Work that fits in a slice delays nobody by much, and counts for this much of its time."""
PLAY_WEIGHT = 0.05
"""A move that is made counts for this much."""

# One message cannot use up the reserve, even one that loads a table or a language.
_DEAREST_SECONDS = RESERVE_SECONDS / 3
_LONGEST_WAIT_SECONDS = 0.02

# A client should not pay for the laptop's other programs. But Windows counts in steps of 16 ms.
_work_clock = time.perf_counter if sys.platform == "win32" else time.thread_time
_queue = Semaphore()


def give_way() -> None:
    """Wait until the hub has nothing else to do, or for a moment if it always has.

    Callers go on one at a time, so a move waits for one of them at most, however many there are.
    """
    # `sleep(0)` would not do: it lets no socket be read.
    with _queue:
        gevent.with_timeout(_LONGEST_WAIT_SECONDS, gevent.idle, timeout_value=None)


def in_turns(items: Iterable[T]) -> Iterator[T]:
    """For a long loop. Anything may change between two items."""
    since = time.perf_counter()
    for item in items:
        if time.perf_counter() - since > SLICE_SECONDS:
            give_way()
            since = time.perf_counter()
        yield item


class Pace:
    """One connection's account of the hub's time. When it is overdrawn, the connection waits."""

    def __init__(self, reserve: float = RESERVE_SECONDS) -> None:
        self._reserve = reserve
        self._repaid_at = self._worked_at = time.perf_counter()
        self._in_a_row, self._played, self._has_just_moved = 0.0, False, False

    @contextmanager
    def turn(self, *, may_move: bool = False) -> Iterator[None]:
        """Wait if need be, and then count the time that the block takes.

        Others go between two moves, but not between a move and the heartbeat that follows it.
        """
        self.wait(may_move=may_move)
        start = _work_clock()
        try:
            yield
        finally:
            self.charge(_work_clock() - start)

    def played(self) -> None:
        """The turn that is ending made a move, which is what the hub is for."""
        self._played = True

    def wait(self, *, may_move: bool = False) -> None:
        if time.perf_counter() - self._worked_at > 2 * SLICE_SECONDS:
            self._in_a_row, self._has_just_moved = 0, False
        overdrawn = False
        while (rest := self._repaid_at - time.perf_counter() - self._reserve / SHARE) > 0:
            # Windows has no shorter timer.
            gevent.sleep(max(rest, 0.001))
            overdrawn = True
        if overdrawn or self._in_a_row > SLICE_SECONDS or (may_move and self._has_just_moved):
            give_way()
            self._in_a_row, self._has_just_moved = 0, False

    def charge(self, seconds: float) -> None:
        cost = min(seconds, _DEAREST_SECONDS)
        if self._played:
            cost *= PLAY_WEIGHT
            self._played, self._has_just_moved = False, True
        else:
            self._in_a_row += seconds
            cost -= (1 - BRIEF_WEIGHT) * min(cost, SLICE_SECONDS)
        self._worked_at = time.perf_counter()
        self._repaid_at = max(self._repaid_at, self._worked_at) + cost / SHARE
