"""The Socket.IO interface: a client connects, is sent views, and sends moves."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import gevent
from flask import Flask, g, request
from flask_socketio import SocketIO
from socketio.exceptions import ConnectionRefusedError as ConnectionRefusal

from companion.encoding import encode
from companion.i18n import _
from companion.pacing import Pace
from companion.refusal import Refusal, invalid
from companion.tables.client import Client
from companion.tables.show import read_report
from companion.tables.table import Table
from companion.tables.taps import read_tap
from companion.web.context import enter, own_language, request_catalogue
from companion.web.middleware import MESSAGE_BYTES, internal_error, is_own_site
from companion.web.phone_tests import PhoneTests
from companion.web.throttle import Throttle
from companion.web.transport import Line, patch_engineio

MOVES_A_SECOND = 100
UNCONFIRMED_PATCHES = 8
UNCONFIRMED_VIEWS = 32
"""More, since a program that takes whole views may be keeping a record of them."""


@dataclass
class Connection:
    table: Table
    client: Client
    pace: Pace
    moves: Throttle = field(default_factory=lambda: Throttle(MOVES_A_SECOND, 1))

    def play(self, message: object) -> None:
        self._count()
        if not isinstance(message, dict) or not isinstance(message.get("id"), str):
            raise invalid(_("A move must be an object with an “id”."))
        move = self.client.token_digest, message["id"], message.get("value")
        self.table.taps.once(read_tap(message.get("tap")), partial(self.table.play, *move))

    def resync(self, _message: object) -> None:
        self._count()
        self.client.resync()

    def report(self, message: object) -> None:
        self._count()
        self.table.hear_tv(self.client, read_report(message))

    def _count(self) -> None:
        if self.moves.exhausted:
            reason = _("Too many moves: the limit is {limit} a second.", limit=MOVES_A_SECOND)
            raise Refusal("rate", reason)
        self.moves.record()


class Sockets:
    def __init__(self, app: Flask, public_url: str | None, phone_tests: PhoneTests) -> None:
        self._connections: dict[str, Connection] = {}
        self._io = SocketIO(
            app,
            async_mode="gevent",
            async_handlers=False,  # Keeps each client's moves in order.
            manage_session=False,
            json=json,  # Socket.IO's own gives up on a long number, which we would rather refuse.
            ping_interval=5,
            ping_timeout=5,
            max_http_buffer_size=MESSAGE_BYTES,
            cors_allowed_origins=lambda origin, environ: is_own_site(
                origin, environ.get("HTTP_HOST", ""), public_url
            ),
        )
        patch_engineio(self._io.server)
        self._io.on_event("connect", self._connect)
        self._io.on_event("disconnect", self._disconnect)
        # Past Flask, as a move needs no request context.
        self._io.server.on("move", partial(self._message, Connection.play))
        self._io.server.on("tv", partial(self._message, Connection.report))
        self._io.server.on("resync", partial(self._message, Connection.resync))
        phone_tests.listen(self._io.server)

    def _connect(self, auth: object = None) -> None:
        # A client can send an event of this name on a live connection.
        self._disconnect()
        sid = _sid()
        try:
            if not isinstance(auth, dict):
                raise invalid(_("A connection must name its table."))
            g.own_language = language = own_language(auth.get("language"))
            table, token_digest = enter(auth.get("table"), auth.get("token") or None)
            hang_up, patches = partial(self._hang_up, sid), auth.get("patches") is True
            line = Line(self._io.server, sid, UNCONFIRMED_PATCHES if patches else UNCONFIRMED_VIEWS)
            client = Client(token_digest, line.send, hang_up, language, patches, line.is_behind)
            table.admit(client)
        except Exception as error:
            body = _error_body(error, request_catalogue().language)
            raise ConnectionRefusal(body["error"]["message"], body) from None
        line.on_progress(client.catch_up)
        self._connections[sid] = Connection(table, client, line.pace)

    def _disconnect(self, _reason: object = None) -> None:
        if connection := self._connections.pop(_sid(), None):
            connection.table.release(connection.client)

    def _message(
        self, handle: Callable[[Connection, object], None], sid: str, *arguments: object
    ) -> dict[str, object]:
        connection = self._connections[sid]
        try:
            handle(connection, arguments[0] if len(arguments) == 1 else None)
        except Exception as error:
            language = connection.client.language or connection.table.record.language
            return {"ok": False, **_error_body(error, language)}
        finally:
            # An answer never overtakes the view that it is about.
            connection.client.flush()
        # Views for clients that poll are only queued so far. Let them leave first.
        gevent.sleep(0)
        connection.pace.played()
        return {"ok": True}

    def _hang_up(self, sid: str) -> None:
        # In a moment, so that a player who leaves has that move acknowledged first.
        gevent.spawn_later(0.1, self._io.server.disconnect, sid)


def _sid() -> str:
    return str(vars(request)["sid"])


def _error_body(error: Exception, language: str) -> dict[str, dict[str, object]]:
    refusal = error if isinstance(error, Refusal) else internal_error()
    body: dict[str, dict[str, object]] = json.loads(encode(refusal.body(), language))
    return body
