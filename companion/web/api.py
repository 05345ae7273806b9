"""The HTTP interface, as docs/protocol.md lists it."""

from importlib.metadata import version

from flask import Blueprint, Response

from companion.i18n import SOURCE_LANGUAGE, _, language_name, languages
from companion.pacing import in_turns
from companion.refusal import invalid
from companion.tables import joining, lobby, petitions, seating
from companion.tables.table import Table
from companion.tables.unknown_tokens import wrong_token
from companion.views import TableSummary
from companion.web import invitations
from companion.web.compression import compressed
from companion.web.context import bearer, body, caller, enter, reply, request_catalogue, services

api = Blueprint("api", __name__)


@api.get("/healthz")
def health() -> Response:
    return reply({"version": version("companion")})


@api.get("/api/modes")
def list_modes() -> Response:
    modes = services().hub.modes.values()
    listed = [
        {"mode": mode.key, "title": mode.title, "blurb": mode.blurb, "suggested": mode.suggested}
        for mode in modes
    ]
    spoken = [{"language": code, "name": language_name(code)} for code in languages()]
    return reply({"modes": listed, "languages": spoken})


@api.post("/api/tables")
def create_table() -> Response:
    given = body("mode", "options", "language")
    options = {} if given.get("options") is None else given["options"]
    language = given.get("language", SOURCE_LANGUAGE)
    # A key from before a restart makes a table too, as a guest would.
    by_owner = services().gatekeeper.is_owner(bearer())
    table, token = services().hub.create(given.get("mode"), options, language, by_owner=by_owner)
    join_url = _join_url(services().location.addresses()[0].url, table)
    return reply({"code": table.record.code, "host_token": token, "join_url": join_url}, 201)


@api.get("/api/tables/<code>")
def describe_table(code: str) -> Response:
    table, _digest = enter(code, bearer())
    record = table.record
    summary: TableSummary = {
        "code": record.code,
        "mode": record.mode,
        "title": table.session.mode.title,
        "status": table.session.status,
        "language": record.language,
        "locked": record.locked,
        "full": len(record.seats) >= seating.SEAT_LIMIT,
        "seats": [{"seat": seat.id, "name": seat.name} for seat in record.seats],
    }
    return reply(summary)


@api.get("/api/tables/<code>/invitation")
def invitation(code: str) -> Response:
    if services().gatekeeper.is_owner(bearer()):
        table, trusted = services().hub.table(code), True
    else:
        table, token_digest = enter(code, bearer())
        # Anyone can make a table and be its host.
        trusted = table.viewer(token_digest).host and table.record.by_owner
    return reply(invitations.invitation(f"/join/{table.record.code}", with_wifi=trusted))


@api.get("/api/tables/<code>/rules")
@compressed
def rules(code: str) -> Response:
    table, _digest = enter(code, bearer())
    sections = [
        {"heading": heading, "entries": [vars(rule) for rule in entries]}
        for heading, entries in table.session.rulebook()
    ]
    return reply({"sections": sections})


@api.get("/api/tables/<code>/shelf")
@compressed
def shelf(code: str) -> Response:
    table, _digest = enter(code, bearer())
    return reply(
        {"boxes": list(in_turns(lobby.shelf(table.session, request_catalogue().language)))}
    )


@api.get("/api/tables/<code>/phrasebook")
@compressed
def phrasebook(code: str) -> Response:
    table, _digest = enter(code, bearer())
    game = table.session.game
    return reply(game.phrasebook() if game else {"names": []})


@api.post("/api/tables/<code>/seats")
def take_seat(code: str) -> Response:
    table, _digest = enter(code, bearer())
    given = body("name", "phoneless", "ticket")
    phoneless, ticket = _phoneless(given), given.get("ticket")
    if earlier := joining.seat_taken_with(table, ticket, bearer()):
        return reply(earlier)
    seated = joining.take_seat(
        table, given.get("name"), bearer(), phoneless=phoneless, ticket=ticket
    )
    return reply(seated, 201)


@api.post("/api/tables/<code>/seats/<seat>/petition")
def ask_for_seat(code: str, seat: str) -> Response:
    table, _digest = enter(code, bearer())
    phoneless = _phoneless(body("phoneless"))
    return reply(joining.ask_for_seat(table, seat, bearer(), caller(), phoneless=phoneless), 202)


@api.delete("/api/tables/<code>/seats/<seat>/petition")
def withdraw_petition(code: str, seat: str) -> Response:
    table, token_digest = _enter_with_token(code)
    joining.withdraw(table, seat, token_digest)
    return reply({})


@api.get("/api/tables/<code>/me")
def identify(code: str) -> Response:
    table, token_digest = _enter_with_token(code)
    if petition := table.record.petition(token_digest):
        why = petitions.why(table.session, petition)
        return reply({"seat": petition.seat, "host": False, "pending": True, "why": why})
    viewer = table.viewer(token_digest)
    return reply({"seat": viewer.seat, "host": viewer.host, "pending": False})


@api.get("/api/tables/<code>/countdown")
def countdown(code: str) -> Response:
    table, _digest = enter(code, bearer())
    return reply({"seconds": table.countdown()})


def _enter_with_token(code: str) -> tuple[Table, str]:
    table, token_digest = enter(code, bearer())
    if token_digest is None:
        raise wrong_token()
    return table, token_digest


def _phoneless(given: dict[str, object]) -> bool:
    if not isinstance(phoneless := given.get("phoneless", False), bool):
        raise invalid(_("“phoneless” must be true or false."))
    return phoneless


def _join_url(base: str, table: Table) -> str:
    return f"{base}/join/{table.record.code}"
