"""The hub's end of a WebSocket: wsproto, on a gevent socket.

Engine.IO's own driver passes each message through a queue, and keeps two more greenlets a socket.
"""

import struct
from collections import deque
from contextlib import suppress
from wsgiref.types import WSGIEnvironment

import gevent
from gevent import socket
from wsproto.connection import Connection, ConnectionState, ConnectionType
from wsproto.events import AcceptConnection, CloseConnection, Event, Message, Ping
from wsproto.frame_protocol import CloseReason
from wsproto.handshake import H11Handshake

from companion.pacing import Pace
from companion.web.middleware import MESSAGE_BYTES

SOCKET = "companion.socket"
"""Where the server leaves the socket, in the environment of a request to upgrade."""
BYTES_A_READ = 512
"""Few, since they are parsed in one go, and every six of them may be a frame."""
UNSENT_BYTES = 16 * 1024 * 1024
"""Only a client that answers pings without reading them can let this much pile up."""
LINGER_SECONDS = 2
"""For the last words to reach a client that is being closed."""


class WebSocket:
    def __init__(self, environ: WSGIEnvironment, pace: Pace) -> None:
        """Raises wsproto's RemoteProtocolError if the request is no proper handshake."""
        self._socket: socket.socket = environ[SOCKET]
        self._pace = pace
        self._received: deque[str | bytes] = deque()
        self._fragments = bytearray()
        self._unsent = bytearray()
        self._writer: gevent.Greenlet[[], None] | None = None
        self._frames, acceptance = _shake_hands(environ)
        self._write(acceptance)

    def send(self, text: str) -> None:
        """It never waits and never fails: a socket that has broken shows in `wait`."""
        self.send_utf8(text.encode())

    def send_utf8(self, text: bytes) -> None:
        if self._is_open():
            self._write(_text_header(len(text)) + text)

    def wait(self) -> str | bytes | None:
        """The next message, or None at the end. Until asked for, it stays in the network."""
        while not self._received and self._is_open():
            try:
                data = self._socket.recv(BYTES_A_READ)
            except OSError:
                data = b""
            with self._pace.turn():
                self._frames.receive_data(data or None)
                for event in self._frames.events():
                    self._take(event)
        return self._received.popleft() if self._received else None

    def close(self, code: int = CloseReason.NORMAL_CLOSURE) -> None:
        if self._frames.state in (ConnectionState.OPEN, ConnectionState.REMOTE_CLOSING):
            self._write(self._frames.send(CloseConnection(code)))
            gevent.spawn_later(LINGER_SECONDS, self._cut)

    def linger(self) -> None:
        """Wait a moment for what is unsent to be written."""
        if self._writer:
            self._writer.join(LINGER_SECONDS)
            self._cut()

    def _is_open(self) -> bool:
        return self._frames.state is ConnectionState.OPEN

    def _take(self, event: Event) -> None:
        if isinstance(event, CloseConnection):
            self.close(event.code)
        elif isinstance(event, Ping) and self._is_open():
            self._write(self._frames.send(event.response()))
        elif isinstance(event, Message) and self._is_open():
            is_text = isinstance(event.data, str)
            self._fragments += event.data.encode() if is_text else event.data
            if len(self._fragments) > MESSAGE_BYTES:
                self.close(CloseReason.MESSAGE_TOO_BIG)
            elif event.message_finished:
                whole, self._fragments = self._fragments, bytearray()
                self._received.append(whole.decode() if is_text else bytes(whole))

    def _write(self, data: bytes) -> None:
        if not self._writer:
            try:
                sent = self._socket.send(data, 0, 0)  # type: ignore[call-arg]
            except OSError:
                sent = 0
            if not (data := data[sent:]):
                return
            self._writer = gevent.spawn(self._write_the_rest)
        self._unsent += data
        if len(self._unsent) > UNSENT_BYTES:
            self._cut()

    def _write_the_rest(self) -> None:
        try:
            while self._unsent:
                rest, self._unsent = self._unsent, bytearray()
                self._socket.sendall(rest)
        except OSError:
            self._cut()
        self._writer = None

    def _cut(self) -> None:
        self._unsent.clear()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


def _text_header(length: int) -> bytes:
    """Of a whole text frame (RFC 6455, 5.2). wsproto's takes nearly as long as the write."""
    if length < 126:
        return struct.pack("!BB", 0x81, length)
    if length < 1 << 16:
        return struct.pack("!BBH", 0x81, 126, length)
    return struct.pack("!BBQ", 0x81, 127, length)


def _shake_hands(environ: WSGIEnvironment) -> tuple[Connection, bytes]:
    headers = [
        (name.encode(), environ[key].encode("latin-1"))
        for name in ("Host", "Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")
        if (key := "HTTP_" + name.upper().replace("-", "_")) in environ
    ]
    handshake = H11Handshake(ConnectionType.SERVER)
    handshake.initiate_upgrade_connection(headers, "/")
    # With no per-message deflate, which costs time on every view and memory for every phone.
    acceptance = handshake.send(AcceptConnection())
    assert handshake.connection
    return handshake.connection, acceptance
