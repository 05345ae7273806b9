"""Clients of a real hub. They keep every frame that they are sent, in order."""

import json
import queue
import re
import threading
import time
from contextlib import suppress

import jsonpatch
import requests
import websocket

from tests.support import made_up
from tests.support.hub import PATIENCE

USUAL_LANGUAGE = made_up.LANGUAGE if made_up.EVERYWHERE else "en"
_PACKET = re.compile(r"4(\d)(\d*)(.*)", re.DOTALL)
_CONNECTED, _DISCONNECTED, _EVENT = "0", "1", "2"


class RefusedError(Exception):
    def __init__(self, error):
        super().__init__(error["code"])
        self.message = error["message"]


def http(hub, method, path, body=None, token=None, **extra):
    headers = extra.pop("headers", {}) | ({"Authorization": f"Bearer {token}"} if token else {})
    made_up.note_typed(json.dumps(body, ensure_ascii=False, default=str))
    with requests.Session() as session:
        session.trust_env = False
        return session.request(
            method, hub.url + path, json=body, headers=headers, timeout=PATIENCE, **extra
        )


def refusal(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def texts_in(value, but=None):
    """Every string in decoded JSON, wherever it lies, except under the key `but`."""
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key != but]
    if isinstance(value, list):
        return {text for item in value for text in texts_in(item, but)}
    return {value} if isinstance(value, str) else set()


def open_socket(hub, **how):
    url = f"ws://127.0.0.1:{hub.port}/socket.io/?EIO=4&transport=websocket"
    # `recv` decodes strictly anyway, and the library's own check walks every byte in Python.
    socket = websocket.create_connection(
        url, PATIENCE, http_no_proxy=["127.0.0.1"], skip_utf8_validation=True, **how
    )
    socket.recv()
    return socket


class Client:
    """Speaks Socket.IO itself, as the library's client hands events to threads in any order."""

    def __init__(self, hub, code, token=None, language=None, patches=False):
        self.hub, self.code, self.token, self.language = hub, code, token, language
        self.views, self.frames, self.dismissal = [], [], None
        self.patches, self.answers_pings, self.pings = patches, True, 0
        self.connect()

    def connect(self):
        self.socket = open_socket(self.hub)
        self.socket.settimeout(None)
        self._answers = queue.Queue()
        threading.Thread(target=self._read, args=[self.socket, self._answers], daemon=True).start()
        auth = {"table": self.code, "token": self.token} | (
            {"patches": True} if self.patches else {}
        )
        self.socket.send("40" + json.dumps(auth | self.asks_for))
        if refused := self._answers.get(timeout=PATIENCE).get("data"):
            self.close()
            raise RefusedError(refused["error"])

    @property
    def asks_for(self):
        language = self.language or ("en" if made_up.EVERYWHERE else None)
        return {} if language is None else {"language": language}

    def speak(self, language):
        """As a phone changes its language: by connecting again."""
        self.close()
        self.language = language
        self.connect()

    def close(self):
        self.socket.abort()
        self.socket.shutdown()

    def post(self, *arguments):
        made_up.note_typed(json.dumps(arguments, ensure_ascii=False))
        self.socket.send("421" + json.dumps(["move", *arguments]))

    def answer(self):
        """The next acknowledgement, or None if the hub has hung up."""
        answer = self._answers.get(timeout=PATIENCE)
        return answer and answer[0]

    def send(self, *arguments):
        while True:
            self.post(*arguments)
            answer = self.answer()
            if not answer or answer["ok"] or answer["error"]["code"] != "rate":
                return answer
            time.sleep(0.02)

    @property
    def view(self):
        """The present view: a refused move is answered after every view sent before it."""
        self.post({"id": "none"})
        assert self.answer()
        return self.views[-1]

    @property
    def seat(self):
        return self.views[-1]["seat"]

    def moves(self, kind, **about):
        listed = self.view["moves"]
        return [m for m in listed if m["kind"] == kind and about.items() <= m.items()]

    def attempt(self, kind, value=None, **about):
        move, *_ = self.moves(kind, **about)
        return self.send({"id": move["id"], "value": value})

    def play(self, kind, value=None, **about):
        assert self.attempt(kind, value, **about) == {"ok": True}

    def _read(self, socket, answers):
        with suppress(OSError, websocket.WebSocketException):
            while frame := socket.recv():
                if frame == "2" and self.answers_pings:
                    socket.send("3")
                elif frame == "2":
                    self.pings += 1
                elif packet := _PACKET.fullmatch(frame):
                    self.frames.append(frame)
                    self._take(packet[1], json.loads(packet[3] or "null"), answers)
        answers.put(None)

    def _take(self, kind, data, answers):
        if kind == _EVENT and data[0] == "view":
            self.views.append(data[1])
        elif kind == _EVENT and data[0] == "patch":
            self.views.append(jsonpatch.apply_patch(self.views[-1], data[1]["ops"]))
        elif kind == _EVENT:
            self.dismissal = data[1]["error"]
        else:
            answers.put(None if kind == _DISCONNECTED else data)


class Party:
    """A table with its screen and its phones, all connected."""

    def __init__(self, hub, *names, mode="story", language=USUAL_LANGUAGE, **options):
        table = {"mode": mode, "options": options, "language": language}
        created = http(hub, "POST", "/api/tables", table)
        assert created.status_code == 201, created.text
        self.hub, self.code, self.clients, self.phones = hub, created.json()["code"], [], []
        self.screen = self.connect(created.json()["host_token"])
        for name in names:
            self.join(name)

    def http(self, method, path, body=None, token=None, **extra):
        return http(self.hub, method, f"/api/tables/{self.code}{path}", body, token, **extra)

    def get(self, path, client):
        """With that client's token, and in its language."""
        return self.http("GET", path, token=client.token, params=client.asks_for)

    def heard_by(self, client):
        """All that it has been sent up to now, and the chronicle that it can ask for, decoded."""
        assert client.view
        heard = [json.loads(frame.lstrip("0123456789")) for frame in client.frames]
        if client.token:
            chronicle = self.get("/chronicle.json", client)
            assert chronicle.ok, chronicle.text
            heard.append(chronicle.json())
        return heard

    def connect(self, token=None, **how):
        self.clients.append(Client(self.hub, self.code, token, **how))
        return self.clients[-1]

    def join(self, name):
        seated = self.http("POST", "/seats", {"name": name})
        assert seated.status_code == 201, seated.text
        self.phones.append(self.connect(seated.json()["token"]))
        return self.phones[-1]

    def start(self):
        self.screen.play("start")
        return self

    def awaited(self):
        waiting = self.screen.view["waiting"]
        return next(phone for phone in self.phones if phone.seat in waiting)

    def advance(self, rng):
        """One of those whom the table awaits picks among their `advances` moves."""
        phone = self.awaited()
        move = rng.choice([move for move in phone.view["moves"] if move["advances"]])
        assert phone.send({"id": move["id"]}) == {"ok": True}

    def play_until(self, reached, rng):
        while not reached(self.screen.view):
            self.advance(rng)

    def finish(self, rng):
        self.play_until(lambda view: view["status"] == "over", rng)
        return self.screen.view["result"]

    def reconnect(self):
        for client in self.clients:
            client.close()
            client.connect()

    def close(self):
        for client in self.clients:
            client.close()
