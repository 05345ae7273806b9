"""A page's line to its table, when patches go astray, the page stalls or the Wi-Fi fails."""

import re

from playwright.sync_api import Page, WebSocketRoute, expect

from tests.browser.parties import phone_of
from tests.browser.poor_wifi import PoorWifi
from tests.browser.screens import OUTAGE, Room

UPGRADED = "5"
STALL = "() => { const now = Date.now; Date.now = () => now() + 3500; }"


class Wiretap:
    """Stands between a page and its WebSockets."""

    def __init__(self) -> None:
        self.sockets: list[WebSocketRoute] = []
        self.sent: list[str] = []
        self.hanging = False
        self.spoil = lambda message: message

    def __call__(self, page: Page) -> None:
        page.route_web_socket("**/*", self._open)

    def _open(self, socket: WebSocketRoute) -> None:
        self.sockets.append(socket)
        if self.hanging:
            socket.on_message(lambda _: None)
            return
        hub = socket.connect_to_server()
        hub.on_message(lambda message: socket.send(self.spoil(message)))
        socket.on_message(lambda message: (hub.send(message), self.sent.append(message)))

    @property
    def resyncs(self) -> int:
        return self.sent.count('42["resync"]')


def test_a_line_is_mended_in_place_or_else_by_whatever_gets_through(room: Room, gather):
    room.expect_complaint(OUTAGE)
    party, tap = gather("Ann"), Wiretap()
    ann = phone_of(room, party.phones[0], tap)
    gathering = ann.page.locator(".gathering")
    ann.wait_until(lambda: UPGRADED in tap.sent)

    def is_told_of(name: str) -> None:
        party.join(name)
        expect(gathering).to_contain_text(name)

    is_told_of("Bo")
    assert tap.resyncs == 0
    tap.spoil = lambda message: re.sub(r'"base":\d+', '"base":99', message)
    is_told_of("Cy")
    tap.spoil = lambda message: message.replace('"op":"', '"op":"un')
    is_told_of("Di")
    assert tap.resyncs == 2

    ann.page.evaluate(STALL)
    ann.wait_until(lambda: tap.resyncs == 3)
    expect(ann.page.locator(".reconnecting")).to_have_count(0)
    assert len(tap.sockets) == 1

    # The next try is a WebSocket with no polling before it. It hangs, and polling takes over.
    tap.hanging = True
    tap.sockets[0].close()
    is_told_of("Ed")
    assert "sid=" not in tap.sockets[1].url


def test_nothing_shows_who_tapped_the_x_card_or_what_they_chose(poor_wifi: PoorWifi, gather, rng):
    party = gather("Ann", "Bo").start()
    party.play_until(lambda view: view["step"] == "choose", rng)
    party.awaited().play("lay")
    ann = phone_of(poor_wifi.room, party.phones[0])
    expect(ann.move("x_card")).to_be_visible()
    ann.wait_until(lambda: not poor_wifi.room.fetching)

    poor_wifi.air.stall()
    ann.play("x_card")
    assert not ann.page.locator("[data-taken]").count()
    poor_wifi.air.cut()
    poor_wifi.air.resume()
    ann.sees("Let us take a breath")

    poor_wifi.air.stall()
    ann.play("x_keep")
    expect(ann.page.locator("[data-taken] > [data-move=x_remove]")).to_be_visible()
    assert not ann.page.locator("button[data-taken]").count()
