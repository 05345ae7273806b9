"""Helpers for routes: the hub's services, the caller, reading a request and replying."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from flask import Response, abort, current_app, g, request

from companion.decks.library import Library
from companion.encoding import encode
from companion.i18n import SOURCE_LANGUAGE, Catalogue, _, catalogue, closest_language
from companion.refusal import invalid, read_json, read_object
from companion.tables.hub import Hub
from companion.tables.table import Table
from companion.web.access import Gatekeeper
from companion.web.addresses import HubLocation

MOST_TAGS = 10


@dataclass(frozen=True)
class Services:
    hub: Hub
    library: Library
    gatekeeper: Gatekeeper
    location: HubLocation
    start_afresh: Callable[[], None]
    """Reads everything from the store again, once a backup has been restored."""
    stop: Callable[[], None]


def services() -> Services:
    found: Services = current_app.extensions["companion"]
    return found


def caller() -> str:
    return request.remote_addr or ""


def bearer() -> str | None:
    return request.authorization.token if request.authorization else None


def enter(code: object, token: object) -> tuple[Table, str | None]:
    """The table stays in memory until the request ends, however slowly its body comes."""
    table, token_digest = services().gatekeeper.enter(caller(), code, token)
    g.setdefault("held", ExitStack()).enter_context(services().hub.holding(table))
    g.language = table.record.language
    return table, token_digest


def leave(_error: BaseException | None) -> None:
    """Let go of the tables that the request has entered."""
    if held := g.pop("held", None):
        held.close()


def request_catalogue() -> Catalogue:
    """The language that is asked for, or else the table's once one is entered, or the browser's."""
    asked = g.get("own_language") or own_language(request.args.get("language"))
    return catalogue(asked or g.get("language") or browser_language() or SOURCE_LANGUAGE)


def own_language(given: object) -> str | None:
    """What a client asks for. One that we lack is no error, and gets the table's."""
    return closest_language(given.split(",", MOST_TAGS)) if isinstance(given, str) else None


def browser_language() -> str | None:
    # Werkzeug's own `best_match` would take an exact `fr` before a preferred `en-GB`.
    return closest_language(tag for tag, weight in request.accept_languages if weight > 0)


def content() -> bytes:
    # A chunked body states no length, and would be cut short at the limit instead of refused.
    limit = request.max_content_length or 0
    request.max_content_length = limit + 1
    data = request.get_data()
    return data if len(data) <= limit else abort(413)


def json_content() -> bytes:
    return content() if request.is_json else b""


def body(*keys: str) -> dict[str, object]:
    return read_object(read_json(json_content()), keys)


def choice(name: str, values: Sequence[str]) -> str:
    """A value from the query string. The first is the default."""
    value = request.args.get(name, values[0])
    if value not in values:
        raise invalid(_("“{name}” must be one of: {values}.", name=name, values=", ".join(values)))
    return value


def whole_number(name: str) -> int | None:
    """From the query string."""
    given = request.args.get(name)
    if given is not None and not re.fullmatch("[0-9]{1,9}", given):
        raise invalid(_("“{name}” must be a whole number.", name=name))
    return None if given is None else int(given)


def paper() -> str:
    return choice("paper", ("a4", "letter"))


def reply(value: object, status: int = 200) -> Response:
    return Response(
        encode(value, request_catalogue().language), status, mimetype="application/json"
    )
