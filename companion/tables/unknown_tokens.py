"""What a token is told when it holds nothing at a table."""

from companion.i18n import _
from companion.refusal import Refusal
from companion.tables.record import TableRecord


def moved_away(record: TableRecord, token_digest: str | None) -> Refusal | None:
    """What a token is told if its seat is now at another table of the room."""
    if record.room and token_digest and (code := record.room.moved.get(token_digest)):
        message = _("You have been moved to table {code}.", code=code)
        return Refusal("wrong_token", message, moved_to=code)
    return None


def wrong_token() -> Refusal:
    return Refusal("wrong_token", _("The hub does not know this screen. Please join again."))
