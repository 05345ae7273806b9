"""The table's part in the show: which TVs there are, the teach, and requests to the herald."""

from dataclasses import dataclass, fields

from companion.i18n import _
from companion.refusal import invalid, read_object
from companion.tables.client import Client
from companion.views import ShowView

# A cut of five seconds, and the time that a TV then takes to dial again.
TEACH_WAIT_SECONDS = 10


@dataclass(frozen=True)
class TvReport:
    """What a table screen says of itself."""

    staging: bool = False
    herald: bool = False
    telling: bool = False
    teaching: bool = False


def read_report(value: object) -> TvReport:
    given = read_object(value, tuple(field.name for field in fields(TvReport)))
    for key, flag in given.items():
        if not isinstance(flag, bool):
            raise invalid(_("“{key}” must be true or false.", key=key))
    return TvReport(**{key: bool(flag) for key, flag in given.items()})


class Show:
    """None of it is saved, so a restart plays nothing again."""

    def __init__(self) -> None:
        self._tvs: dict[Client, TvReport] = {}
        self.teaching = False
        self.teach_lapses_at: float | None = None
        """The teach has lost its TV, and ends then unless one takes it up."""
        self.readings = 0
        self.lost_tv = False
        """A TV has gone, and the others have yet to be told."""

    @property
    def has_tv(self) -> bool:
        return bool(self._tvs)

    @property
    def has_herald(self) -> bool:
        return any(tv.herald for tv in self._tvs.values())

    def hear(self, client: Client, report: TvReport) -> None:
        if self._tvs.get(client, report).teaching and not report.teaching:
            self.end_teach()
        elif report.teaching:
            self.teach_lapses_at = None
        self._tvs[client] = report

    def forget(self, client: Client, now: float) -> None:
        if self._tvs.pop(client, None):
            self.lost_tv = True
            if self.teaching and not any(tv.teaching for tv in self._tvs.values()):
                self.teach_lapses_at = now + TEACH_WAIT_SECONDS

    def end_teach(self) -> None:
        self.teaching, self.teach_lapses_at = False, None

    def due(self, now: float) -> float | None:
        return now if self.lost_tv else self.teach_lapses_at

    def tick(self, now: float) -> None:
        if self.teach_lapses_at is not None and self.teach_lapses_at <= now:
            self.end_teach()

    def view(self, *, familiar: bool) -> ShowView:
        return {
            "staging": any(tv.staging for tv in self._tvs.values()),
            "telling": any(tv.telling for tv in self._tvs.values()),
            "teaching": self.teaching,
            "familiar": familiar,
            "readings": self.readings,
        }
