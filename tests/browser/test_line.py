"""A page's line to its table, when patches go astray, the page stalls or the Wi-Fi fails."""

import re

import pytest
from playwright.sync_api import Page, WebSocketRoute, expect

from tests.browser.parties import phone_of
from tests.browser.poor_wifi import PoorWifi
from tests.browser.screens import OUTAGE, Room

UPGRADED = "5"
TAP_AND_LOOK = """async (card) => {
  card.click();
  await new Promise(requestAnimationFrame);
  return [getComputedStyle(card).outlineStyle, card.nextElementSibling.textContent];
}"""


class Wiretap:
    """Stands between a page and its WebSockets."""

    def __init__(self) -> None:
        self.sockets: list[WebSocketRoute] = []
        self.sent: list[str] = []
        self.hanging = False
        self.spoil = lambda message: message

    def __call__(self, page: Page) -> None:
        page.clock.install()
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

    ann.page.clock.fast_forward(3500)
    ann.wait_until(lambda: tap.resyncs == 3)
    expect(ann.page.locator(".reconnecting")).to_have_count(0)
    assert len(tap.sockets) == 1

    # The next try is a WebSocket with no polling before it. It hangs, and polling takes over.
    tap.hanging = True
    tap.sockets[0].close()
    ann.wait_until(lambda: len(tap.sockets) == 2)
    assert "sid=" not in tap.sockets[1].url
    ann.page.clock.run_for(4000)
    is_told_of("Ed")


def test_nothing_shows_who_tapped_the_x_card_or_what_they_chose(poor_wifi: PoorWifi, gather, rng):
    party = gather("Ann", "Bo").start()
    party.play_until(lambda view: view["step"] == "choose", rng)
    party.awaited().play("lay")
    ann = phone_of(poor_wifi.room, party.phones[0])
    expect(ann.move("x_card")).to_be_visible()
    ann.wait_until(lambda: not poor_wifi.room.fetching)

    poor_wifi.air.stall()
    sign = ann.move("x_card").evaluate(TAP_AND_LOOK)
    assert sign == ["solid", "Noted."]
    expect(ann.move("x_card")).to_have_css("outline-style", "none")
    expect(ann.page.get_by_text("Noted.")).to_have_count(0)
    assert not ann.page.locator("[data-taken]").count()
    poor_wifi.air.cut()
    poor_wifi.air.resume()
    ann.sees("Let us take a breath")

    poor_wifi.air.stall()
    ann.play("x_keep")
    expect(ann.page.locator("[data-taken] > [data-move=x_remove]")).to_be_visible()
    assert not ann.page.locator("button[data-taken]").count()


def test_a_guest_is_seated_once_though_the_answer_was_lost(room: Room, gather):
    room.expect_complaint(OUTAGE)
    party, held = gather("Ann"), []
    bo = room.open(f"/join/{party.code}")
    bo.page.route("**/seats*", lambda request: held.append(request), times=1)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.tap("Take a seat")
    bo.sees("Sending…")
    assert party.http("POST", "/seats", held[0].request.post_data_json).status_code == 201
    held[0].abort()
    bo.is_seated_as("Bo")


@pytest.mark.parametrize("name", ["css/pages.css", "js/pages/about.js"])
def test_a_page_that_lost_a_file_on_the_way_loads_again(room: Room, name: str):
    room.expect_complaint(f"{OUTAGE}|Failed to fetch")

    def is_second_try() -> bool:
        return room.requests.count(f"{room.url}/about") == 2

    def lose_at_first(page: Page) -> None:
        page.route(f"**/{name}", lambda file: file.continue_() if is_second_try() else file.abort())

    about = room.open("/about", prepare=lose_at_first)
    about.wait_until(is_second_try)
    about.sees("Preact")


def test_a_page_whose_code_is_lost_twice_says_so_and_waits_to_be_asked(room: Room):
    room.expect_complaint(OUTAGE)

    def lose_an_import(page: Page) -> None:
        page.route("**/lib/storage.js", lambda file: file.abort())

    about = room.open("/about", prepare=lose_an_import)
    expect(about.page.locator("#not-loaded:not(.patient)")).to_contain_text("has not loaded")
    assert room.requests.count(f"{room.url}/about") == 2
    about.page.unroute("**/lib/storage.js")
    about.tap("Try again")
    about.sees("Preact")
    expect(about.page.locator("#not-loaded")).to_have_count(0)
