"""Plays the Henry game through its screens, knowing no more of the rules than the client does."""

import json
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from urllib.parse import urlsplit

from playwright.sync_api import Locator, expect

from tests.browser.screens import PATIENCE_MS, Room, Screen
from tests.support.clients import USUAL_LANGUAGE

# Looks at a screen and makes the next tap, in one round trip. Nothing can move between the look
# and the tap, and a button that is covered or out of sight fails as it would for a finger.
STEP = """async ({ until, mayPlay }) => {
    const one = (selector) => document.querySelector(selector);
    const screen = one("main")?.dataset.screen;
    const yours = screen && one(".headline.yours");
    if (one(".finale") || (yours && screen === until)) return "arrived";

    const [main, first] = [one("main"), one("main .spread [data-piece]")];
    if (yours && screen === "turn" && first && !main.scrollTop) {
        const hidden = first.getBoundingClientRect().top > main.getBoundingClientRect().bottom;
        if (hidden) throw new Error("It is this seat's turn, and none of its cards is in sight.");
    }

    const card = one("main .spread [data-piece]:enabled:not(.idle)");
    const [what, button] = [
        ["wait", one(".reconnecting, [data-taken]")],
        ["close", one(".sheet-head button")],
        ["cover", one(".cover .primary")],
        ["primer", one("[data-lesson=primer] .follow")],
        ["secret", one(".sealed")],
        ["pass", one(".cover-button")],
        ["aim", yours && (one(".quarry:enabled") ?? one("[data-screen=aim] + * [data-move]"))],
        ["card", yours && screen === "turn" && mayPlay && card],
        [screen, yours && one(".actions .primary")],
        ["pick", yours && card],
    ].find(([, found]) => found) ?? ["wait"];
    if (what === "wait") return what;

    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return "wait";
    await new Promise((resolve) => {
        const watcher = new MutationObserver(done);
        function done() {
            watcher.disconnect();
            resolve();
        }
        watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
        setTimeout(done, 1000);
        button.click();
    });
    return what;
}"""
# Enough to try many kinds of card over a game, and few enough to keep it short.
PLAYS_A_TURN = 2
REST_SECONDS = 0.03
MOST_TAPS = 5000
SHORT_PHONE = {"width": 390, "height": 664}


def lay_table(room: Room, **options: object) -> str:
    """The code of a quick game at which bots move at once. Its first player is its host."""
    options = {"quick": True, "pace": 0, "seating": "as_seated", **options}
    body = json.dumps({"mode": "henry", "options": options, "language": USUAL_LANGUAGE})
    with closing(HTTPConnection("127.0.0.1", urlsplit(room.url).port)) as hub:
        hub.request("POST", "/api/tables", body, {"Content-Type": "application/json"})
        return json.load(hub.getresponse())["code"]


def set_up(host: Screen, **choices: str) -> None:
    """Picks options by the words on their buttons, and has the bots move at once."""
    host.tap("House rules")
    host.sheet.locator("details").evaluate_all("folds => folds.forEach((f) => (f.open = true))")
    for key, label in choices.items():
        button = host.sheet.locator(f"[data-option={key}] button", has_text=label).first
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
    host.sheet.locator("[data-option=pace] input").fill("0")
    host.tap("Close")


def card(screen: Screen, key: str | None = None) -> Locator:
    which = f"[data-piece={key}]" if key else "[data-piece]"
    return screen.page.locator(f"{which}:enabled:not(.idle)").first


def shows(screen: Screen, name: str) -> None:
    expect(screen.page.locator("main")).to_have_attribute("data-screen", name)


def clipped(screen: Screen, selector: str) -> list[str]:
    """The texts that are cut short, among these."""
    texts = screen.page.locator(selector)
    expect(texts.first).to_be_visible()
    return texts.evaluate_all(
        "all => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
    )


def small_print(screen: Screen) -> list[str]:
    """The texts in sight that are under 10 pixels high."""
    return screen.page.evaluate(
        """() => [...document.body.querySelectorAll("*")].flatMap((element) => {
            const { fontSize, clipPath } = getComputedStyle(element);
            const own = [...element.childNodes].filter((node) => node instanceof Text);
            const words = own.map((node) => node.data).join("").trim();
            const shown = element.checkVisibility() && !element.closest(".unseen");
            const small = words && shown && clipPath === "none" && parseFloat(fontSize) < 10;
            return small ? `${element.className || element.tagName} ${fontSize} ${words}` : [];
        })"""
    )


def in_full_view(screen: Screen, selector: str) -> None:
    """The last of these needs no scrolling."""
    expect(screen.page.locator(selector).last).to_be_in_viewport(ratio=0.99)


def held_identity(phone: Screen) -> str:
    phone.page.locator(".hold").hover()
    phone.page.mouse.down()
    name = phone.page.locator(".role .piece-name").text_content()
    phone.page.mouse.up()
    expect(phone.page.locator(".role")).to_have_count(0)
    return name


def exchange(screen: Screen) -> None:
    card(screen, "exchange").click()
    screen.play("use")
    shows(screen, "exchange")
    for given in (1, 2):
        card(screen).click()
        expect(screen.page.locator(".tray [data-piece]")).to_have_count(given)
    screen.play("exchange")
    shows(screen, "turn")


@dataclass
class Players:
    """Takes the turns of whoever is awaited on these screens, shared or not."""

    screens: list[Screen]
    plays_a_turn: int = PLAYS_A_TURN
    seen: Counter[str] = field(default_factory=Counter)
    _plays: int = 0

    def play_until(self, name: str, on: Screen | None = None) -> None:
        """Plays on until a screen of this name is awaited, or the game is over."""
        last_tap = time.monotonic()
        while self.seen.total() < MOST_TAPS:
            for screen in self.screens:
                until = name if on in (None, screen) else None
                while (what := self._step(screen, until)) not in ("wait", "arrived"):
                    last_tap = time.monotonic()
                if what == "arrived":
                    return
            waited_ms = 1000 * (time.monotonic() - last_tap)
            # Once the last person has fallen, the bots may have a whole game left to play.
            assert waited_ms < 4 * PATIENCE_MS, self.screens[0].page.inner_text("body")
            time.sleep(REST_SECONDS)
        raise AssertionError(f"The game goes round in circles: {self.seen}")

    def finish(self) -> None:
        self.play_until("end")

    def _step(self, screen: Screen, until: str | None) -> str:
        if self.seen.total() >= MOST_TAPS:
            return "wait"
        may_play = self._plays < self.plays_a_turn
        what = screen.page.evaluate(STEP, {"until": until, "mayPlay": may_play})
        if what not in ("wait", "arrived"):
            self.seen[what] += 1
        self._plays = 0 if what == "turn" else self._plays + (what == "card")
        return what
