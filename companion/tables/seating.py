"""Sitting down, stepping out and leaving."""

import secrets
from collections.abc import Iterator
from functools import partial

from companion.game import Move, Viewer
from companion.i18n import _
from companion.refusal import Refusal, invalid, likeness, read_name
from companion.tables import hosting, sharing
from companion.tables.record import Seat, TableRecord
from companion.tables.session import TableSession
from companion.tables.tokens import digest, new_id, new_token

SEAT_LIMIT = 10
SCREEN_LIMIT = 20


def join(
    record: TableRecord, given_name: object, *, invited: bool, token: str | None = None
) -> tuple[str, str]:
    """Seat a newcomer, and return their seat and its token."""
    name = _free_name(record, given_name)
    check_unlocked(record, invited=invited)
    if len(record.seats) >= SEAT_LIMIT:
        raise Refusal(
            "table_full", _("This table is full: it has {limit} seats.", limit=SEAT_LIMIT)
        )
    token = token or new_token()
    seat = Seat(new_id(), name, digest(token), arms=0)
    add(record, seat)
    return seat.id, token


def check_unlocked(record: TableRecord, *, invited: bool) -> None:
    if record.locked and not invited:
        raise Refusal("locked", _("This table is locked. Ask the host to unlock it."))


def add(record: TableRecord, seat: Seat) -> None:
    """Give a newcomer their arms, and their place in the order of arrival."""
    free_arms = set(range(SEAT_LIMIT)) - {other.arms for other in record.seats}
    seat.arms = secrets.choice(sorted(free_arms))
    seat.arrival, seat.newcomer = record.arrivals, True
    record.arrivals += 1
    record.seats.append(seat)
    record.host_seat = record.host_seat or seat.id


def add_screen(record: TableRecord) -> str:
    """Return a new host token. The table's first one always stays good."""
    token = new_token()
    record.screen_digests.append(digest(token))
    if len(record.screen_digests) > SCREEN_LIMIT:
        del record.screen_digests[1]
    return token


def moves(session: TableSession, viewer: Viewer) -> Iterator[Move]:
    record = session.record
    if own := record.seat(viewer.seat):
        if own.away:
            yield Move("come_back", _("I’m back"), partial(_set_away, own, False))
        else:
            yield Move("step_out", _("Step out for a while"), partial(_set_away, own, True))
        yield Move("rename", _("Change my name"), partial(_rename, record, own), takes="text")
        yield Move("leave", _("Leave the table"), partial(remove, record, own))
    if viewer.host:
        yield from _host_moves(session, viewer)


def _host_moves(session: TableSession, viewer: Viewer) -> Iterator[Move]:
    record, tool = session.record, partial(Move, host=True)
    if record.locked:
        yield tool("unlock", _("Unlock the table"), partial(_set_locked, record, False))
    else:
        yield tool("lock", _("Lock the table"), partial(_set_locked, record, True))
    if len(record.seats) > 1:
        yield tool("arrange", _("Arrange the seats"), partial(_arrange, record), takes="seats")
    for seat in record.seats:
        if seat.id == viewer.seat:
            continue
        name, on_seat = seat.name, partial(tool, about={"target": seat.id})
        senior = hosting.outranks(record, seat, viewer)
        protected = senior and session.presence.has(seat)
        if seat.away and not seat.screenless:
            back = partial(_set_away, seat, False)
            yield on_seat("mark_back", _("Mark {name} as back", name=name), back)
        elif not seat.away and not protected:
            away = partial(_set_away, seat, True)
            yield on_seat("mark_away", _("Mark {name} as away", name=name), away)
        if seat.id != record.host_seat and hosting.may_host(session, seat):
            promote = partial(hosting.hand_over, record, viewer, seat)
            yield on_seat("give_host", _("Make {name} the host", name=name), promote)
        # In a game, a removed player's hand goes to a bot, whose seat the host can give away.
        if not protected and (record.in_lobby or not senior):
            expel = partial(_expel, record, seat, viewer)
            yield on_seat("remove", _("Remove {name}", name=name), expel)


def _free_name(record: TableRecord, given: object, own: Seat | None = None) -> str:
    name = read_name(given)
    for seat in record.seats:
        if seat is not own and likeness(seat.name) == likeness(name):
            message = _(
                "{name} is already at this table. If that is you, ask for your seat back; "
                "if not, pick another name.",
                name=seat.name,
            )
            raise Refusal("name_taken", message, seat=seat.id)
    return name


def _rename(record: TableRecord, seat: Seat, value: object) -> None:
    seat.name = _free_name(record, value, seat)


def _set_away(seat: Seat, away: bool) -> None:
    seat.away, seat.excused = away, False


def _set_locked(record: TableRecord, locked: bool) -> None:
    record.locked = locked


def _arrange(record: TableRecord, order: object) -> None:
    ids = sorted(seat.id for seat in record.seats)
    if not isinstance(order, list) or sorted(map(str, order)) != ids:
        raise invalid(_("The new order must name every seat once."))
    record.seats.sort(key=lambda seat: list(map(str, order)).index(seat.id))


def _expel(record: TableRecord, seat: Seat, host: Viewer) -> None:
    """They must not keep the host's moves through a console that they handed out."""
    record.facilitators[:] = [
        each for each in record.facilitators if each.sponsor != seat.id or each.viewer == host
    ]
    remove(record, seat)


def remove(record: TableRecord, seat: Seat) -> None:
    for guest in sharing.release_guests(record, seat):
        sharing.excuse(guest)
    record.seats.remove(seat)
    record.petitions = [petition for petition in record.petitions if petition.seat != seat.id]
    record.messages = [message for message in record.messages if message.seat != seat.id]
    for options in (record.options, *record.other_options.values()):
        options.update({key: None for key, value in options.items() if value == seat.id})
