"""A live table and its move pipeline: change, save, then send the views."""

import logging
import weakref
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager

import gevent
from gevent.lock import RLock

from companion.encoding import encode
from companion.game import Game, Mode, Viewer
from companion.i18n import _
from companion.pacing import give_way
from companion.refusal import Refusal, moved_on
from companion.tables import attendance, breaks, console, deadline, views
from companion.tables.audience import Audience
from companion.tables.client import Client
from companion.tables.gallery import Gallery
from companion.tables.history import History, read_history
from companion.tables.hub_settings import HubSettings
from companion.tables.legal_moves import LegalMoves
from companion.tables.loading import load_game, saved_clock
from companion.tables.memories import Memories
from companion.tables.notices import NoticeBoard
from companion.tables.patches import EncodedView
from companion.tables.record import TableRecord
from companion.tables.saves import TABLE
from companion.tables.session import TableSession
from companion.tables.show import TvReport
from companion.tables.store import Played, Store
from companion.tables.unknown_tokens import moved_away, wrong_token
from companion.tables.unsaved import Unsaved
from companion.tables.views import Reader
from companion.views import View
from companion.workers.errands import Errands
from companion.workers.results import Results

WATCHER_LIMIT = 50
SOCKETS_A_TOKEN = 8
RETRY_SECONDS = 5

log = logging.getLogger(__name__)


