"""What goes wrong on a real evening, as a browser meets it."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import Page, expect

from tests.browser.screens import OUTAGE, TV, Room
from tests.browser.story import Story, advance, card_of, play
from tests.support.hub import Hub

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
});"""


def test_the_lobby_fills_the_screen_and_its_qr_code_holds_the_join_address(room: Room):
    tv = room.start_table("story")
    tv.tap("Menu", "Full screen")
    expect(tv.page.locator("html:fullscreen")).to_be_attached()
    expect(tv.sheet).to_be_hidden()
    picture = tv.page.get_by_alt_text("QR code").screenshot()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    address = tv.page.locator(".address").text_content()
    assert code.text == f"http://{address}/join/{tv.code}"


def test_g1_a_reload_or_a_second_scan_returns_to_the_same_seat_and_hand(room: Room):
    story = Story.gather(room, "Ann", "Bo").start()
    reader = story.play_until("choose")
    card = card_of(reader)
    for come_back in (
        reader.page.reload,
        lambda: reader.page.goto(f"{room.url}/join/{story.tv.code.lower()}"),
    ):
        come_back()
        reader.is_seated_as(reader.name)
        assert card_of(reader) == card


def test_g2_a_phone_that_wakes_takes_no_taps_until_it_has_the_present_state(room: Room):
    room.expect_complaint(OUTAGE)
    tv = room.start_table("story")
    asleep = False

    def lose_messages_while_asleep(socket):
        hub = socket.connect_to_server()
        hub.on_message(lambda message: asleep or socket.send(message))

    ann = room.join(
        tv.code, "Ann", lambda page: page.route_web_socket("**/*", lose_messages_while_asleep)
    )
    asleep = True
    ann.page.route("**/socket.io/**", lambda route: route.abort())
    room.join(tv.code, "Bo")

    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ann.reconnecting).to_be_visible()
    expect(ann.page.locator(".phone")).to_have_attribute("inert", "")
    asleep = False
    ann.page.unroute("**/socket.io/**")
    expect(ann.reconnecting).to_be_hidden()
    expect(ann.page.locator(".gathering")).to_contain_text("Bo")


def test_g3_the_game_is_played_on_polling_when_websockets_hang(room: Room):
    def hang_websockets(page: Page) -> None:
        page.route_web_socket("**/*", lambda socket: socket.on_message(lambda _: None))

    story = Story.gather(room, "Ann", "Bo", prepare=hang_websockets).start()
    card = card_of(story.lay_a_card())
    expect(story.tv.page.locator(".card")).to_have_attribute("data-card", card)


def test_g5_a_player_with_a_new_phone_is_given_their_seat_back(room: Room):
    room.expect_complaint("status of 409")
    story = Story.gather(room, "Ann", "Bo")
    ann, old = story.phones
    new = room.open(f"/join/{ann.code}")
    new.enter_name(" bo ")
    new.tap("ask for my seat back")

    expect(ann.page.locator(".banner")).to_contain_text(new.page.locator(".pin").text_content())
    ann.play("agree")
    new.sees("Bo is still connected")
    old.play("agree")
    new.is_seated_as("Bo")
    expect(old.button("Take a seat")).to_be_visible()
    expect(old.page.locator(".problem")).to_be_visible()


def test_g9_a_lobby_that_no_phone_reaches_says_what_to_try(room: Room):
    tv = room.start_table("story", prepare=lambda page: page.clock.install())
    expect(tv.page.get_by_alt_text("QR code")).to_be_visible()
    expect(tv.page.get_by_text("hotspot")).to_have_count(0)
    room.expect_complaint(OUTAGE)
    tv.page.clock.fast_forward(46_000)
    tv.sees("hotspot")


def test_g11_nothing_needs_a_secure_context_or_storage(room: Room):
    story = Story.gather(room, "Ann", "Bo", prepare=lambda page: page.add_init_script(NO_STORAGE))
    assert not any(screen.page.evaluate("isSecureContext") for screen in room.screens)
    play(story.tv, "start")
    advance(story.awaited())


def test_g12_no_request_leaves_the_hub(room: Room):
    Story.gather(room, "Ann", "Bo").start()
    about = room.open("/about", TV)
    about.sees("The Henry game follows a published set of rules")
    about.sees(
        "This work is based on For the Queen (found at https://www.forthequeengame.com/), a "
        "product of Alex Roberts, and licensed for our use under the Creative Commons "
        "Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/)."
    )
    assert any(url.endswith(".woff2") for url in room.requests)
    assert room.foreign_requests() == []


def test_g15_phones_come_back_by_themselves_after_the_hub_is_killed(browser, own_hub: Hub):
    with Room(browser, own_hub.port) as room:
        room.expect_complaint(OUTAGE)
        story = Story.gather(room, "Ann", "Bo").start()
        reader = story.play_until("choose")
        card = card_of(reader)

        own_hub.kill()
        for screen in room.screens:
            expect(screen.reconnecting).to_be_visible()
        own_hub.start()
        for screen in room.screens:
            expect(screen.reconnecting).to_be_hidden()
        play(reader, "lay")
        expect(story.tv.page.locator(".card")).to_have_attribute("data-card", card)


def test_g17_names_and_notes_show_as_typed_and_break_no_layout(room: Room):
    names = ["<script>alert(1)</script> {{7*7}} {n}", "مريم 👑 " + "W" * 32]
    note = "<img src=x> {{ note }}\nשלום 🕯️ " + "W" * 1900
    story = Story.gather(room, *names).start()
    expect(story.tv.page.locator(".seat-row .player-name")).to_have_text(names)

    reader = story.lay_a_card()
    reader.tap("Add a note")
    reader.fill("A note for the chronicle", note)
    reader.tap("Save")
    for screen in room.screens:
        assert screen.page.locator(".notes .typed").inner_text() == note
        assert screen.fits()


def test_one_tap_starts_a_guided_game(room: Room):
    learner = room.open("/")
    learner.tap("Learn in five minutes")
    expect(learner.move("understood")).to_be_visible()
