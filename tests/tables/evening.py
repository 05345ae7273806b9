"""A real table on a real database, with a clock that tests move and devices like our pages."""

import json
import secrets
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count
from unittest.mock import patch

from companion.app import create_app, modes
from companion.decks.library import Library
from companion.tables import joining
from companion.tables.client import Client
from companion.tables.hub import Hub
from companion.tables.store import Store
from companion.tables.tokens import digest
from companion.web.addresses import HubLocation

SEED_BYTES = 16
OPTIONS = {"story": {"length": "short"}, "henry": {"quick": True, "bots": "easy"}}


@dataclass(eq=False)
class Timer:
    moment: float
    ring: object
    timers: list

    def kill(self, block):
        self.timers.remove(self)


@dataclass(eq=False)
class Request:
    device: "Device"
    seat: str
    pin: str
    token: str
    phoneless: bool
    screen_token: str | None = None


class Evening(ExitStack):
    """The table ticks only when its own timer says so, as it does on a hub."""

    def __init__(self, folder, mode="story", seed="seed"):
        super().__init__()
        self.now, self.timers, self.devices, self.requests = 0.0, [], [], []
        self.addresses = count()
        random_hex = secrets.token_hex
        self.enter_context(patch("gevent.spawn_later", self._set_timer))
        self.enter_context(
            patch("secrets.token_hex", lambda n: seed if n == SEED_BYTES else random_hex(n))
        )
        self.path = folder / "evening.sqlite3"
        table, token = self._start_hub().create(mode, OPTIONS[mode])
        self.code = table.record.code
        self.callback(lambda: self.store.close())
        self.maker = Device(self, token)

    @property
    def table(self):
        """Asking for it wakes it."""
        return self.hub._open.get(self.code) or self.hub.table(self.code)

    def put_away(self):
        """As if it had been unused for long enough. Return whether the table has gone."""
        with patch("companion.tables.cupboard.UNUSED_SECONDS", 0):
            self.hub.put_away_unused()
        return self.hub.at_rest

    def http(self):
        location = HubLocation("127.0.0.1", 1, None)
        return create_app(self.hub, Library(self.store), location, "key", print).test_client()

    def join(self, name):
        return Device(self).sit(name)

    def begin(self, *names):
        phones = [self.join(name) for name in names]
        phones[0].play("start")
        return phones

    def restart(self):
        """The hub is killed, and every connection with it."""
        self.timers.clear()
        for device in self.devices:
            device.client = None
        self.store.close()
        self._start_hub().table(self.code)

    def wait(self, seconds=0):
        end = self.now + seconds
        while self.ring(end):
            pass
        self.now = end

    def ring(self, by):
        """Run the table's timer, if it is due by then."""
        self._tell_devices()
        if not self.timers or self.timers[0].moment > by:
            return False
        (timer,) = self.timers
        self.timers.clear()
        # A real timer is a little late, which also keeps rounding from making this one early.
        self.now = max(self.now, timer.moment) + 1e-9
        timer.ring()
        self._tell_devices()
        return True

    def look(self, token=None):
        """The view of a connection that lasts only for this look."""
        sent = []
        client = Client(token and digest(token), lambda _, body: sent.append(body), lambda: None)
        self.table.admit(client)
        self.table.release(client)
        return json.loads(sent[-1])

    def person(self, name):
        return next(person for person in self.look()["people"] if person["name"] == name)

    def knows(self, token):
        return self.table.record.viewer(digest(token)) is not None

    def _tell_devices(self):
        if self.hub.at_rest:
            return
        for request in list(self.requests):
            if not self.table.record.petition(digest(request.token)):
                self.requests.remove(request)
                if self.knows(request.token):
                    request.device.take(vars(request), request.phoneless)
        for device in self.devices:
            device.forget_dead_tokens()

    def _start_hub(self):
        self.store = Store(self.path)
        self.hub = Hub(self.store, modes(), lambda: self.now)
        return self.hub

    def _set_timer(self, seconds, ring):
        self.timers.append(Timer(self.now + seconds, ring, self.timers))
        return self.timers[-1]


class Device:
    """One browser. With guests it is connected as a covered screen, and not as any seat."""

    def __init__(self, evening, screen=None):
        self.evening, self.screen = evening, screen
        self.seat, self.tokens, self.client = None, {}, None
        self.address = f"device {next(evening.addresses)}"
        evening.devices.append(self)

    @property
    def token(self):
        return self.screen or self.tokens.get(self.seat)

    @property
    def view(self):
        return self.evening.look(self._shown_token)

    def connect(self):
        old, token = self.client, self._shown_token
        self.client = Client(token and digest(token), lambda *_: None, lambda: None)
        self.evening.table.admit(self.client)
        if old:
            self.evening.table.release(old)
        return self

    def disconnect(self):
        self.evening.table.release(self.client)
        self.client = None

    def sit(self, name):
        self.take(joining.take_seat(self.evening.table, name, self.token), phoneless=False)
        self.evening.wait()
        return self

    def add_guest(self, name):
        seated = joining.take_seat(self.evening.table, name, self.token, phoneless=True)
        self.take(seated, phoneless=True)
        self.evening.wait()
        return seated["seat"]

    def ask(self, seat, phoneless=False):
        table = self.evening.table
        answer = joining.ask_for_seat(table, seat, self.token, self.address, phoneless=phoneless)
        request = Request(self, seat, phoneless=phoneless, **answer)
        self.evening.requests.append(request)
        self.evening.wait()
        return request

    def take(self, seated, phoneless):
        self.tokens[seated["seat"]] = seated["token"]
        self.seat = self.seat if phoneless else seated["seat"]
        self.screen = self.screen or seated.get("screen_token")
        self.connect()

    def forget_dead_tokens(self):
        before, knows = self._shown_token, self.evening.knows
        self.tokens = {seat: token for seat, token in self.tokens.items() if knows(token)}
        self.seat = self.seat if self.seat in self.tokens else None
        self.screen = self.screen if self.screen and knows(self.screen) else None
        if self.client and self._shown_token != before:
            self.connect()

    def moves(self, kind, seat=None, **about):
        """Those on the screen as it lies, or once `seat` has uncovered it."""
        view = self.evening.look(self.tokens[seat]) if seat else self.view
        return [m for m in view["moves"] if m["kind"] == kind and about.items() <= m.items()]

    def send(self, move, seat=None, value=None):
        token = self.tokens[seat] if seat else self._shown_token
        self.evening.table.play(token and digest(token), move["id"], value)

    def play(self, kind, seat=None, value=None, **about):
        self.send(self.moves(kind, seat, **about)[0], seat, value)
        self.evening.wait()

    @property
    def _shown_token(self):
        return self.tokens[self.seat] if list(self.tokens) == [self.seat] else self.screen
