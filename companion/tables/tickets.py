"""Tickets: secrets that clients make up, so that a request to join can safely be sent again."""

from companion.i18n import _
from companion.refusal import invalid
from companion.tables.tokens import digest, new_token

SHORTEST_TICKET, LONGEST_TICKET = 16, 128


def token_for(ticket: object, *scope: str) -> str:
    """In one scope a ticket always gives the same token, so neither of them need be stored."""
    if ticket is None:
        return new_token()
    if not isinstance(ticket, str) or not SHORTEST_TICKET <= len(ticket) <= LONGEST_TICKET:
        message = _(
            "“ticket” must be a random text of {fewest} to {most} characters.",
            fewest=SHORTEST_TICKET,
            most=LONGEST_TICKET,
        )
        raise invalid(message)
    return digest(":".join([*scope, ticket]))
