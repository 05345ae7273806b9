"""Whole evenings of the story game."""

import json

from playwright.sync_api import expect

from tests.browser.keys import press, tab_to
from tests.browser.poor_wifi import PoorWifi
from tests.browser.screens import LATE_POLL, PHONE, Room
from tests.browser.story import Story, advance, card_of, has_the_turn, next_move, play, step_of


def test_a_table_screen_and_four_phones_play_a_whole_game_on_poor_wifi(poor_wifi: PoorWifi):
    story = Story.gather(poor_wifi.room, "Ann", "Bo", "Cy", "Di")
    tv, (ann, bo, cy, di) = story.tv, story.phones
    ann.tap("House rules", "Short", "Close")
    story.start()
    poor_wifi.cut_now_and_then()

    bo.tap("Write it down")
    bo.fill("The kingdom", "Vael")
    poor_wifi.cut_after_the_hub_has(bo, lambda: bo.tap("Save"))
    expect(bo.sheet).to_be_hidden()
    tv.sees("Vael")

    # A card is private until it is laid down.
    reader = story.play_until("choose")
    removed = card_of(reader)
    for screen in [tv, *story.others(reader)]:
        expect(screen.page.locator(".deck")).to_be_visible()
    poor_wifi.cut_before_the_hub_has(reader, lambda: reader.play("lay"))
    expect(tv.page.locator(".card")).to_have_attribute("data-card", removed)

    poor_wifi.stall_over(reader, lambda: reader.play("pass"))
    assert story.awaited() is not reader

    # The X-card is in reach over a sheet, and closes everyone's.
    cy.tap("Journal")
    di.tap("Journal")
    expect(cy.move("x_card")).to_have_text("X-card")
    cy.play("x_card")
    for screen in [tv, *story.phones]:
        screen.sees("Let us take a breath")
        expect(screen.page.locator(".card, .sheet")).to_have_count(0)
    expect(cy.move("x_card")).not_to_be_focused()
    play(bo, "x_remove")
    for phone in story.phones:
        expect(phone.page.locator(".pause")).to_be_hidden()
    for screen in [tv, *story.phones]:
        screen.sees("The card is removed from the story.")

    # Readers swap cards until both kinds of scene have been played.
    for kind in ("encounter", "coup"):
        reader = story.play_until("choose")
        while not reader.page.locator(f".card.{kind}").count():
            play(reader, "redraw")
        play(reader, "lay")
        expect(tv.page.locator(f".card.{kind}")).to_be_visible()
        reader.page.set_viewport_size({"width": 390, "height": 664})
        words, page = (reader.page.locator(part).bounding_box() for part in (".card-words", "main"))
        assert words["y"] + words["height"] <= page["y"] + page["height"]
        advance(reader)
        expect(tv.page.locator(".company")).to_contain_text(reader.name)
        assert tv.fits()
    expect(tv.page.locator(".strike")).to_contain_text(reader.name)

    story.play_until("claim")
    expect(tv.page.locator(".card.ending")).to_be_visible()
    for _ in story.phones:
        phone = story.awaited()
        play(phone, "seize" if phone in (ann, bo) else "decline")

    ballots = [(ann, "Bo"), (bo, "Ann"), (cy, "Ann"), (di, "Bo")]
    for voter, claimant in ballots:
        voter.play("vote", claimant)
    tv.sees("A tie!")
    expect(tv.page.locator(".total")).to_have_text(["2 votes", "2 votes"])
    tv.page.emulate_media(reduced_motion="no-preference")
    for voter, claimant in [*ballots[:3], (di, "Ann")]:
        expect(voter.page.locator(".total")).to_have_count(2)
        voter.play("vote", claimant)
    expect(tv.headline).to_have_css("opacity", "0")
    expect(tv.page.locator(".proclamation h2")).to_contain_text("Ann")
    expect(tv.headline).to_have_css("opacity", "1")
    assert tv.fits()
    tv.page.reload()
    expect(tv.page.locator(".proclamation")).to_have_css("animation-name", "none")
    tv.page.emulate_media(reduced_motion="reduce")

    for phone in story.phones:
        expect(phone.page.locator(".crowning")).to_be_visible()
    for _ in story.phones:
        play(story.awaited(), "finish")
    di.tap("Read the chronicle")
    di.sees("What happened")
    body = di.sheet.locator(".sheet-body")
    expect(body.locator("> *").first).to_contain_text("The contenders")
    expect(body).to_have_attribute("data-more", "")
    body.evaluate("(body) => body.scrollTo(0, body.scrollHeight)")
    expect(body).not_to_have_attribute("data-more", "")
    with di.page.expect_download() as download:
        di.tap("JSON")
    chronicle = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert chronicle["realm"]["kingdom"] == "Vael"
    assert {"encounter", "coup"} <= {card["kind"] for card in chronicle["cards"]}
    assert removed not in [card["id"] for card in chronicle["cards"]]

    tv.play("again")
    tv.sheet.locator("[data-move=again]").click()
    expect(di.page.locator(".gathering")).to_be_visible()
    with di.page.expect_download() as download:
        di.tap("Menu", "JSON")
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == chronicle

    tv.add_guest("Bartholomew")
    tv.add_guest("Flo")
    names = tv.page.locator(".gathering .player-name")
    assert len({name.bounding_box()["y"] for name in names.all()}) == 1
    assert names.evaluate_all("(all) => all.every((e) => e.scrollWidth <= e.clientWidth)")


