"""All use of Engine.IO's private parts: to pace its clients, and to lose or pile up no message."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio.socket
import gevent
from engineio.exceptions import ContentTooLongError, EngineIOError, SocketIsClosedError
from engineio.packet import MESSAGE, PING, PONG, Packet
from gevent.lock import Semaphore
from gevent.queue import Empty, JoinableQueue
from h11 import ProtocolError as HttpError
from socketio import Server
from wsproto.utilities import ProtocolError

from companion.pacing import Pace, give_way
from companion.web.middleware import MESSAGE_BYTES
from companion.web.websocket import WebSocket

PACKETS_A_POLL = 16
"""Python's Socket.IO client hangs up on an answer with more."""
POLL_SECONDS = 0.0003
"""About what an HTTP request costs the hub, apart from the messages in it."""
OPENING_SECONDS = 0.0008
"""What an address is charged for a new connection. It allows 50 a second."""
OPENINGS_RESERVE_SECONDS = 0.3
"""It allows 750 at once: a hall of 100 tables that comes back from behind one address."""


class _Session(engineio.socket.Socket):  # type: ignore[misc]
    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        self.pace, self._posting = Pace(), Semaphore()
        self.last_ping: float | None
        self._heartbeat: gevent.Greenlet[[], None] | None = None
        self.websocket: WebSocket | None = None
        self._direct: WebSocket | None = None
        self.sent = self.confirmed = 0
        self.pings: deque[int] = deque()
        """For each that is unanswered, how many events had been sent before it."""
        self.on_progress: Callable[[], None] = lambda: None

    def send(self, packet: Packet) -> None:
        if packet.packet_type == PING:
            self.pings.append(self.sent)
        if self._direct is None:
            super().send(packet)
        elif self.check_ping_timeout():
            self._direct.send(packet.encode())

    def send_event(self, packet: bytes) -> None:
        self.sent += 1
        if self._direct:
            self._direct.send_utf8(b"4" + packet)
        else:
            self.send(Packet(MESSAGE, packet.decode()))

    def close(self, wait: bool = True, abort: bool = False, reason: str | None = None) -> None:
        super().close(wait and not self.upgraded, abort, reason)
        self._stop_heartbeat()
        if self._direct and self.closed:
            self._direct.close()
        # It leads to the client and back, and that cycle would keep the client's last view.
        self.on_progress = lambda: None

    def poll(self) -> list[Packet]:
        """For a WebSocket it ends Engine.IO's writer at once, since `send` writes directly."""
        if not (self.upgraded and self.websocket):
            return list(super().poll())
        self._direct = self.websocket
        while not self.queue.empty() and (packet := self.queue.get()):
            self._direct.send(packet.encode())
        if self.closed:
            self._direct.close()
        return []

    def schedule_ping(self) -> None:
        """Any answer puts off the heartbeat. Engine.IO would keep a greenlet asleep for it."""
        self._stop_heartbeat()
        self.last_ping = None
        self._heartbeat = gevent.spawn_later(self.server.ping_interval, self._beat)

    def _beat(self) -> None:
        self._heartbeat, self.last_ping = None, time.time()
        if not self.closing:
            self.send(Packet(PING))

    def _stop_heartbeat(self) -> None:
        if self._heartbeat is not None:
            self._heartbeat.kill(block=False)
            self._heartbeat = None

    def receive(self, packet: Packet) -> None:
        if packet.packet_type == MESSAGE and str(packet.data).startswith("0"):
            # A request to connect, which a crowd of sockets may all make at once.
            give_way()
        with self.pace.turn(may_move=packet.packet_type == MESSAGE):
            if self.closed:
                raise SocketIsClosedError
            super().receive(packet)
            if packet.packet_type == PONG and self.pings:
                self.confirmed = self.pings.popleft()
                self.on_progress()

    def handle_post_request(self, environ: WSGIEnvironment) -> None:
        """Engine.IO would decode every packet at once, and drop a poll of more than 16."""
        try:
            length = int(environ.get("CONTENT_LENGTH", "0"))
            if not 0 <= length <= MESSAGE_BYTES:
                raise ContentTooLongError
            with self._posting:
                body = environ["wsgi.input"].read(length).decode()
                body = parse_qs(body)["d"][0] if body.startswith("d=") else body  # JSONP
                for text in body.split("\x1e") if body else ():
                    self.receive(Packet(encoded_packet=text))
        except (EngineIOError, KeyError, ValueError):
            # Engine.IO's own closing would wait for a poll that may never come.
            self.close(wait=False)
            raise SocketIsClosedError from None


