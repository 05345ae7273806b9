"""Marking a scene, and what the screens make of it."""

from playwright.sync_api import expect

from tests.browser.parties import deck_of, open_with, phone_of
from tests.browser.screens import TV, Room


def test_a_marked_scene_is_on_the_map_and_in_the_recap(room: Room, hub, decks, gather, rng):
    deck = deck_of(hub, text="Why?", told="{reader} sold the goose.")
    party = gather("Ann", "Bo", "Cy", deck=deck).start()
    party.play_until(lambda view: "aftermath" in view, rng)
    names = {each["seat"]: each["name"] for each in party.screen.view["seats"]}
    reader = next(p for p in party.phones if p.seat == party.screen.view["aftermath"]["holder"])
    name, other = names[reader.seat], names[party.awaited().seat]
    phone = phone_of(room, reader)
    tv = open_with(room, "table", party.code, {"host": party.screen.token}, TV)

    phone.tap("Debt", other, "The other way round")
    expect(tv.page.locator(".court-map figcaption")).to_have_text(f"{other} owes {name} a debt.")
    expect(tv.page.locator(".court-plan .tie[data-mark=debt]")).to_have_count(1)
    assert tv.fits()
    assert phone.fits()
    phone.tap("Add a headline")
    phone.fill("What do the town criers shout?", "<b>Goose gone!</b>")
    phone.tap("Save")
    tv.sees("<b>Goose gone!</b>")

    party.screen.play("take_break")
    party.screen.play("end_break")
    for screen in (tv, phone):
        expect(screen.page.locator(".recap")).to_contain_text(f"{name} sold the goose.")

    party.finish(rng)
    tv.play("start_debrief")
    expect(phone.page.get_by_role("timer")).to_be_visible()
    tv.play("end_debrief")
    phone.tap("Read the chronicle")
    phone.sees(f"It left {other} in debt to {name}.")
    expect(phone.page.locator(".court-map")).to_be_visible()

    page = party.http("GET", "/chronicle.html", token=reader.token).text
    assert '<g class="debt">' in page
    assert "<b>" not in page