def test_a_table_with_no_tv_is_run_from_phones(room: Room):
    ann = room.start_table("story", PHONE).sit("Ann")
    expect(ann.page.get_by_alt_text("QR code")).to_be_visible()
    bo = room.open("/")
    bo.fill("Its four-letter code", ann.code.lower())
    bo.tap("Join")
    story = Story(None, [ann, bo.sit("Bo")]).start()

    reader = story.lay_a_card()
    (listener,) = story.others(reader)
    expect(listener.page.locator(".card")).to_have_attribute("data-card", card_of(reader))
    bo.tap("Menu", "Invite")
    expect(bo.page.get_by_alt_text("QR code")).to_be_visible()
    bo.tap("Close", "Menu", "Players")
    expect(bo.sheet.locator(".player-name")).to_have_text(["Ann", "Bo"])
    bo.tap("Close")

    late = room.join(ann.code, "Cy")
    expect(late.page.locator(".welcome")).to_contain_text("X-card")
    late.tap("I am ready")
    expect(ann.page.locator(".welcome")).to_have_count(0)
    story.phones.append(late)
    assert story.play_until("introduce") is late
    # A crowded screen leaves the label out of sight.
    expect(late.page.get_by_text("A new arrival")).to_be_attached()
    expect(late.page.locator(".welcome")).to_have_count(0)


def test_a_shared_table_screen_is_uncovered_only_for_what_is_private(room: Room):
    room.expect_complaint(LATE_POLL)
    tv = room.start_table("story")
    tv.add_guest("Gran")
    tv.add_guest("Kit")
    play(tv, "start")
    tv.tap("Menu")
    play(tv, "skip_to_kingdom")
    cover, awaited = tv.page.locator(".tv .cover"), tv.page.locator(".cover .row .primary")

    def uncover() -> None:
        expect(cover.get_by_role("status").first).to_contain_text("look away")
        awaited.click()
        expect(tv.page.locator(".phone")).to_be_visible()

    def play_in_public() -> None:
        kinds = {"read": "next", "introduce": "introduced", "tell": "finish"}
        expect(cover.get_by_role("status").first).not_to_contain_text("look away")
        play(tv, kinds.get(step := step_of(tv), step))

    while step_of(tv) != "draw":
        play_in_public()
    expect(tv.page.locator(".colophon")).to_have_text("The Failing Crown")
    candle, seats = (tv.page.locator(part).bounding_box() for part in (".timepiece", ".seat-row"))
    assert candle["y"] + candle["height"] <= seats["y"]

    play_in_public()
    expect(tv.page.locator(".card, [data-move=lay]")).to_have_count(0)
    uncover()
    while not tv.page.locator(".card.coup").count():
        play(tv, "redraw")
    secret = card_of(tv)
    tv.tap("Cover the screen")
    expect(tv.page.locator(".deck")).to_be_visible()
    assert f'data-card="{secret}"' not in tv.page.content()

    uncover()
    play(tv, "lay")
    expect(tv.page.locator(".tv .card")).to_have_attribute("data-card", secret)

    tv.play("x_card")
    tv.sees("No phone? Tap your name to choose")
    for name in ("Gran", "Kit"):
        tv.tap(f"I am {name}")
        tv.play("x_keep")
        expect(cover).to_be_visible()
    tv.sees("The card stays, and what was said is taken back.")

    # The target's question is theirs alone.
    while step_of(tv) not in ("ask", "reply"):
        play_in_public()
    expect(tv.page.locator(".prompt, [data-move=answer]")).to_have_count(0)
    uncover()
    prompt = tv.page.locator(".prompt p").last.text_content()
    tv.tap("Cover the screen")
    expect(tv.move("answer")).to_be_visible()
    expect(tv.page.locator("body")).not_to_contain_text(prompt)


def test_a_draft_outlasts_new_views_a_reload_and_its_card(room: Room):
    story = Story.gather(room, "Ann", "Bo").start()
    reader = story.lay_a_card()
    writer = story.others(reader)[0]
    writer.tap("Add a note")
    writer.fill("A note for the chronicle", "Half a thought")
    writer.page.reload()
    writer.tap("Add a note")
    expect(writer.page.get_by_label("A note for the chronicle", exact=True)).to_have_value(
        "Half a thought"
    )

    while step_of(story.tv) != "draw":
        before = story.tv.headline.text_content()
        story.tv.tap("Menu")
        story.tv.play("skip")
        story.tv.sheet.locator(".primary[data-move=skip]").click()
        expect(story.tv.headline).not_to_have_text(before)
    writer.tap("Save", "Journal")
    expect(writer.sheet.locator(".scene")).to_contain_text("Half a thought")


def test_the_story_is_played_by_keyboard_alone(room: Room, gather):
    party = gather()
    ann = room.open(f"/join/{party.code}")
    tab_to(ann, "form input")
    ann.page.keyboard.type("Ann\n")
    ann.is_seated_as("Ann")
    bo, pressed = party.join("Bo"), set()
    press(ann, "[data-move=start]")
    ann.wait_until(lambda: step_of(ann))
    party.screen.play("skip_to_kingdom")
    while (view := party.screen.view)["status"] != "over":
        if "finish" in pressed and party.screen.moves("call_end"):
            party.screen.play("call_end")
        elif bo.seat in view["waiting"]:
            moves = bo.moves("seize") or [move for move in bo.view["moves"] if move["advances"]]
            bo.send({"id": moves[0]["id"]})
        else:
            expect(ann.page.locator("main")).to_have_attribute("data-step", view["step"])
            kind = ann.wait_until(lambda: has_the_turn(ann) and next_move(ann))
            press(ann, f"[data-move={kind}]")
            ann.wait_until(lambda view=view: party.screen.view != view)
            pressed.add(kind)
    assert pressed >= {"next", "introduced", "draw", "lay", "finish", "seize", "vote"}
