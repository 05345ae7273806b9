"""The routes of a table's audience: joining it, and the host's look at what it has typed."""

from flask import Blueprint, Response

from companion.i18n import _
from companion.refusal import Refusal
from companion.tables import joining, moderation
from companion.web.context import bearer, body, enter, reply

audience = Blueprint("audience", __name__, url_prefix="/api/tables/<code>/audience")


@audience.post("")
def join(code: str) -> Response:
    table, token_digest = enter(code, bearer())
    given = body("name", "ticket")
    if earlier := joining.audience_joined_with(table, given.get("ticket")):
        return reply({"token": earlier})
    token = joining.join_audience(table, given.get("name"), token_digest, given.get("ticket"))
    return reply({"token": token}, 201)


@audience.get("")
def roll(code: str) -> Response:
    table, token_digest = enter(code, bearer())
    if not moderation.may_read(table.record, table.viewer(token_digest)):
        message = _("Only the host’s own phone, or the console, may read what the audience types.")
        raise Refusal("wrong_token", message)
    return reply(moderation.roll(table.session))
