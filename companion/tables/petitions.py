"""Asking the table for a lost seat, or for the host's role."""

import secrets
from collections.abc import Iterator
from functools import partial

from companion.game import Move, View, Viewer
from companion.i18n import _
from companion.refusal import Refusal
from companion.tables.party import Party, Petition, Seat
from companion.tables.seating import make_host
from companion.tables.tokens import digest, new_token

HOST_ANSWER_SECONDS = 20


def ask_for_seat(party: Party, seat_id: str) -> tuple[str, str]:
    """Return the token that will be the seat's, and a pin by which the table knows the phone."""
    if party.seat(seat_id) is None:
        raise Refusal("not_found", _("There is no such seat at this table."))
    token, pin = new_token(), _new_pin(party)
    party.petitions = [p for p in party.petitions if (p.wants, p.seat) != ("seat", seat_id)]
    party.petitions.append(Petition("seat", seat_id, pin, token_digest=digest(token)))
    return token, pin


def due(party: Party) -> float | None:
    return min((p.granted_at for p in party.petitions if p.granted_at is not None), default=None)


def tick(party: Party) -> None:
    for petition in list(party.petitions):
        if petition.granted_at is not None and petition.granted_at <= party.clock:
            _grant(party, petition)


def carry_on(party: Party) -> None:
    """Run after every change, since stepping out or leaving can make a majority too."""
    for petition in list(party.petitions):
        if _is_carried(party, petition):
            _grant(party, petition)


def moves(party: Party, viewer: Viewer) -> Iterator[Move]:
    own = party.seat(viewer.seat)
    if own and not viewer.host and due(party) is None:
        yield Move("take_host", _("Take over as host"), partial(_ask_to_host, party, own))
    for petition in party.petitions:
        answer = partial(Move, about={"pin": petition.pin, "target": petition.seat})
        for_seat = petition.wants == "seat"
        if viewer.host or (for_seat and viewer.seat == petition.seat):
            yield answer("agree", _("Agree"), partial(_grant, party, petition))
            yield answer("refuse", _("Refuse"), partial(party.petitions.remove, petition))
        elif own and for_seat and not own.away and own.id not in petition.agreed:
            yield answer("agree", _("Agree"), partial(petition.agreed.append, own.id))


def view(party: Party) -> list[View]:
    names = {seat.id: seat.name for seat in party.seats}
    return [
        {
            "wants": p.wants,
            "seat": p.seat,
            "pin": p.pin,
            "text": _(
                "A phone showing {pin} asks for {name}’s seat.", pin=p.pin, name=names[p.seat]
            )
            if p.wants == "seat"
            else _("{name} takes over as host, unless the host refuses.", name=names[p.seat]),
        }
        for p in party.petitions
    ]


def _new_pin(party: Party) -> str:
    taken = {petition.pin for petition in party.petitions}
    return secrets.choice([pin for pin in map(str, range(100, 1000)) if pin not in taken])


def _ask_to_host(party: Party, seat: Seat) -> None:
    host = party.seat(party.host_seat)
    if host is None or host.away:
        make_host(party, seat.id)
    else:
        deadline = party.clock + HOST_ANSWER_SECONDS
        party.petitions.append(Petition("host", seat.id, _new_pin(party), granted_at=deadline))


def _is_carried(party: Party, petition: Petition) -> bool:
    others = [seat.id for seat in party.seats if seat.id != petition.seat and not seat.away]
    return 2 * sum(other in petition.agreed for other in others) > len(others)


def _grant(party: Party, petition: Petition) -> None:
    party.petitions.remove(petition)
    seat = party.seat(petition.seat)
    if seat and petition.token_digest:
        seat.token_digest, seat.away = petition.token_digest, False
    else:
        make_host(party, petition.seat)
