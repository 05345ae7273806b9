"""What is shown of a room: to anyone with its code, and on the owner's screen. None is secret."""

from typing_extensions import TypedDict

from companion.game import Game, Viewer
from companion.i18n import Text
from companion.pacing import in_turns
from companion.refusal import Refusal
from companion.rooms.plans import PlanView
from companion.rooms.room import Room, RoomTable
from companion.tables.overview import TableOverview, summary
from companion.tables.record import TableRecord
from companion.views import BannerView, SeatName, Words


class RoomTableSummary(TypedDict):
    code: str
    banner: BannerView
    status: str
    seats: list[SeatName]


class RoomSummary(TypedDict):
    code: str
    mode: str
    title: Text
    language: str
    tables: list[RoomTableSummary]


class RoomCrowning(TypedDict):
    title: Text
    text: Text
    winners: list[Words]


class RoomTableProgress(TableOverview):
    seats: list[SeatName]
    games: int
    blocker: Text | None
    on_break: bool
    crowning: RoomCrowning | None


class RoomProgress(TypedDict):
    code: str
    title: Text
    plan: PlanView
    tables: list[RoomTableProgress]


def room_summary(room: Room) -> RoomSummary:
    return {
        "code": room.code,
        "mode": room.plan.mode,
        "title": room.hub.modes[room.plan.mode].title,
        "language": room.plan.language,
        "tables": [
            {"code": t.code, "banner": t.banner, "status": t.row.status, "seats": _seats(t.record)}
            for t in room.tables()
        ],
    }


def room_progress(room: Room) -> RoomProgress:
    return {
        "code": room.code,
        "title": room.hub.modes[room.plan.mode].title,
        "plan": room.plan.view(),
        "tables": [_progress(room, table) for table in in_turns(room.tables())],
    }


def _seats(record: TableRecord | None) -> list[SeatName]:
    return [{"seat": seat.id, "name": seat.name} for seat in record.seats] if record else []


def _progress(room: Room, table: RoomTable) -> RoomTableProgress:
    hub, record = room.hub, table.record
    shown: RoomTableProgress = {
        **summary(hub.modes, table.row, hub.glance),
        "seats": _seats(record),
        "games": record.games if record else 0,
        "blocker": None,
        "on_break": bool(record and record.on_break),
        "crowning": None,
    }
    shown["banner"] = table.banner
    if record is None or shown["status"] == "damaged":
        return shown
    if record.in_lobby and record.seats:
        shown["blocker"] = hub.modes[record.mode].blocker(record.players(), record.options)
    # A table that has gone back to its lobby keeps its crowning until it starts again.
    if record.games and shown["status"] != "playing":
        shown["crowning"] = _crowning(_latest_game(room, record))
    return shown


def _latest_game(room: Room, record: TableRecord) -> Game | None:
    try:
        return room.hub.glance(record)
    except (ValueError, Refusal):
        return None


def _crowning(game: Game | None) -> RoomCrowning | None:
    if not (game and game.over):
        return None
    view = game.view(Viewer())
    if (result := view["result"]) is None:
        return None
    winners = [seat["name"] for seat in view["seats"] if seat["seat"] in result["winners"]]
    return {"title": result["title"], "text": result["text"], "winners": winners}
