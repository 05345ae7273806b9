"""Which seats have a device connected, and since when. None of it is saved."""

from typing import Literal, NamedTuple

from companion.tables.record import Seat, TableRecord

RETURN_SECONDS = 15


class Link(NamedTuple):
    state: Literal["connected", "expected", "gone"]
    since: float


class Presence:
    """After a restart, a table expects everyone, until they could be back."""

    def __init__(self, record: TableRecord, now: float) -> None:
        self.tokens: set[str] = set()
        """The digests of those that have a socket open."""
        self._expected_until = now + RETURN_SECONDS
        # By the seat's token, so that a seat which changes hands starts afresh.
        self._links = {
            seat.token_digest: Link("gone" if seat.screenless else "expected", now)
            for seat in record.seats
        }
        self._settled = self._links
        self._now = now

    def link(self, seat: Seat) -> Link:
        return self._links.get(seat.token_digest) or Link("gone", self._now)

    def has(self, seat: Seat) -> bool:
        return self.link(seat).state != "gone"

    def update(self, record: TableRecord, now: float) -> None:
        self._now = now
        devices = {record.device(token) for token in self.tokens}
        self._links = {
            seat.token_digest: self._next(self.link(seat), seat.device in devices)
            for seat in record.seats
        }

    def mark_settled(self) -> None:
        """The table has acted on all that has changed so far."""
        self._settled = self._links

    def due(self) -> float | None:
        if self._links != self._settled:
            return self._now
        expecting = any(link.state == "expected" for link in self._links.values())
        return self._expected_until if expecting else None

    def _next(self, link: Link, connected: bool) -> Link:
        if connected:
            return link if link.state == "connected" else Link("connected", self._now)
        if link.state == "gone" or (link.state == "expected" and self._now < self._expected_until):
            return link
        return Link("gone", self._now)
