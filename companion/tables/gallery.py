"""The audience's sockets, served in the gaps between the players' moves.

A change only notes that the audience's views are out of date, and they are sent afterwards, a few
at a time. The members' moves are saved in batches, and each is acknowledged once its batch is safe.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

import gevent
from gevent.event import AsyncResult

from companion.encoding import FieldEncoder
from companion.pacing import SHARE, give_way
from companion.refusal import moved_on
from companion.tables import audience_part
from companion.tables.audience import Member
from companion.tables.audience_part import Offers
from companion.tables.client import Client
from companion.tables.patches import Changes, EncodedView
from companion.tables.session import TableSession
from companion.views import View

T = TypeVar("T")

VIEWS_AT_ONCE = 2
HUSH_SECONDS = 0.003
"""After a change of the table, while the players' views and acknowledgement leave."""
ROUND_SECONDS = 0.5
"""The rest between two rounds of views, in which changes add up."""
LONGEST_BATCH_SECONDS = 0.25


class Stage(Protocol):
    """What the gallery needs of its table."""

    session: TableSession

    def public_view(self, language: str) -> View: ...

    def save_audience(self) -> None: ...

    def show_audience(self) -> None: ...


@dataclass
class _Request:
    token_digest: str
    move_id: str
    value: object
    answer: "AsyncResult[None]" = field(default_factory=AsyncResult)
    failure: Exception | None = None


class _Picture:
    """The public view, encoded once for a language, from which each member's is put together."""

    def __init__(self, stage: Stage, language: str) -> None:
        record, public = stage.session.record, stage.public_view(language)
        self._language, self._moves = language, public["moves"]
        self._game = None if record.in_lobby else record.games
        self._part = audience_part.part_of(stage.session)
        self._shared = FieldEncoder().fields(public, language)
        self._changes: Changes = {}

    def seen_by(self, member: Member, offers: Offers) -> EncodedView:
        own = {
            "member": audience_part.member_view(member, self._game, self._part),
            "moves": [*self._moves, *offers.shown(member)],
        }
        return EncodedView(self._shared | FieldEncoder().fields(own, self._language), self._changes)


class Gallery:
    def __init__(self, stage: Stage) -> None:
        self.clients: list[Client] = []
        self._stage, self._closed = stage, False
        self._pictures: dict[str, _Picture] = {}
        self._offers: Offers | None = None
        self._offers_checked = False
        self._changed_at = 0.0
        self._requests: list[_Request] = []
        self._outdated = self._news_for_players = False
        self._running: set[Callable[[], None]] = set()

    @property
    def idle(self) -> bool:
        return not (self.clients or self._running)

    def admit(self, client: Client) -> None:
        self.clients.append(client)
        self.show(client)

    def show(self, client: Client) -> None:
        if member := self._stage.session.audience.holder(client.token_digest):
            language = client.language or self._stage.session.record.language
            if language not in self._pictures:
                self._pictures[language] = _Picture(self._stage, language)
            client.show(self._pictures[language].seen_by(member, self._current_offers()))

    def show_member(self, token_digest: str | None) -> None:
        for client in [each for each in self.clients if each.token_digest == token_digest]:
            self.show(client)

    def take_departed(self) -> list[Client]:
        """The sockets of those who have left, been removed or been given a seat."""
        holder = self._stage.session.audience.holder
        departed = [client for client in self.clients if not holder(client.token_digest)]
        self.clients = [client for client in self.clients if holder(client.token_digest)]
        return departed

    def table_changed(self) -> None:
        self._pictures, self._offers_checked = {}, False
        self._changed_at = time.perf_counter()
        if self.clients:
            self._outdated = True
            self._keep_running(self._send_rounds)

    def audience_changed(self) -> None:
        self._pictures, self._outdated, self._news_for_players = {}, True, True
        self._keep_running(self._send_rounds)

    def offers(self, member: Member, move_id: str) -> bool:
        return self._current_offers().has(member, move_id)

    def play(self, member: Member, move_id: str, value: object) -> None:
        """Return once the move is on disk, and its maker has been shown it."""
        self._requests.append(request := _Request(member.token_digest, move_id, value))
        self._keep_running(self._save_batches)
        request.answer.get()
        if request.failure:
            raise request.failure

    def close(self) -> None:
        self._closed = True

    def _current_offers(self) -> Offers:
        session = self._stage.session
        if not (self._offers and (self._offers_checked or self._offers.still_stand(session))):
            self._offers = Offers(session)
        self._offers_checked = True
        return self._offers

    def _keep_running(self, loop: Callable[[], None]) -> None:
        def run() -> None:
            try:
                loop()
            finally:
                self._running.remove(loop)

        if loop not in self._running:
            self._running.add(loop)
            gevent.spawn(run)

    def _wait_for_a_gap(self) -> None:
        give_way()
        if time.perf_counter() < self._changed_at + HUSH_SECONDS:
            gevent.sleep(HUSH_SECONDS)
            give_way()

    def _a_few_at_a_time(self, items: Sequence[T]) -> Iterator[T]:
        """`in_turns` would let too many by: most of a view's cost comes as it is written out."""
        for index, item in enumerate(items):
            if index % VIEWS_AT_ONCE == 0:
                self._wait_for_a_gap()
            yield item

    def _send_rounds(self) -> None:
        while self._outdated:
            self._wait_for_a_gap()
            if self._closed:
                return
            news, self._news_for_players, self._outdated = self._news_for_players, False, False
            if news:
                self._stage.show_audience()
            for client in self._a_few_at_a_time(list(self.clients)):
                if client in self.clients:
                    self.show(client)
            gevent.sleep(ROUND_SECONDS)

    def _save_batches(self) -> None:
        while self._requests:
            self._wait_for_a_gap()
            batch, self._requests = self._requests, []
            start = time.perf_counter()
            self._save(batch)
            # As long as keeps the saving to one connection's share of the hub.
            rest = min((time.perf_counter() - start) / SHARE, LONGEST_BATCH_SECONDS)
            for request in self._a_few_at_a_time(batch):
                try:
                    self.show_member(request.token_digest)
                finally:
                    request.answer.set(None)
            gevent.sleep(rest)

    def _save(self, batch: list[_Request]) -> None:
        """It never yields, so nobody is shown a move that is not yet saved."""
        for request in batch:
            try:
                self._make(request)
            except Exception as error:
                request.failure = error
        try:
            self._stage.save_audience()
        except Exception as error:
            for request in batch:
                request.failure = request.failure or error

    def _make(self, request: _Request) -> None:
        member = self._stage.session.audience.holder(request.token_digest)
        if self._closed or member is None or not self.offers(member, request.move_id):
            raise moved_on()
        self._current_offers().play(member, request.move_id, request.value)
