"""How a device comes by a seat: taking a new one, or asking for one that has a holder.

`carried` is the token that came with a request, by which the table knows the device.
A request that is sent again with its `ticket` gets the same answer.
"""

from companion.i18n import _
from companion.refusal import Refusal, invalid
from companion.tables import hosting, petitions, seating, sharing
from companion.tables.record import PETITION_SECONDS, Petition
from companion.tables.table import Table
from companion.tables.tickets import token_for
from companion.tables.tokens import digest, new_pin, new_token
from companion.tables.unknown_tokens import moved_away


def take_seat(
    table: Table,
    name: object,
    carried: str | None,
    *,
    phoneless: bool = False,
    ticket: object = None,
) -> dict[str, str]:
    if carried and table.session.audience.holder(digest(carried)):
        # It says nothing of a device, and must not become a screen's.
        carried = None
    asker = digest(carried) if carried else None
    invited = table.viewer(asker).host
    screen, told = _screen_for(table, carried, phoneless, ticket)
    with table.changing() as session:
        # Its twin may have been seated while this request waited for the table.
        if earlier := seat_taken_with(table, ticket, carried):
            return earlier
        record = session.record
        token = token_for(ticket, record.code, "seat")
        seat_id, _token = seating.join(record, name, invited=invited, token=token)
        seat = record.seats[-1]
        if screen:
            sharing.place(record, seat, asker, screen, phoneless)
        hosting.welcome(record, seat)
    return {"seat": seat_id, "token": token, **told}


def seat_taken_with(table: Table, ticket: object, carried: str | None) -> dict[str, str] | None:
    """What `take_seat` answered, if this ticket's token still holds a seat."""
    record = table.record
    token = token_for(ticket, record.code, "seat")
    if (seat := record.holder(digest(token))) is None:
        if forwarded := moved_away(record, digest(token)):
            raise forwarded
        return None
    screen = token_for(ticket, record.code, "screen") if seat.phoneless else carried
    told = {"screen_token": screen} if screen and digest(screen) == seat.screen else {}
    return {"seat": seat.id, "token": token, **told}


def audience_joined_with(table: Table, ticket: object) -> str | None:
    """What `join_audience` answered, if that token is still a member's, or has become a seat's."""
    token = token_for(ticket, table.record.code, "audience")
    return token if table.knows(digest(token)) else None


def join_audience(table: Table, name: object, asker: str | None, ticket: object = None) -> str:
    """Return the new member's token."""
    seating.check_unlocked(table.record, invited=table.viewer(asker).host)
    token = token_for(ticket, table.record.code, "audience")
    table.session.audience.join(name, token)
    table.save_audience()
    if len(table.session.audience) == 1:
        # The host has new moves.
        table.refresh()
    return token


def ask_for_seat(
    table: Table, seat_id: str, carried: str | None, address: str, *, phoneless: bool = False
) -> dict[str, str]:
    """Return the token that will be the seat's, and a pin by which the table knows the device."""
    # All is checked beforehand, since a change that fails has to read the whole table again.
    record = table.record
    if (seat := record.seat(seat_id)) is None:
        raise Refusal("not_found", _("There is no such seat at this table."))
    if carried and not record.viewer(digest(carried)):
        carried = None
    asker = digest(carried) if carried else None
    if record.device(asker) == seat.device:
        raise invalid(_("{name} already plays on this screen.", name=seat.name))
    table.petition_limits.check(record, address)
    screen, told = _screen_for(table, carried, phoneless)
    token, pin = new_token(), new_pin([petition.pin for petition in record.petitions])
    with table.changing() as session:
        record = session.record
        record.petitions.append(
            Petition(
                "seat",
                seat_id,
                pin,
                expires_at=record.clock + PETITION_SECONDS,
                token_digest=digest(token),
                arrivals=record.arrivals,
                made_by=asker,
                phoneless=phoneless,
                screen=screen,
            )
        )
        table.petition_limits.note(address, digest(token))
    return {"token": token, "pin": pin, **told}


def withdraw(table: Table, seat_id: str, token_digest: str) -> None:
    petition = table.record.petition(token_digest)
    if petition is None or petition.seat != seat_id:
        raise _answered()
    with table.changing() as session:
        session.record.petitions.remove(petition)


def approve(table: Table, seat_id: str, pin: object) -> bool:
    """The hub's owner agrees, as a host would. Return whether the request still has to wait."""
    for petition, seat in petitions.for_seats(table.record):
        if (seat.id, petition.pin) == (seat_id, pin):
            with table.changing():
                petition.approved = True
            return petition in table.record.petitions
    raise _answered()


def _answered() -> Refusal:
    return Refusal("stale", _("That request is no longer open."))


def _screen_for(
    table: Table, carried: str | None, phoneless: bool, ticket: object = None
) -> tuple[str | None, dict[str, str]]:
    """The seat's `screen`, and the token of it if the device has to be told."""
    record, asker = table.record, digest(carried) if carried else None
    if record.facilitator(asker):
        raise invalid(_("A facilitator’s console takes no seat."))
    owner = record.holder(asker)
    if not phoneless:
        # A TV is showing the table when it seats someone. The phone that made the table is not.
        if not carried or owner or asker in table.session.presence.tokens:
            return None, {}
        taken = any(not seat.phoneless for seat in record.seats_on(asker))
        return (None, {}) if taken else (asker, {"screen_token": carried})
    if screen := (owner.screen if owner else asker):
        return screen, {}
    token = token_for(ticket, record.code, "screen")
    return digest(token), {"screen_token": token}
