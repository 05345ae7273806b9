"""Which tables are in memory, and putting away those that nobody is at."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from companion.pacing import in_turns
from companion.tables.table import Table
from companion.tables.unsaved import Unsaved

UNUSED_SECONDS = 15
UNUSED_TABLES = 20
"""Past these, one is put away early for each that opens, since Python seldom gives memory back."""
REMEMBERED_SECONDS = 24 * 60 * 60
"""After so long away, a table wakes as it would after a restart."""


class _Away(NamedTuple):
    since: float
    unsaved: Unsaved
    ticking: bool
    """Its game was waiting for some moment, so a restart must not turn its clock back."""


class Cupboard:
    """A table that is put away is closed, so no two that share a code can ever both be changed."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.open: dict[str, Table] = {}
        self._clock = clock
        self._used_at: dict[str, float] = {}
        self._holders: Counter[Table] = Counter()
        self._away: dict[str, _Away] = {}

    def add(self, table: Table) -> None:
        if len(self.open) >= UNUSED_TABLES:
            unused = [code for code in self.open if self._is_unused(code)]
            if len(unused) >= UNUSED_TABLES:
                self._put_away(min(unused, key=self._used_at.__getitem__))
        code = table.record.code
        self._away.pop(code, None)
        self.open[code], self._used_at[code] = table, self._clock()

    def use(self, code: str) -> Table:
        self._used_at[code] = self._clock()
        return self.open[code]

    @contextmanager
    def holding(self, table: Table) -> Iterator[None]:
        self._holders[table] += 1
        try:
            yield
        finally:
            self._holders[table] -= 1
            if not self._holders[table]:
                del self._holders[table]

    def remove(self, code: str) -> Table | None:
        self._away.pop(code, None)
        self._used_at.pop(code, None)
        return self.open.pop(code, None)

    def unsaved(self, code: str) -> Unsaved | None:
        """Of a table that is put away."""
        return self._away[code].unsaved if code in self._away else None

    def ticking_clocks(self) -> dict[str, float]:
        """Of the tables that are put away, by code."""
        now, away = self._clock(), self._away.items()
        return {code: now - each.unsaved.clock_origin for code, each in away if each.ticking}

    def put_away_unused(self) -> None:
        for code in in_turns(list(self.open)):
            if code not in self.open:
                continue
            if not self._is_unused(code):
                self.use(code)
            elif self._clock() - self._used_at[code] >= UNUSED_SECONDS:
                self._put_away(code)

    def forget_the_long_gone(self) -> None:
        earliest = self._clock() - REMEMBERED_SECONDS
        self._away = {code: each for code, each in self._away.items() if each.since > earliest}

    def _is_unused(self, code: str) -> bool:
        table = self.open[code]
        return table not in self._holders and table.idle

    def _put_away(self, code: str) -> None:
        table = self.open.pop(code)
        del self._used_at[code]
        table.close(for_good=False)
        table.unsaved.shrink()
        self._away[code] = _Away(self._clock(), table.unsaved, table.ticking)