class Table:
    def __init__(
        self,
        saved_record: str,
        store: Store,
        modes: Mapping[str, Mode],
        settings: HubSettings,
        clock: Callable[[], float],
        results: Results,
        notices: NoticeBoard,
        errands: Errands,
        unsaved: Unsaved | None = None,
    ) -> None:
        """`unsaved` is what the table kept when it was put away, if it was."""
        self._store, self._modes, self._settings, self._clock = store, modes, settings, clock
        self._results, self._notices, self._errands = results, notices, errands
        self._closed = False
        self.revision = object()
        """Stands for what is saved now, and is replaced at every change."""
        self._saved_record = saved_record
        record = TABLE.load(saved_record)
        self.unsaved = kept = unsaved or Unsaved.afresh(record, saved_clock(store, record), clock)
        self._presence, self._show, self.taps = kept.presence, kept.show, kept.taps
        self._clock_origin, self.petition_limits = kept.clock_origin, kept.petition_limits
        self._audience = Audience(store.members(record.code))
        # With no cycle, a table is freed as soon as it is put away.
        self._gallery = Gallery(weakref.proxy(self))
        self._stopwatch = console.Stopwatch()
        self._woke_at = self._now()
        self._restore()
        self._notices.tick(record.code)
        if unsaved is None:
            # Some damage shows only in a view, and is best found before anyone sits down.
            viewers = (viewer for viewer in self.record.viewers() if not viewer.facilitator)
            self._render([Reader(viewer, self.record.language) for viewer in viewers])
        self._clients: list[Client] = []
        # Re-entrant, because sending to a dead socket runs its disconnect handler.
        self._lock = RLock()
        self._timer: gevent.Greenlet[[], None] | None = None
        self._schedule()

    @property
    def record(self) -> TableRecord:
        return self.session.record

    @property
    def idle(self) -> bool:
        """Whether it can be put away. A wait that decides something is short, and is sat out."""
        if self._clients or not self._gallery.idle or self._lock.locked():
            return False
        game = self.session.game
        counting_down = game is not None and game.countdown_ends() is not None and self.ticking
        return not (counting_down or self._show.teaching) and attendance.due(self.session) is None

    @property
    def ticking(self) -> bool:
        return self._game_due() is not None

    @property
    def attended(self) -> bool:
        return bool(self._clients)

    def admit(self, client: Client) -> None:
        with self._lock:
            viewer = self.viewer(client.token_digest)
            in_audience = self._audience.holder(client.token_digest)
            others = self._gallery.clients if in_audience else self._clients
            alike = [other for other in others if other.token_digest == client.token_digest]
            if client.token_digest is None and len(alike) >= WATCHER_LIMIT:
                message = _("This table already has {limit} watchers.", limit=WATCHER_LIMIT)
                raise Refusal("table_full", message)
            if client.token_digest and len(alike) >= SOCKETS_A_TOKEN:
                # The oldest, which is the likeliest to be dead already.
                message = _(
                    "This table was opened in more than {limit} windows, and this was the oldest.",
                    limit=SOCKETS_A_TOKEN,
                )
                self._dismiss(alike[0], Refusal("replaced", message))
            if in_audience:
                self._gallery.admit(client)
                return
            if facilitator := self.record.facilitator(client.token_digest):
                # It also sets the game's time, which could otherwise be that of a secret move.
                with self.changing():
                    facilitator.opened = True
            self._clients.append(client)
            self._note_presence()
            if facilitator:
                self._schedule()
            reader = Reader(viewer, self._language(client))
            client.show(self._render([reader])[reader])

    def release(self, client: Client) -> None:
        client.forget_unsent()
        if client in self._clients:
            self._clients.remove(client)
            self._show.forget(client, self._now())
            self._note_presence()
        elif client in self._gallery.clients:
            self._gallery.clients.remove(client)

    def hear_tv(self, client: Client, report: TvReport) -> None:
        with self._lock:
            if client in self._clients:
                self._show.hear(client, report)
                self.refresh()

    def knows(self, token_digest: str) -> bool:
        holders = self.record.viewer, self.record.petition, self._audience.holder
        return any(holder(token_digest) for holder in holders)

    def viewer(self, token_digest: str | None) -> Viewer:
        """To the game, a member of the audience is a watcher."""
        if self._audience.holder(token_digest):
            return Viewer()
        viewer = self.record.viewer(token_digest)
        if viewer is None:
            raise wrong_token()
        return viewer

    def play(self, token_digest: str | None, move_id: str, value: object = None) -> None:
        member = self._audience.holder(token_digest)
        if member and self._gallery.offers(member, move_id):
            self._gallery.play(member, move_id, value)
            return
        with self._lock:
            viewer = self.viewer(token_digest)
            in_game = self._legal_moves.is_games(viewer, move_id)
            if not in_game and not self._legal_moves.is_tables(viewer, move_id):
                raise moved_on()
            with self.changing(game_only=in_game):
                self._legal_moves.spend(viewer, move_id).perform(value)
            if member:
                self._gallery.show_member(token_digest)

    def tick(self) -> None:
        """Let whatever is due happen."""
        with self.changing(game_only=self._record_due() is None) as session:
            self._notices.tick(session.record.code)
            self._show.tick(self._now())
            if session.game and self._game_due() is not None:
                session.game.tick()

    def refresh(self) -> None:
        """Show a change that came from outside the table."""
        with self._lock:
            self._legal_moves.refresh()
            self._broadcast(self._render_for_clients())

    def public_view(self, language: str) -> View:
        notice, reader = self._notices.view(self.record.code), Reader(Viewer(), language)
        shown = views.views(self.session, self._legal_moves, notice, [reader], self._stopwatch)
        return shown[reader]

    def save_audience(self) -> None:
        """For a change that touches only members, and so leaves the table and its game alone."""
        if not self._audience.unsaved:
            return
        if self._closed:
            raise moved_on()
        try:
            self._store.save_members(self.record.code, self._audience.unsaved_rows())
        except BaseException:
            self._audience.load(self._store.members(self.record.code))
            raise
        anyone_left = None in self._audience.unsaved.values()
        self._audience.unsaved.clear()
        self._gallery.audience_changed()
        if anyone_left:
            self._see_off_departed()

    def show_audience(self) -> None:
        """Show the players the audience's numbers."""
        with self._lock:
            self._show_clients(self._render_for_clients())

    def show_notice(self) -> None:
        with self._lock:
            self._note_presence()
            self._broadcast(self._render_for_clients())

    @contextmanager
    def changing(self, *, game_only: bool = False) -> Iterator[TableSession]:
        """Change the table, save it, and only then show it. On any failure, nothing changed."""
        with self._lock:
            if self._closed:
                # A request may have waited meanwhile, and must not save this table again.
                raise moved_on()
            session = self.session
            game = session.game
            erasures = game.erasures if game else 0
            try:
                breaks.set_clock(session, self._now())
                yield session
                if not game_only:
                    attendance.settle(session)
                if session.game:
                    record = session.record
                    session.game.after_change(record.players(), on_break=record.on_break)
                self._legal_moves.refresh(game_only=game_only)
                rendered = self._render_for_clients()
                self._save()
            except BaseException:
                self._restore(game)
                raise
            if not game_only:
                self._presence.mark_settled()
                self._show.lost_tv = False
            self.revision = object()
            if game and game.erasures != erasures:
                self._results.forget(self.record.code)
                self._store.purge_log()
            self._broadcast(rendered)
            if not game_only:
                self._see_off_departed()
            self._schedule()

    def countdown(self) -> float | None:
        """The seconds left of a wait. They are in no view, which is sent only when it changes."""
        ends = self.session.game.countdown_ends() if self.session.game else None
        ends = breaks.on_table_clock(self.session, ends)
        return None if ends is None else max(0, round(ends - self._now(), 1))

    def history(self, number: int | None, *, with_journal: bool = True) -> History:
        """One of this table's games, by default the latest."""
        number = self.record.games if number is None else number
        history = read_history(self._store, self._modes, self.record.code, number, with_journal)
        if history is None:
            raise Refusal("not_found", _("That game has not been played at this table."))
        return history

    def close(self, *, for_good: bool = True) -> None:
        """Stop the clock and send everyone away. Unless it is for good, they connect again."""
        self._closed = True
        self._cancel_timer()
        self._gallery.close()
        for client in [*self._clients, *self._gallery.clients]:
            if for_good:
                self._dismiss(client, Refusal("no_table", _("This table has been closed.")))
            else:
                self.release(client)
                client.hang_up()

    def _now(self) -> float:
        return self._clock() - self._clock_origin

    def _note_presence(self) -> None:
        """What follows is left to the timer, since a socket can close in the midst of a change."""
        if self._closed:
            return
        self._presence.tokens = {c.token_digest for c in self._clients if c.token_digest}
        self._presence.update(self.record, self._now())
        new_notice = self._notices.attend(self.record.code, self.attended)
        if new_notice or self._record_due() is not None:
            self._schedule()

    def _restore(self, earlier: Game | None = None) -> None:
        record = TABLE.load(self._saved_record)
        game = None
        if not record.in_lobby:
            game = load_game(self._store, self._modes, record.code, record.games)
            if earlier:
                game.keep_unsaved(earlier)
        if self._audience.unsaved:
            self._audience.load(self._store.members(record.code))
        memories = Memories(self._modes, self._store.memories(record.code))
        self.session = TableSession(
            record,
            game,
            self._modes,
            self._settings,
            self._presence,
            self._audience,
            memories,
            self._show,
        )
        # Waking saves nothing, so the last commit may be from long before.
        breaks.set_clock(self.session, max(record.clock, self._woke_at))
        self._legal_moves = LegalMoves(self.session)
        self._gallery.table_changed()

    def _save(self) -> None:
        record, game, snapshot = self.record, self.session.game, TABLE.dump(self.record)
        played = None
        if game:
            page, parts = game.take_journal_page(), game.take_changed_parts()
            played = Played(record.games, record.mode, game.dump(), page, parts)
        unused = not (record.seats or record.games or record.room)
        members = self._audience.unsaved_rows()
        memories = {} if game else self.session.memories.take_changed(record.mode)
        self._store.save_table(
            record.code, self.session.status, unused, snapshot, played, members, memories
        )
        self._audience.unsaved.clear()
        self._saved_record = snapshot

    def _language(self, client: Client) -> str:
        return client.language or self.record.language

    def _render(self, readers: Collection[Reader]) -> dict[Reader, EncodedView]:
        notice = self._notices.view(self.record.code)
        if not readers:
            return {}
        shown = views.views(self.session, self._legal_moves, notice, readers, self._stopwatch)
        return views.encoded(shown)

    def _render_for_clients(self) -> dict[Client, EncodedView]:
        """For those whose tokens are still good."""
        record = self.record
        readers = {
            client: Reader(viewer, client.language or record.language)
            for client in self._clients
            if (viewer := record.viewer(client.token_digest))
        }
        rendered = self._render(set(readers.values()))
        return {client: rendered[reader] for client, reader in readers.items()}

    def _broadcast(self, rendered: Mapping[Client, EncodedView]) -> None:
        self._gallery.table_changed()
        self._show_clients(rendered)

    def _see_off_departed(self) -> None:
        for client in self._gallery.take_departed():
            if self.record.viewer(client.token_digest):
                self.admit(client)
            else:
                message = _("This screen is no longer in the audience.")
                self._dismiss(client, Refusal("wrong_token", message))

    def _show_clients(self, rendered: Mapping[Client, EncodedView]) -> None:
        for client in list(self._clients):
            if client in rendered:
                client.show(rendered[client])
            elif forwarded := moved_away(self.record, client.token_digest):
                self._dismiss(client, forwarded)
            else:
                message = _("This screen no longer holds a seat at the table.")
                self._dismiss(client, Refusal("wrong_token", message))

    def _dismiss(self, client: Client, reason: Refusal) -> None:
        self.release(client)
        client.send("dismissed", encode(reason.body(), self._language(client)))
        client.hang_up()

    def _schedule(self) -> None:
        self._cancel_timer()
        if self._closed:
            return
        self._send_errand()
        moment = _earliest(self._record_due(), self._game_due(), self._console_due())
        if moment is not None:
            self._timer = gevent.spawn_later(max(moment - self._now(), 0), self._on_timer)

    def _send_errand(self) -> None:
        game = self.session.game
        if game and self._game_due() is not None and (errand := game.take_errand()):
            start_by = breaks.on_table_clock(self.session, errand.start_by) or 0
            self._errands.send(errand, start_by - self._now())

    def _game_due(self) -> float | None:
        game = self.session.game
        return breaks.on_table_clock(self.session, game.due() if game else None)

    def _console_due(self) -> float | None:
        if not self.record.facilitators or not any(
            self.record.facilitator(client.token_digest) for client in self._clients
        ):
            return None
        return breaks.on_table_clock(self.session, console.next_reading(self.session))

    def _record_due(self) -> float | None:
        notice_ends = self._notices.due(self.record.code)
        if notice_ends is not None:
            notice_ends -= self._clock_origin
        if (next_minute := deadline.next_minute(self.session)) is not None:
            next_minute += self._now()
        show_due = self._show.due(self._now())
        return _earliest(attendance.due(self.session), notice_ends, next_minute, show_due)

    def _cancel_timer(self) -> None:
        if self._timer is not None:
            self._timer.kill(block=False)
            self._timer = None

    def _on_timer(self) -> None:
        give_way()
        self._timer = None
        if self._closed:
            return
        try:
            self.tick()
        except Exception:
            log.exception("Table %s could not move on, and will try again.", self.record.code)
            self._timer = gevent.spawn_later(RETRY_SECONDS, self._on_timer)


def _earliest(*moments: float | None) -> float | None:
    return min((moment for moment in moments if moment is not None), default=None)
