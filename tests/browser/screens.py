"""Drives the client as people do. Nothing here knows any one game."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Self, TypeVar

from playwright.sync_api import Browser, ConsoleMessage, Locator, Page, Playwright, Request, expect

from tests.browser.escapes import LOCALE, Escapes
from tests.support import made_up
from tests.support.chromium import find_chromium

ROOT = Path(__file__).parents[2]
HUB_NAME = "laptop.test"
PATIENCE_MS = 15_000
POLL_MS = 20
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1280, "height": 720}}

# A shared screen hangs up whenever it is covered, and a poll on its way then finds no session.
LATE_POLL = r"status of 400.*transport=polling.*sid="
OUTAGE = r"net::ERR_|WebSocket|status of 400.*socket\.io"

# Unless a test asks for the show, the TV is silent, and no test waits for a finale to end.
NO_SHOW = """try { localStorage["companion:show"] ??= '{"volume":0,"staging":false}' } catch {}"""

T = TypeVar("T")


def launch(playwright: Playwright) -> Browser:
    expect.set_options(timeout=PATIENCE_MS)
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        # `localhost` is a secure context; a laptop's address on the Wi-Fi is not.
        args=[
            f"--host-resolver-rules=MAP {HUB_NAME} 127.0.0.1, MAP * ~NOTFOUND, "
            "EXCLUDE 127.0.0.1, EXCLUDE localhost",
            "--no-proxy-server",
            "--disable-gpu",
        ],
    )


def store_looks(page: Page, looks: dict[str, str]) -> None:
    page.add_init_script(f"localStorage['companion:looks'] ??= {json.dumps(json.dumps(looks))}")


def with_show(page: Page) -> None:
    """Prepares a TV that has sound and staging, as it does for users."""
    page.add_init_script("""localStorage["companion:show"] = "{}";""")


class Screen:
    """One device, with storage of its own."""

    def __init__(self, page: Page, name: str = "") -> None:
        self.page = page
        self.name = name
        self.headline = page.locator(".headline")
        self.sheet = page.get_by_role("dialog")
        self.reconnecting = page.get_by_text("Reconnecting…")

    @property
    def code(self) -> str:
        self.page.wait_for_url(re.compile(r"/(table|join)/\w{4}$"))
        return self.page.url[-4:]

    def move(self, kind: str, label: str | None = None) -> Locator:
        return self.page.locator(f"[data-move={kind}]", has_text=label).first

    def play(self, kind: str, label: str | None = None) -> None:
        self.move(kind, label).click()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name).last

    def tap(self, *names: str) -> None:
        for name in names:
            self.button(name).click()

    def fill(self, label: str, text: str) -> None:
        self.page.get_by_label(label, exact=True).last.fill(text)

    def sees(self, text: str) -> None:
        expect(self.page.get_by_text(text).first).to_be_visible()

    def wait_until(self, find: Callable[[], T | None]) -> T:
        """Polls from outside, as the page's security policy forbids Playwright's own `eval`."""
        for _ in range(PATIENCE_MS // POLL_MS):
            if found := find():
                return found
            self.page.wait_for_timeout(POLL_MS)
        raise AssertionError(f"Still waiting, at: {self.page.locator('body').inner_text()}")

    def enter_name(self, name: str) -> None:
        self.name = name
        self.fill("Your name", name)
        self.tap("Take a seat")

    def sit(self, name: str) -> Self:
        self.enter_name(name)
        self.is_seated_as(name)
        return self

    def is_seated_as(self, name: str) -> None:
        expect(self.page.locator(".masthead .player-name")).to_have_text(name)

    def add_guest(self, name: str) -> None:
        self.tap("Menu", "Players", "Add a player without a phone")
        self.fill("Their name", name)
        self.tap("Give them a seat")
        expect(self.sheet).to_be_hidden()
        expect(self.page.locator(".gathering")).to_contain_text(name)

    def fits(self) -> bool:
        """Whether the page does not scroll, and its main part lies whole within the screen."""
        # A phone's `innerWidth` grows with a page that is too wide, and the frame hides what spills
        # over it, so neither would tell.
        return self.page.evaluate(
            """({ width, height }) => {
                const page = document.documentElement, main = document.querySelector("main");
                const { right, bottom } = main.getBoundingClientRect();
                // The fade that marks more below reaches a few pixels past the edge.
                const spills = main.scrollWidth > main.clientWidth + 8;
                // With large text, the page is meant to scroll.
                const tall = !page.dataset.size && Math.max(page.scrollHeight, bottom) > height;
                return page.scrollWidth <= width && right <= width && !tall && !spills;
            }""",
            self.page.viewport_size,
        )


class Room:
    """The devices round one hub. Leaving it fails on anything that a browser complained of."""

    def __init__(self, browser: Browser, port: int, in_made_up: bool = made_up.EVERYWHERE) -> None:
        self.escapes = Escapes() if in_made_up else None
        self.browser = browser
        self.url = f"http://{HUB_NAME}:{port}"
        self.screens: list[Screen] = []
        self.requests: list[str] = []
        self._fetching: set[Request] = set()
        self._complaints: list[str] = []
        self._expected: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        complaints = [
            complaint
            for complaint in self._complaints
            if not any(re.search(pattern, complaint) for pattern in self._expected)
        ]
        for screen in self.screens:
            screen.page.context.close()
        complaints += self.escapes.take() if self.escapes else []
        made_up.typed.clear()
        assert not complaints, complaints
        assert not self.foreign_requests(), self.foreign_requests()

    def expect_complaint(self, pattern: str) -> None:
        """Allows what Chromium itself logs of a refusal or an outage that a test brings about."""
        self._expected.append(pattern)

    @property
    def fetching(self) -> list[str]:
        """The static files that are on their way."""
        return [request.url for request in self._fetching if "/static/" in request.url]

    def foreign_requests(self) -> list[str]:
        own = (f"{self.url}/", f"{self.url.replace('http', 'ws')}/", f"blob:{self.url}/", "data:")
        return [url for url in self.requests if not url.startswith(own)]

    def open(
        self, path: str, device: dict = PHONE, prepare: Callable[[Page], object] | None = None
    ) -> Screen:
        if self.escapes:
            device = {"locale": LOCALE} | device
        page = self.browser.new_context(reduced_motion="reduce", **device).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self._complaints.append(error.stack or error.message))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("request", lambda request: self._fetching.add(request))
        for end in ("requestfinished", "requestfailed"):
            page.on(end, lambda request: self._fetching.discard(request))
        page.on("websocket", lambda socket: self.requests.append(socket.url))
        if os.environ.get("COMPANION_AXE"):
            page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")
            page.add_init_script(path=ROOT / "tests/browser/audit.js")
        if self.escapes:
            self.escapes.watch(page)
        if looks := os.environ.get("COMPANION_LOOKS"):
            store_looks(page, dict(look.split("=") for look in looks.split(",")))
            page.add_init_script(path=ROOT / "tests/browser/clipping.js")
            page.add_init_script(path=ROOT / "tests/browser/watch-clipping.js")
        page.add_init_script(NO_SHOW)
        if prepare:
            prepare(page)
        page.goto(self.url + path)
        self.screens.append(Screen(page))
        return self.screens[-1]

    def start_table(
        self, mode: str, device: dict = TV, prepare: Callable[[Page], object] | None = None
    ) -> Screen:
        screen = self.open("/", device, prepare)
        screen.page.locator(f"[data-mode={mode}]").click()
        assert screen.code
        return screen

    def join(self, code: str, name: str, prepare: Callable[[Page], object] | None = None) -> Screen:
        return self.open(f"/join/{code}", PHONE, prepare).sit(name)

    def _on_console(self, message: ConsoleMessage) -> None:
        # Violations of the content security policy arrive here too.
        if message.type == "error":
            self._complaints.append(f"{message.text} ({message.location['url']})")
        elif message.text.startswith("audited "):
            print(message.text)
