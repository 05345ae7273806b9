"""The least of HTTP and Socket.IO that the measures need. They reach only loopback."""

import json
import random
import select
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection
from typing import Any

import websocket

PATIENCE = 90
NAMES = ["Anne", "Bess", "Cecily", "Dudley", "Edmund", "Frances", "Giles", "Hugh", "Isabel", "Joan"]
GONE = (OSError, websocket.WebSocketException)


def request(
    port: int, method: str, path: str, body: object = None, token: str = ""
) -> tuple[int, Any]:
    """A text is sent as it is, and anything else as JSON."""
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    sent = body if body is None or isinstance(body, str) else json.dumps(body)
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request(method, path, sent, headers)
        response = connection.getresponse()
        content = response.read()
    is_json = response.headers.get_content_type() == "application/json" and "chronicle" not in path
    return response.status, json.loads(content) if is_json else content


class Phone:
    """It reads only when it is asked to, so that it needs no thread."""

    def __init__(self, port: int, code: str, token: str) -> None:
        self.token, self.views, self.dismissed = token, 0, False
        self._view = ""
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(
            url, PATIENCE, http_no_proxy=["127.0.0.1"], skip_utf8_validation=True
        )
        self.socket.recv()
        self.socket.send("40" + json.dumps({"table": code, "token": token}))
        while not self._read().startswith(("40", "44")):
            pass

    @property
    def view(self) -> Any:
        return json.loads(self._view[2:])[1]

    def move_id(self, kind: str) -> str:
        return str(next(move["id"] for move in self.view["moves"] if move["kind"] == kind))

    def send(self, move_id: str, value: object = None) -> float:
        """Return the milliseconds until the move is acknowledged. It backs off when told to."""
        while True:
            start = time.perf_counter()
            self.socket.send("421" + json.dumps(["move", {"id": move_id, "value": value}]))
            while not (frame := self._read()).startswith("431"):
                pass
            taken, error = time.perf_counter() - start, json.loads(frame[3:])[0].get("error")
            if not error:
                return 1000 * taken
            if error["code"] != "rate":
                raise ValueError(error["message"])
            time.sleep(0.05)

    def catch_up(self) -> None:
        # `select` could not watch a socket whose number is past 1,023.
        waiting = select.poll()
        waiting.register(self.socket, select.POLLIN)
        while waiting.poll(0):
            self._read()

    def close(self) -> None:
        with suppress(*GONE):
            self.socket.shutdown()  # type: ignore[no-untyped-call]

    def _read(self) -> str:
        frame = str(self.socket.recv())
        if frame in ("", "1", "41"):
            raise ConnectionError("The hub hung up.")
        if frame == "2":
            self.socket.send("3")
        elif frame.startswith('42["view"'):
            self._view, self.views = frame, self.views + 1
        elif frame.startswith('42["dismissed"'):
            self.dismissed = True
        return frame


class Table:
    """A lobby, with its screen and its phones."""

    def __init__(
        self, port: int, players: int = 6, mode: str = "story", key: str = "", **options: object
    ) -> None:
        _, made = request(port, "POST", "/api/tables", {"mode": mode, "options": options}, key)
        self.code, self.path = made["code"], f"/api/tables/{made['code']}"
        seats = [request(port, "POST", f"{self.path}/seats", {"name": n}) for n in NAMES[:players]]
        tokens = [made["host_token"], *(seat["token"] for _, seat in seats)]
        self.clients = [Phone(port, self.code, token) for token in tokens]
        self.screen = self.clients[0]
        self._rng = random.Random(0)

    def play(self, kind: str, value: object = None) -> float:
        return self._send(self.screen, self.screen.move_id(kind), value)

    def advance(self) -> float:
        """Make one of the moves that carry the table on, from game to game."""
        return self._send(*self._rng.choice(list(self._offers())))

    def lay_a_card(self) -> None:
        """Play on until the next card is being told."""
        self.advance()
        while self.screen.view.get("step") != "tell":
            self.advance()

    def write_notes(self, cards: int, notes: int = 40) -> None:
        """Leaves the last of these cards behind, so that no view holds its notes."""
        for _card in range(cards):
            self.lay_a_card()
            for number in range(notes):
                writer = self.clients[1 + number % (len(self.clients) - 1)]
                text = (f"Note {number} tells of the night. " * 100)[:1999] + "."
                self._send(writer, writer.move_id("note"), text)
        self.lay_a_card()

    def catch_up(self) -> None:
        for client in self.clients:
            client.catch_up()

    def close(self) -> None:
        for client in self.clients:
            client.close()

    def _send(self, client: Phone, move_id: str, value: object = None) -> float:
        taken = client.send(move_id, value)
        self.catch_up()
        return taken

    def _offers(self) -> Iterator[tuple[Phone, str]]:
        self.catch_up()
        for client in self.clients:
            for move in client.view["moves"]:
                if move["advances"] or move["kind"] == "again":
                    yield client, move["id"]
