"""How long a phone's page takes to load on poor Wi-Fi: `python -m benchmarks.page_load`."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.speed import processes
from benchmarks.speed.first_load import GAMES, PHONE, QUIET_MS, launch, lay_table
from benchmarks.wifi.proxy import Direction, Proxy

DELAY_SECONDS = 0.15
BITS_A_SECOND = 1e6
TYPING_MS = 3000


def measure(browser: Browser, hub_port: int, mode: str) -> None:
    """The game starts as soon as the phone is seated, so none of it is fetched ahead."""
    code, host_token = lay_table(hub_port, mode, "en")
    traffic: Counter[str] = Counter()

    def overhear(_connection: int, direction: Direction, piece: bytes) -> None:
        traffic[direction] += len(piece)
        traffic["requests"] += direction == "up" and piece.startswith((b"GET ", b"POST "))

    @contextmanager
    def timed(step: str) -> Iterator[None]:
        traffic.clear()
        start = time.perf_counter()
        yield
        seconds, kilobytes = time.perf_counter() - start, traffic["down"] / 1000
        print(f"| {mode} | {step} | {seconds:.1f} | {traffic['requests']} | {kilobytes:.0f} |")

    with (
        Proxy(hub_port, DELAY_SECONDS, BITS_A_SECOND, overhear) as wifi,
        closing(browser.new_page()) as screen,
        closing(browser.new_page(viewport=PHONE)) as phone,
    ):
        screen.goto(f"http://127.0.0.1:{hub_port}/table/{code}#host={host_token}")
        game = phone.locator("[data-status=playing] main")
        with timed("from the QR code to the name"):
            phone.goto(f"http://127.0.0.1:{wifi.port}/join/{code}", wait_until="commit")
            phone.get_by_label("Your name", exact=True).fill("Anne")
        phone.wait_for_timeout(TYPING_MS)
        with timed("from the name to the game"):
            phone.get_by_role("button", name="Take a seat").click()
            phone.locator(".masthead .player-name").wait_for()
            screen.locator("[data-move=start]").click()
            game.wait_for()
        phone.wait_for_timeout(QUIET_MS)
        with timed("a reload"):
            phone.reload(wait_until="commit")
            game.wait_for()


def main() -> None:
    print("| game | step | seconds | requests | KB |\n|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        processes.hub(Path(folder)) as hub,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for mode in GAMES:
            measure(browser, hub.port, mode)


if __name__ == "__main__":
    main()
