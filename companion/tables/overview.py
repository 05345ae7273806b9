"""The owner's list of tables. Looking opens none of them, which would wake its bots."""

from collections.abc import Callable, Mapping
from typing import Literal, cast

from typing_extensions import TypedDict

from companion.game import Game, Mode, Progress
from companion.i18n import Text, _
from companion.tables import banners, petitions
from companion.tables.record import TableRecord
from companion.tables.saves import TABLE
from companion.tables.store import TableRow
from companion.views import BannerView, TableStatus, Words

PAGE_SIZE = 100

_STAGES = {"lobby": _("In the lobby"), "over": _("Finished"), "damaged": _("Damaged")}


class SeatRequest(TypedDict):
    seat: str
    pin: str
    text: Text
    approved: bool


class TableOverview(TypedDict):
    code: str
    mode: str | None
    title: Words
    status: TableStatus | Literal["damaged"]
    players: list[str]
    stage: Text
    minutes_left: int | None
    calling: bool
    petitions: list[SeatRequest]
    updated: float
    banner: BannerView | None


def summary(
    modes: Mapping[str, Mode], row: TableRow, glance: Callable[[TableRecord], Game]
) -> TableOverview:
    try:
        record = TABLE.load(row.party)
        mode, playing = modes[record.mode], row.status == "playing"
        progress = glance(record).progress() if playing else Progress(_STAGES[row.status])
    except Exception:
        return _damaged(row)
    return {
        "code": row.code,
        "mode": record.mode,
        "title": mode.title,
        "status": cast("TableStatus", row.status),
        "players": [seat.name for seat in record.seats],
        "stage": progress.stage,
        "minutes_left": progress.minutes_left,
        "calling": record.calling,
        "petitions": [
            {"seat": p.seat, "pin": p.pin, "text": petitions.text(seat, p), "approved": p.approved}
            for p, seat in petitions.for_seats(record)
        ],
        "updated": row.updated,
        "banner": banners.view(record.room.number) if record.room else None,
    }


def _damaged(row: TableRow) -> TableOverview:
    return {
        "code": row.code,
        "mode": None,
        "title": "",
        "status": "damaged",
        "players": [],
        "stage": _STAGES["damaged"],
        "minutes_left": None,
        "calling": False,
        "petitions": [],
        "banner": None,
        "updated": row.updated,
    }
