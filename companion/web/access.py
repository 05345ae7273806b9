"""Checking table codes, tokens and the owner's key, with a rate limit on wrong guesses."""

import secrets

from companion.i18n import _
from companion.refusal import Refusal
from companion.rooms.room import Room, find_room
from companion.tables.hub import Hub
from companion.tables.table import Table
from companion.tables.tokens import digest
from companion.tables.unknown_tokens import moved_away, wrong_token
from companion.web.throttle import Throttle

GUESSES_A_MINUTE = 30


class Gatekeeper:
    def __init__(self, hub: Hub, owner_key: str) -> None:
        self._hub = hub
        self.owner_key, self._owner_digest = owner_key, digest(owner_key)
        self._guesses: dict[str, Throttle] = {}

    def enter(self, address: str, code: object, token: object) -> tuple[Table, str | None]:
        """Return the table, and the digest of the token if one was given."""
        try:
            table = self._hub.table(code)
        except Refusal as refusal:
            if "room" in refusal.details:
                # No mistake: a whole class may type its room's code, from behind one address.
                self._check_pace(address)
                raise
            raise self._wrong_guess(address, refusal) from None
        if token is None:
            # Otherwise a guesser could still tell a right code from a wrong one.
            self._check_pace(address)
            return table, None
        if isinstance(token, str):
            token_digest = digest(token)
            if table.knows(token_digest):
                return table, token_digest
            if forwarded := moved_away(table.record, token_digest):
                raise forwarded
        raise self._wrong_guess(address, wrong_token())

    def enter_room(self, address: str, code: str) -> Room:
        try:
            room = find_room(self._hub, code)
        except Refusal as refusal:
            raise self._wrong_guess(address, refusal) from None
        self._check_pace(address)
        return room

    def is_owner(self, key: str | None) -> bool:
        return key is not None and secrets.compare_digest(digest(key), self._owner_digest)

    def require_owner(self, address: str, key: str | None) -> None:
        if not self.is_owner(key):
            message = _("This needs the link that the hub printed when it started.")
            raise self._wrong_guess(address, Refusal("wrong_token", message))

    def _check_pace(self, address: str) -> None:
        if address in self._guesses and self._guesses[address].exhausted:
            message = _(
                "Too many wrong codes: the limit is {limit} a minute. Please wait a moment.",
                limit=GUESSES_A_MINUTE,
            )
            raise Refusal("rate", message)

    def _wrong_guess(self, address: str, refusal: Refusal) -> Refusal:
        self._check_pace(address)
        self._guesses = {known: count for known, count in self._guesses.items() if not count.idle}
        self._guesses.setdefault(address, Throttle(GUESSES_A_MINUTE, 60)).record()
        return refusal
