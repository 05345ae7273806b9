"""What a phone with an empty cache is sent, from the QR code to its game's first screen."""

import json
import re
import shutil
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

from playwright.sync_api import Browser, Error, Playwright, ViewportSize, sync_playwright

from benchmarks.speed.processes import RunError
from benchmarks.wifi.proxy import Direction, Proxy
from companion.i18n import Text, catalogue, languages

GAMES: dict[str, dict[str, object]] = {"story": {}, "henry": {"henry": "person"}}
OTHERS = ("Bess", "Cecily", "Dudley", "Edmund", "Frances")
PHONE: ViewportSize = {"width": 360, "height": 740}
LIMIT_BYTES = 300_000
QUIET_MS = 1500
HEARTBEAT_BYTES = 100


class _Meter:
    """Counts every byte from the hub, headers and sockets too, by the path that was asked for."""

    def __init__(self) -> None:
        self.sent: Counter[str] = Counter()
        self._paths: dict[int, str] = {}

    def overhear(self, connection: int, direction: Direction, piece: bytes) -> None:
        if direction == "down":
            self.sent[self._paths[connection]] += len(piece)
        elif request := re.match(rb"(?:GET|POST) (?:/v/\w+)?([^ ?]+)", piece):
            self._paths[connection] = request[1].decode()


def launch(playwright: Playwright) -> Browser:
    program = shutil.which("chromium") or shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(executable_path=program)


def bytes_sent(hub_port: int) -> dict[tuple[str, str], Counter[str]]:
    """For each game and language, by path."""
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            return {
                (mode, language): first_load(browser, hub_port, mode, language)
                for mode in GAMES
                for language in languages()
            }
    except Error as error:
        raise RunError(error.message.splitlines()[0]) from None


def first_load(
    browser: Browser,
    hub_port: int,
    mode: str,
    language: str,
    quiet_ms: int = QUIET_MS,
    host: str = "127.0.0.1",
) -> Counter[str]:
    """Bytes by path, until nothing but heartbeats has come for `quiet_ms`.

    `host` is the browser's name for loopback.
    """
    code, host_token = lay_table(hub_port, mode, language)
    say = catalogue(language).say
    meter = _Meter()
    with (
        Proxy(hub_port, overhear=meter.overhear) as wifi,
        closing(browser.new_page()) as screen,
        closing(browser.new_page(viewport=PHONE, locale=language.replace("_", "-"))) as phone,
    ):
        screen.goto(f"http://{host}:{hub_port}/table/{code}#host={host_token}")
        phone.goto(f"http://{host}:{wifi.port}/join/{code}")
        phone.get_by_label(say(Text("Your name")), exact=True).fill("Anne")
        phone.get_by_role("button", name=say(Text("Take a seat"))).click()
        phone.locator(".masthead .player-name").wait_for()
        start = screen.locator("[data-move=start]")
        start.click()
        start.wait_for(state="detached")
        before = 0
        while (total := wifi.down.bytes) > before + HEARTBEAT_BYTES:
            before = total
            phone.evaluate("document.fonts.ready")
            phone.wait_for_timeout(quiet_ms)
    return meter.sent


def lay_table(hub_port: int, mode: str, language: str) -> tuple[str, str]:
    """The code and host's token of a table that waits for its last player."""
    settings = {"mode": mode, "options": GAMES[mode], "language": language}
    table = _post(hub_port, "/api/tables", settings)
    for name in OTHERS:
        _post(hub_port, f"/api/tables/{table['code']}/seats", {"name": name})
    return table["code"], table["host_token"]


def _post(port: int, path: str, body: object) -> Any:
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
        return json.load(connection.getresponse())
