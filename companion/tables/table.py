"""A live table: the one way in for every change, and the one way out for every view."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import gevent
from gevent.lock import RLock

from companion.encoding import encode
from companion.game import Game, Mode, Viewer
from companion.i18n import _
from companion.refusal import Refusal
from companion.tables import petitions, venue, views
from companion.tables.evening import Evening
from companion.tables.listings import Listings
from companion.tables.party import Party
from companion.tables.store import Played, Store

WATCHER_LIMIT = 50
RETRY_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Client:
    token_digest: str | None
    send: Callable[[str, bytes], None]
    """Takes an event's name, and its body as JSON."""
    hang_up: Callable[[], None]
    last_view: bytes = b""


class Table:
    def __init__(
        self,
        party_snapshot: str,
        store: Store,
        modes: Mapping[str, Mode],
        place: venue.Venue,
        clock: Callable[[], float],
    ) -> None:
        self._store, self._modes, self._venue, self._clock = store, modes, place, clock
        self._saved_party = party_snapshot
        self._restore()
        # Some damage shows only in a view, and is best found before anyone sits down.
        self._render(self.party.viewers())
        self._clock_origin = clock() - self.party.clock
        self._clients: list[Client] = []
        # Re-entrant, because sending to a dead socket runs its disconnect handler.
        self._lock = RLock()
        self._timer: gevent.Greenlet[[], None] | None = None
        self._schedule()

    @property
    def party(self) -> Party:
        return self.evening.party

    @property
    def idle(self) -> bool:
        return not self._clients and self._timer is None

    @property
    def attended(self) -> bool:
        return bool(self._clients)

    def admit(self, client: Client) -> None:
        with self._lock:
            viewer = self.viewer(client.token_digest)
            watchers = sum(other.token_digest is None for other in self._clients)
            if client.token_digest is None and watchers >= WATCHER_LIMIT:
                message = _("This table already has {limit} watchers.", limit=WATCHER_LIMIT)
                raise Refusal("table_full", message)
            self._clients.append(client)
            self._show(client, self._render([viewer])[viewer])

    def release(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)

    def viewer(self, token_digest: str | None) -> Viewer:
        viewer = self.party.viewer(token_digest)
        if viewer is None:
            raise wrong_token()
        return viewer

    def play(self, token_digest: str | None, move_id: str, value: object = None) -> None:
        with self._lock:
            viewer = self.viewer(token_digest)
            in_game = self._listings.is_games(viewer, move_id)
            if not in_game and not self._listings.is_tables(viewer, move_id):
                raise Refusal("stale", _("The table has moved on since that tap."))
            with self.changing(game_only=in_game):
                self._listings.spend(viewer, move_id).perform(value)

    def tick(self) -> None:
        """Let whatever is due happen."""
        with self.changing(game_only=self._party_due() is None) as evening:
            petitions.tick(evening.party)
            venue.tick(evening.party)
            if evening.game:
                evening.game.tick()

    def refresh(self) -> None:
        """Show a change that came from outside the table."""
        with self._lock:
            self._listings.refresh()
            self._broadcast(self._render_for_clients())

    @contextmanager
    def changing(self, *, game_only: bool = False) -> Iterator[Evening]:
        """Change the table, save it, and only then show it. On any failure, nothing changed."""
        with self._lock:
            evening = self.evening
            game = evening.game
            erasures = game.erasures if game else 0
            try:
                evening.party.clock = self._now()
                if game:
                    game.pass_time(evening.party.clock)
                yield evening
                petitions.carry_on(evening.party)
                if evening.game:
                    evening.game.carry_on(evening.party.players())
                self._listings.refresh(game_only=game_only)
                rendered = self._render_for_clients()
                self._save()
            except BaseException:
                self._restore()
                raise
            if game and game.erasures != erasures:
                self._store.shred()
            self._broadcast(rendered)
            self._schedule()

    def history(self, number: int | None) -> tuple[Game, Sequence[str]]:
        """One of this table's games, by default the latest, with its journal."""
        number = self.party.games if number is None else number
        if not 0 < number <= self.party.games:
            raise Refusal("not_found", _("That game has not been played at this table."))
        code = self.party.code
        return load_game(self._store, self._modes, code, number), self._store.journal(code, number)

    def close(self) -> None:
        """Stop the clock and send everyone away."""
        self._cancel_timer()
        for client in list(self._clients):
            self._dismiss(client, Refusal("no_table", _("This table has been closed.")))

    def _now(self) -> float:
        return self._clock() - self._clock_origin

    def _restore(self) -> None:
        party = Party.load(self._saved_party)
        game = None
        if not party.in_lobby:
            game = load_game(self._store, self._modes, party.code, party.games)
        self.evening = Evening(party, game, self._modes, self._venue)
        self._listings = Listings(self.evening)

    def _save(self) -> None:
        party, game, snapshot = self.party, self.evening.game, self.party.dump()
        played = Played(party.games, party.mode, game.dump(), game.turn_page()) if game else None
        unused = not party.seats and not party.games
        self._store.save_table(party.code, self.evening.status, unused, snapshot, played)
        self._saved_party = snapshot

    def _render(self, viewers: Collection[Viewer]) -> dict[Viewer, bytes]:
        shown = views.views(self.evening, self._listings, viewers) if viewers else {}
        return {viewer: encode(view, self.party.language) for viewer, view in shown.items()}

    def _render_for_clients(self) -> dict[Viewer, bytes]:
        viewers = (self.party.viewer(client.token_digest) for client in self._clients)
        return self._render({viewer for viewer in viewers if viewer})

    def _broadcast(self, rendered: Mapping[Viewer, bytes]) -> None:
        for client in list(self._clients):
            if viewer := self.party.viewer(client.token_digest):
                self._show(client, rendered[viewer])
            else:
                message = _("This screen no longer holds a seat at the table.")
                self._dismiss(client, Refusal("wrong_token", message))

    def _show(self, client: Client, view: bytes) -> None:
        if view != client.last_view:
            client.last_view = view
            client.send("view", view)

    def _dismiss(self, client: Client, reason: Refusal) -> None:
        self.release(client)
        client.send("dismissed", encode(reason.body(), self.party.language))
        client.hang_up()

    def _schedule(self) -> None:
        self._cancel_timer()
        game = self.evening.game
        moment = _earliest(self._party_due(), game.due() if game else None)
        if moment is not None:
            self._timer = gevent.spawn_later(max(moment - self._now(), 0), self._on_timer)

    def _party_due(self) -> float | None:
        return _earliest(petitions.due(self.party), venue.due(self.party))

    def _cancel_timer(self) -> None:
        if self._timer is not None:
            self._timer.kill(block=False)
            self._timer = None

    def _on_timer(self) -> None:
        self._timer = None
        try:
            self.tick()
        except Exception:
            log.exception("Table %s could not move on, and will try again.", self.party.code)
            self._timer = gevent.spawn_later(RETRY_SECONDS, self._on_timer)


def load_game(store: Store, modes: Mapping[str, Mode], code: str, number: int) -> Game:
    row = store.game(code, number)
    if row is None:
        raise ValueError(f"game {number} is missing")
    return modes[row.mode].load(row.snapshot)


def _earliest(*moments: float | None) -> float | None:
    return min((moment for moment in moments if moment is not None), default=None)


def wrong_token() -> Refusal:
    return Refusal("wrong_token", _("The hub does not know this screen. Please join again."))
