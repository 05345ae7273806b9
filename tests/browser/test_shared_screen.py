"""A screen that everyone can see never keeps one player's hand on show."""

from playwright.sync_api import expect

from tests.browser.henry import Players, set_up
from tests.browser.screens import Room

IDLE_MS = 30_000


def test_a_hand_leaves_the_tv_with_its_turn_and_an_unread_secret_keeps(room: Room):
    room.expect_complaint(r"WebSocket|status of 400.*socket\.io")
    tv = room.start_table("henry", prepare=lambda page: page.clock.install())
    tv.add_guest("Gran")
    bo, cy = room.join(tv.code, "Bo"), room.join(tv.code, "Cy")
    set_up(tv, wives="3", asking="Yes", seating="As seated")
    tv.play("start")
    private = tv.page.locator(".seat-view, [data-piece], .sealed, .sheet")

    def is_covered() -> None:
        expect(tv.page.locator(".tv .cover")).to_be_visible()
        expect(private).to_have_count(0)

    Players([tv, bo, cy], plays_a_turn=0).play_until("turn", on=tv)
    tv.page.locator("[data-piece=ask]").click()
    tv.page.locator(".quarry:enabled").first.click()
    tv.sees("A secret for you")
    tv.play("end_turn")
    Players([bo, cy], plays_a_turn=0).play_until("turn", on=bo)
    is_covered()

    # A look out of turn ends when the screen is left alone, or when the table moves on.
    tv.tap("I am Gran", "A secret for you")
    expect(tv.sheet).to_contain_text("You learn")
    tv.page.clock.fast_forward(IDLE_MS)
    is_covered()

    tv.tap("I am Gran")
    expect(tv.page.locator("[data-piece]").first).to_be_visible()
    Players([bo, cy], plays_a_turn=0).play_until("turn", on=cy)
    is_covered()
