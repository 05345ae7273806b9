"""Running the hub: its data folder and the gevent server."""

import gc
import logging
import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import gevent
from filelock import FileLock, Timeout
from gevent import socket
from gevent.pywsgi import WSGIHandler, WSGIServer

from companion.app import create_app, modes
from companion.backups import folder
from companion.backups.checking import check
from companion.decks.library import Library
from companion.i18n import _
from companion.laptop.awake import Vigil
from companion.laptop.clock import BEAT_SECONDS, WakingClock
from companion.laptop.knocking import address_posted
from companion.laptop.memory import give_memory_back
from companion.ports import StartError, allow_many_connections, listen
from companion.refusal import Refusal
from companion.tables.database import DatabaseError
from companion.tables.files import DATABASE_NAME, LOCK_NAME
from companion.tables.hub import Hub
from companion.tables.store import SettingRow, Store
from companion.tables.tokens import new_token
from companion.web.addresses import HubLocation
from companion.web.websocket import SOCKET

TIDY_SECONDS = 10 * 60
PUT_AWAY_SECONDS = 5


class DataInUseError(StartError):
    """Most likely by a hub that is running already."""


class _Handler(WSGIHandler):
    def handle(self) -> None:
        # Without this, a view can wait 40 ms for the acknowledgement of the one before.
        with suppress(OSError):
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().handle()

    def _is_upgrade(self) -> bool:
        return bool((self.environ or {}).get("HTTP_UPGRADE", "").lower() == "websocket")

    def process_result(self) -> None:
        # Engine.IO ends a WebSocket with "200 OK", which a browser reads as a broken frame.
        if not (self._is_upgrade() and self.code == 200):
            super().process_result()

    def run_application(self) -> None:
        if not self._is_upgrade():
            super().run_application()
            return
        (self.environ or {})[SOCKET] = self.socket
        # A WebSocket's last frame is no HTTP request, and its end is no error.
        self.close_connection = True
        with suppress(ConnectionError):
            super().run_application()


@dataclass(frozen=True)
class RunningHub:
    location: HubLocation
    owner_key: str
    server: WSGIServer
    remarks: list[str]
    """What the host should know of the backups in the data folder."""

    def serve_until_stopped(self) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(stop, self.server.close)
        # What start-up made is here to stay, and searching it for garbage would stall every table.
        gc.freeze()
        with suppress(KeyboardInterrupt):
            self.server.serve_forever(stop_timeout=0)


@contextmanager
def running_hub(
    host: str, port: int | None, data_dir: Path, public_url: str | None
) -> Iterator[RunningHub]:
    logging.basicConfig(format="%(message)s")
    allow_many_connections()
    # Or every greenlet would keep a note of the stack that spawned it.
    gevent.config.track_greenlet_tree = False
    with ExitStack() as stack:
        store, remarks = stack.enter_context(_own_store(data_dir))
        listener = stack.enter_context(listen(host, port, store.setting("port")))
        location = HubLocation(host, listener.getsockname()[1], public_url)
        # Phones remember the hub by its port. A full disk must not keep the hub from starting.
        with suppress(Refusal):
            store.save(SettingRow(key="port", value=str(location.port)))
        store.purge_log()
        library = Library(store)
        clock, owner_key = WakingClock(), new_token()
        hub = Hub(store, modes(library), clock)
        stack.callback(gevent.spawn(_mind_sleep, hub, clock).kill)
        stack.callback(gevent.spawn(_keep_tidy, hub).kill)
        stack.callback(gevent.spawn(_put_tables_away, hub).kill)
        app = create_app(hub, library, location, owner_key, stop=lambda: server.close())
        # No access log: its timing alone could tell who tapped the X-card.
        server: WSGIServer = WSGIServer(listener, app, log=None, handler_class=_Handler)
        # Requests are parsed before they wait their turn, so a crowd is let in a few at a time.
        server.max_accept = 8
        server.start()
        stack.enter_context(address_posted(data_dir, location.local_url))
        yield RunningHub(location, owner_key, server, remarks)


@contextmanager
def _own_store(data_dir: Path) -> Iterator[tuple[Store, list[str]]]:
    with ExitStack() as stack:
        try:
            data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
            stack.enter_context(FileLock(data_dir / LOCK_NAME, blocking=False))
            remarks = [*_restore_lone_backup(data_dir), *map(str, folder.remarks(data_dir))]
            store = stack.enter_context(closing(Store(data_dir / DATABASE_NAME)))
        except Timeout:
            raise DataInUseError(
                _("Another hub is already using the data in {folder}.", folder=str(data_dir)),
                _(
                    "Companion is running already, but could not be opened. Close its window or "
                    "restart the laptop, and start again. Every game is saved."
                ),
            ) from None
        except OSError as error:
            reason = _("Cannot use the data folder {folder}: {reason}.")
            raise StartError(
                reason.given(folder=str(data_dir), reason=error.strerror),
                _(
                    "Companion has nowhere to save your games. Check that the disk is not full and "
                    "that you may change the folder named below, and start again."
                ),
            ) from None
        except DatabaseError as error:
            raise StartError(error.reason, error.advice) from None
        yield store, remarks


def _restore_lone_backup(data_dir: Path) -> list[str]:
    """Someone who starts a hub on a backup and nothing else means to play on from it."""
    strays = folder.strays(data_dir)
    if (data_dir / DATABASE_NAME).exists() or len(strays) != 1:
        return []
    (backup,) = strays
    try:
        folder.restore(data_dir, check(folder.read(backup)).database, backup)
    except Refusal as refusal:
        return [f"Cannot restore {backup}. {refusal}"]
    return [f"Restored the backup {backup.name}, which was alone in the data folder."]


def _mind_sleep(hub: Hub, clock: WakingClock) -> None:
    vigil = Vigil()
    try:
        while True:
            clock()
            vigil.keep(bool(hub.games_on()))
            gevent.sleep(BEAT_SECONDS)
    finally:
        vigil.keep(False)


def _put_tables_away(hub: Hub) -> None:
    while True:
        gevent.sleep(PUT_AWAY_SECONDS)
        was_at_rest = hub.at_rest
        with suppress(Refusal):
            hub.put_away_unused()
        if hub.at_rest and not was_at_rest:
            hub.workers.rest()
            give_memory_back()


def _keep_tidy(hub: Hub) -> None:
    while True:
        with suppress(Refusal):
            hub.tidy(time.time())
        gevent.sleep(TIDY_SECONDS)