class _WebSocketApp:
    """What Engine.IO calls to serve a WebSocket, and then reads from."""

    def __init__(self, serve: Any, _server: object) -> None:
        self._serve, self._session = serve, serve.__self__

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        session = self._session
        try:
            self.websocket = WebSocket(environ, session.pace)
        except (ProtocolError, HttpError):
            start_response("400 Bad Request", [])
            return []
        self.send = self.websocket.send
        session.websocket = self.websocket
        try:
            self._serve(self)
        except ValueError:  # A frame that is no Engine.IO packet.
            if not session.upgrading:
                session.close(wait=False, abort=True)
            session.upgrading = False
        finally:
            self.websocket.close()
            self.websocket.linger()
        return []

    def close(self) -> None:
        """Only Engine.IO's writer calls this, and it ends long before the socket should."""

    def wait(self) -> object:
        if (message := self.websocket.wait()) is None:
            # The socket has closed, which a crowd of them may all do at once.
            give_way()
        return message


class _Outbox(JoinableQueue):  # type: ignore[type-arg]
    """A poll waits for one packet and then takes the rest, of which this holds some back."""

    _taken = 0

    def get(self, block: bool = True, timeout: float | None = None) -> object:
        self._taken = 1 if block else self._taken + 1
        if self._taken > PACKETS_A_POLL:
            raise Empty
        return super().get(block, timeout)


def patch_engineio(server: Server) -> None:
    engine = server.eio
    read: Callable[[str, object], None] = engine.handlers["message"]
    answer: Callable[[WSGIEnvironment, StartResponse], Any] = engine.handle_request

    def receive(transport: str, data: object) -> None:
        # Socket.IO would only log what it cannot read, and leave the client waiting.
        with suppress(Exception):
            # Engine.IO counts characters instead of bytes, and has taken off the first.
            if len(str(data).encode()) < MESSAGE_BYTES:
                read(transport, data)
                return
        gevent.spawn(engine.disconnect, transport)

    def handle_request(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        (transport, *_) = parse_qs(environ.get("QUERY_STRING", "")).get("sid", [""])
        if session := engine.sockets.get(transport):
            session.pace.wait()
            session.pace.charge(POLL_SECONDS)
        else:
            # Or a client could escape its pace by connecting again and again.
            pace = _pace_of_address(environ.get("REMOTE_ADDR"))
            pace.wait()
            pace.charge(OPENING_SECONDS)
            give_way()
        return answer(environ, start_response)  # type: ignore[no-any-return]

    engine.on("message", receive)
    engine.handle_request = handle_request
    engine._async = engine._async | {"websocket": _WebSocketApp, "queue": _Outbox}
    engineio.socket.Socket = _Session


@lru_cache(maxsize=1024)
def _pace_of_address(_address: str | None) -> Pace:
    return Pace(OPENINGS_RESERVE_SECONDS)


class Line:
    """The way to one client, which knows how many of its messages may still be on that way.

    A client answers pings in order, so an answer confirms all that was sent before the ping.
    """

    def __init__(self, server: Server, sid: str, window: int) -> None:
        self._session: _Session = server.eio.sockets[server.manager.eio_sid_from_sid(sid, "/")]
        self._window = window
        # Socket.IO gives each client a room, and searches them all whenever anyone leaves.
        server.leave_room(sid, sid)
        self.pace = self._session.pace

    def send(self, event: str, body: bytes) -> None:
        session = self._session
        if session.closed:
            return
        # A Socket.IO packet, written by hand because `emit` would encode the body again.
        session.send_event(b'2["%b",%b]' % (event.encode(), body))
        asked_about = session.pings[-1] if session.pings else session.confirmed
        if session.sent - asked_about >= self._window // 2 and not session.closed:
            session.send(Packet(PING))

    def is_behind(self) -> bool:
        return self._session.sent - self._session.confirmed >= self._window

    def on_progress(self, callback: Callable[[], None]) -> None:
        self._session.on_progress = callback
