"""What a table holds in memory alone, and takes up again when it wakes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from companion.tables.petition_limits import PetitionLimits
from companion.tables.presence import Presence
from companion.tables.record import TableRecord
from companion.tables.show import Show
from companion.tables.taps import Taps


@dataclass(slots=True)
class Unsaved:
    """It outlives its `Table`, and so must be small."""

    clock_origin: float
    """What the hub's clock read when the table's would have read 0."""
    presence: Presence
    petition_limits: PetitionLimits
    show: Show = field(default_factory=Show)
    taps: Taps = field(default_factory=Taps)

    @classmethod
    def afresh(cls, record: TableRecord, now: float, clock: Callable[[], float]) -> "Unsaved":
        """For a table that the hub knows only from the disk, and whose own clock reads `now`."""
        return cls(clock() - now, Presence(record, now), PetitionLimits(clock))

    def shrink(self) -> None:
        """For a table that is being put away, where nothing waits on who has come or gone."""
        self.presence.mark_settled()
        self.taps.keep_only_the_last()
