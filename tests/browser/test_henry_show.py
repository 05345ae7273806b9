"""The Henry game's staging on the TV, and what the phones do meanwhile."""

from playwright.sync_api import Browser, expect

from tests.browser.screens import TV, Room, Screen, with_show
from tests.support.clients import Party
from tests.support.hub import Hub
from tests.support.rigging import cast, rigged

# A beat ends when the test says so.
HOLD_THE_BEATS = """(() => {
    const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
    window.setTimeout = (action, ms) => {
        if (!(ms > 1000 && new Error().stack.includes("/show/"))) return set(action, ms);
        const id = set(() => {}, 0);
        held.set(id, action);
        return id;
    };
    window.clearTimeout = (id) => held.delete(id) || clear(id);
    window.endBeat = () => [...held].filter(([id, action]) => held.delete(id) && (action(), true));
})()"""


def told(tv: Screen, caption: str) -> str:
    """Waits for this beat, ends it, and returns all that the stage said in it."""
    expect(tv.page.locator(".show-caption")).to_have_text(caption)
    said = tv.page.locator(".show-stage").inner_text()
    tv.wait_until(lambda: tv.page.evaluate("endBeat().length"))
    return said


def test_the_tv_finds_the_heir_before_a_phone_tells(browser: Browser, own_hub: Hub):
    options = {"wives": 3, "seating": "as_seated", "poker_face": True}
    party = Party(own_hub, "Ann", "Bea", "Cat", mode="henry", **options).start()
    own_hub.kill()
    with rigged(own_hub, party.code) as session:
        cast(session, ("howard", 4, ["duel"] * 2), ("boleyn", 1, ["ambush"]), ("seymour", 4, []))
        session.state.board.henry.health, session.state.board.authority = 1, 0
    own_hub.start()
    party.reconnect()
    ann, bea, _cat = party.phones

    def prepare(page):
        with_show(page)
        page.add_init_script(HOLD_THE_BEATS)

    with Room(browser, own_hub.port) as room:
        tv, phone = room.open(f"/table/{party.code}", TV, prepare), room.join(party.code, "Dot")
        tv.wait_until(lambda: ann.view.get("show", {}).get("staging"))
        stage = tv.page.locator(".show-stage")

        ann.play("play", piece="duel", target=bea.seat)
        expect(stage).to_contain_text("Ann challenges Bea to a duel!")
        ann.play("undo")
        expect(stage).to_have_count(0)

        ann.play("play", piece="duel", target=bea.seat)
        bea.play("concede")
        told(tv, "Ann challenges Bea to a duel!")
        told(tv, "Ann kills Bea in the duel!")
        told(tv, "Bea was Anne Boleyn. Ann is Catherine Howard!")

        ann.play("play", piece="duel", target="henry")
        phone.sees("Look at the TV")
        before_the_heir = [
            "Ann kills Henry in the duel!",
            "Henry’s reign is over, and his crown lies in the dust.",
            "The wives are called in their order.",
            "Catherine of Aragon was never at court.",
            "Anne Boleyn has fallen.",
        ]
        for caption in before_the_heir:
            said = told(tv, caption) + phone.page.locator("body").inner_text()
            assert "Cat takes the crown" not in said
            assert "Seymour" not in said
        told(tv, "Jane Seymour lives, and she is Cat!")
        assert "Cat takes the crown!" in told(tv, ann.view["result"]["text"])

        epilogue = ann.view["epilogue"]
        for each in epilogue["turning_points"] + epilogue["honours"]:
            assert each["title"] in told(tv, each["text"])
        expect(stage).to_have_count(0)
        expect(phone.page.locator(".finale h2")).to_have_text("Cat takes the crown!")
    party.close()
