"""Seating each arrival at the emptiest of a room's tables, and only once."""

from typing_extensions import TypedDict

from companion.i18n import _
from companion.refusal import Refusal, likeness, read_name
from companion.rooms.room import Room
from companion.tables import hosting, seating
from companion.tables.record import Seat, TableRecord
from companion.tables.tokens import digest, new_id


class Arrival(TypedDict):
    table: str
    seat: str
    token: str


def seated(room: Room, *tokens: str | None) -> Arrival | None:
    """Where one of these tokens already holds a seat."""
    for record in room.records():
        for token in filter(None, tokens):
            if seat := record.holder(digest(token)):
                return {"table": record.code, "seat": seat.id, "token": token}
    return None


def arrive(room: Room, given_name: object, token: str) -> Arrival:
    """Nothing here yields, so people who arrive together are seated one after another."""
    name = read_name(given_name)
    for code in _tables_for(room, name):
        try:
            table = room.hub.table(code)
        except Refusal:  # Its game is damaged.
            continue
        with table.changing() as session:
            seat = Seat(new_id(), name, digest(token), arms=0)
            sit(session.record, seat)
        return {"table": code, "seat": seat.id, "token": token}
    message = _("Every table in this room is full or locked. Please ask the organiser.")
    raise Refusal("room_full", message)


def sit(record: TableRecord, seat: Seat) -> None:
    """Seat someone who already has an id and a token."""
    assert record.room
    seating.add(record, seat)
    hosting.welcome(record, seat)
    for token_digest in (seat.token_digest, seat.device):
        record.room.moved.pop(token_digest, None)


def _tables_for(room: Room, name: str) -> list[str]:
    """The codes of those that could take this person, the best first."""
    tables = [(table.row.status, table.record) for table in room.tables() if table.record]
    under_way = any(status == "playing" for status, _record in tables)
    free = [(status, record) for status, record in tables if _has_a_seat(record)]
    fitting = [(status, record) for status, record in free if not _has_namesake(record, name)]
    if free and not fitting:
        message = _(
            "Every table with a free seat already has someone called {name}. "
            "Please add an initial or a nickname.",
            name=name,
        )
        raise Refusal("name_taken", message)

    def unfitness(table: tuple[str, TableRecord]) -> tuple[bool, bool, bool, int]:
        status, record = table
        # A latecomer is better off in a game that has begun than alone at a spare table.
        alone = under_way and not record.seats
        return status == "over", alone, status == "playing", len(record.seats)

    return [record.code for _status, record in sorted(fitting, key=unfitness)]


def _has_a_seat(record: TableRecord) -> bool:
    return not record.locked and len(record.seats) < seating.SEAT_LIMIT


def _has_namesake(record: TableRecord, name: str) -> bool:
    return any(likeness(seat.name) == likeness(name) for seat in record.seats)
