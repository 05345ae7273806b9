"""What a newcomer sees first is whole, with nothing below the fold or broken across lines."""

from playwright.sync_api import expect

from tests.browser.screens import Room

NO_PHONE_MS = 45_000


def test_a_phone_can_join_or_start_a_table_without_scrolling(room: Room) -> None:
    phone = room.open("/")
    expect(phone.button("Join")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator("[data-mode]").first).to_be_in_viewport(ratio=1)


def test_the_advice_for_phones_leaves_the_lobby_its_buttons(room: Room) -> None:
    tv = room.start_table("story", prepare=lambda page: page.clock.install())
    tv.sees("Any Day Now")
    tv.page.clock.fast_forward(NO_PHONE_MS)
    tv.sees("Phones not getting in?")
    expect(tv.button("Start the game")).to_be_in_viewport(ratio=1)
