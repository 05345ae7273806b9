"""Whole Henry games, tapped through as people would play them."""

import json
import re
from pathlib import Path

from playwright.sync_api import Route, expect

from tests.browser.henry import (
    SHORT_PHONE,
    Players,
    clipped,
    exchange,
    held_identity,
    in_full_view,
    lay_table,
    set_up,
)
from tests.browser.poor_wifi import PoorWifi
from tests.browser.screens import HUB_NAME, LATE_POLL, TV, Room


def poison_the_guards(route: Route) -> None:
    """Not every game comes to it, and it is when a guard's row is fullest."""
    step = route.fetch(url=route.request.url.replace(HUB_NAME, "127.0.0.1")).json()
    route.fulfill(json=step | {"guards": [guard | {"doses": 2} for guard in step["guards"]]})


def test_two_phones_and_bots_play_a_whole_game_on_poor_wifi_with_a_person_as_henry(
    poor_wifi: PoorWifi,
):
    room = poor_wifi.room
    # As seated, Bo opens, so the game stands still until the first looks have been taken.
    code = lay_table(room, wives=2, henry="person")
    ann, bo = room.join(code, "Ann-Margaret"), room.join(code, "Bo")
    tv = room.open(f"/table/{code}", TV)
    poor_wifi.stall_over(ann, lambda: ann.play("wish", "Henry"))
    expect(ann.move("wish", "Henry")).to_have_count(0)
    expect(tv.page.locator(".gathering li").first).to_contain_text("Ann")
    poor_wifi.cut_before_the_hub_has(ann, lambda: ann.play("start"))

    expect(tv.page.locator(".plaque")).to_have_count(5)
    assert tv.fits()
    assert not clipped(tv, ".plaque-name")
    assert held_identity(ann) == "Henry VIII"
    wife = held_identity(bo)
    tv.sees("the living wife with the lowest number wins")

    primer = bo.page.locator("[data-lesson=primer]")
    expect(primer).to_contain_text("who you are and how you win")
    assert wife not in bo.page.content()
    bo.page.locator(".hold").tap()
    bo.sees("Keep holding")
    bo.tap("Got it")
    expect(primer).to_have_count(0)
    bo.page.reload()
    expect(bo.move("end_turn")).to_be_visible()
    expect(primer).to_have_count(0)

    poor_wifi.cut_after_the_hub_has(bo, lambda: bo.play("end_turn"))
    poor_wifi.cut_now_and_then()
    Players([ann, bo]).finish()
    for screen in (tv, ann, bo):
        expect(screen.page.locator(".unmasked .piece")).to_have_count(3)
        expect(screen.page.locator(".unmasked li", has_text=wife).locator(".caption")).to_have_text(
            "Bo"
        )
        assert screen.fits()
        assert not clipped(screen, ".unmasked .caption")

    tv.page.route(re.compile(r"/replay\?"), poison_the_guards)
    tv.page.emulate_media(reduced_motion="no-preference")
    tv.tap("Watch the replay", "Pause")
    expect(tv.page.locator(".open-throne .doses")).to_have_count(2)
    assert not clipped(tv, ".open-throne [data-role=guard] bdi")

    bo.tap("Read the chronicle")
    expect(bo.sheet.locator(".summary ul li", has_text=wife)).to_contain_text("Bo")
    expect(bo.sheet.locator(".summary ol")).to_contain_text("fell in round")
    with bo.page.expect_download() as download:
        bo.tap("JSON")
    assert json.loads(Path(download.value.path()).read_bytes())["result"]["winners"]

    ann.play("again")
    ann.sheet.locator("[data-move=again]").click()
    ann.play("set_mode")
    bo.sees("The Failing Crown")


def test_v7_a_whole_game_is_passed_round_one_screen(room: Room):
    room.expect_complaint(LATE_POLL)
    tv = room.start_table("henry")
    for name in ("Ann", "Bo", "Cy"):
        tv.add_guest(name)
    tv.tap("Seating", "More for Cy")
    tv.play("wish", "watch")
    expect(tv.page.locator(".gathering li", has_text="Cy")).to_contain_text("Watching")
    set_up(tv, wives="2", asking="Yes", quick="Yes", seating="As seated")
    tv.play("start")

    expect(tv.page.locator(".cover")).to_contain_text("Everyone else, please look away")
    expect(tv.page.locator("[data-piece]")).to_have_count(0)
    players = Players([tv])
    players.play_until("turn")

    # What is learnt stays in the secrets, where it waits for its owner's next look.
    tv.page.locator("[data-piece=ask]").click()
    tv.page.locator(".quarry:enabled").click()
    tv.sees("A secret for you")
    expect(tv.page.get_by_text("You learn")).to_have_count(0)
    tv.play("end_turn")
    tv.tap("I am Ann", "A secret for you")
    expect(tv.sheet).to_contain_text("You learn")
    tv.tap("Close", "pass it to")

    players.finish()
    expect(tv.page.locator(".unmasked .piece")).to_have_count(3)
    assert players.seen["cover"] >= 2


def test_s1_one_phone_plays_a_solo_trial_and_shows_its_identity_only_while_held(room: Room):
    ann = room.join(lay_table(room, wives=1), "Ann")
    ann.play("start")
    players = Players([ann])
    players.play_until("turn")

    wife = held_identity(ann)
    assert wife not in ann.page.content()
    for key in ("Space", "Enter"):
        ann.button("who am I").focus()
        ann.page.keyboard.down(key)
        expect(ann.page.locator(".role")).to_contain_text(wife)
        ann.page.keyboard.up(key)
        expect(ann.page.get_by_text(wife)).to_have_count(0)
    for sheet in ("Court", "History"):
        ann.tap(sheet)
        expect(ann.sheet).not_to_contain_text(wife)
        ann.tap("Close")

    exchange(ann)
    ann.tap("How to play")
    expect(ann.sheet).to_contain_text("House ruling")
    ann.tap("Close")

    players.finish()
    expect(ann.page.locator(".unmasked")).to_contain_text(wife)


def test_a_full_court_of_ten_is_played_to_its_end(room: Room):
    code = lay_table(room, wives=6)
    ann = room.join(code, "Ann")
    cy = room.join(code, "Cy")
    ann.tap("Full court")
    expect(ann.button("Full court")).to_have_attribute("aria-pressed", "true")
    set_up(ann, seating="As seated", quick="Yes")
    ann.play("start")
    expect(ann.page.locator(".court-tools")).to_be_visible()
    for phone in (ann, cy):
        phone.page.set_viewport_size(SHORT_PHONE)
    cy.tap("Got it")
    in_full_view(cy, "main .spread li")
    cy.tap("Menu")
    cy.play("step_out")
    cy.sees("You are away")
    cy.page.close()
    tv = room.open(f"/table/{code}", TV)
    expect(tv.page.locator(".plaque")).to_have_count(12)
    assert tv.fits()
    # Drawing every move of nine bots on three screens would only slow the game.
    tv.page.close()

    onlooker = room.join(code, "Bo")
    expect(onlooker.page.locator(".plaque")).to_have_count(12)
    expect(onlooker.page.locator("[data-piece]")).to_have_count(0)
    ann.tap("Menu")
    ann.sheet.locator("summary").click()
    ann.play("take_over", "Henry")
    assert held_identity(onlooker) == "Henry VIII"
    onlooker.tap("Menu")
    onlooker.play("step_out")
    onlooker.sees("You are away")

    onlooker.page.close()
    Players([ann]).finish()
    expect(ann.page.locator(".unmasked .piece")).to_have_count(10)
    in_full_view(ann, ".unmasked .fate")
