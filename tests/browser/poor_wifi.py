"""A room whose screens share one bad connection to the hub.

COMPANION_WIFI=venue makes it as slow as a venue's, and also cuts it every 30 seconds of play.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from playwright.sync_api import Browser, expect

from benchmarks.wifi.proxy import Proxy
from tests.browser.screens import OUTAGE, Room, Screen
from tests.support.clients import Client
from tests.support.hub import Hub

AT_A_VENUE = os.environ.get("COMPANION_WIFI") == "venue"
DELAY_SECONDS, BITS_A_SECOND = (0.15, 1e6) if AT_A_VENUE else (0.004, 30e6)
SECONDS_BETWEEN_CUTS = 30


class PoorWifi:
    def __init__(self, browser: Browser, hub: Hub, stack: ExitStack) -> None:
        self._hub, self._stack = hub, stack
        self.air = stack.enter_context(Proxy(hub.port, DELAY_SECONDS, BITS_A_SECOND))
        self.room = stack.enter_context(Room(browser, self.air.port))
        self.room.expect_complaint(OUTAGE)

    def cut_now_and_then(self) -> None:
        if not AT_A_VENUE:
            return
        over = threading.Event()

        def keep_cutting() -> None:
            while not over.wait(SECONDS_BETWEEN_CUTS):
                self.air.cut()

        self._stack.callback(over.set)
        threading.Thread(target=keep_cutting, daemon=True).start()

    def stall_over(self, screen: Screen, tap: Callable[[], object]) -> None:
        with self._holding(screen, tap, None):
            pass

    def cut_before_the_hub_has(self, screen: Screen, tap: Callable[[], object]) -> None:
        with self._holding(screen, tap, "up"):
            self.air.cut()

    def cut_after_the_hub_has(self, screen: Screen, tap: Callable[[], object]) -> None:
        """For a move that the whole table can see."""
        with closing(Client(self._hub, screen.code)) as watcher:
            before = watcher.view
            with self._holding(screen, tap, "down"):
                screen.wait_until(lambda: watcher.view != before)
                self.air.cut()

    @contextmanager
    def _holding(self, screen: Screen, tap: Callable[[], object], direction) -> Iterator[None]:
        """The tap must show as taken while it is held up, and then go through with no complaint."""
        taken = screen.page.locator("[data-taken]")
        expect(screen.page.locator(".reconnecting, [data-taken]")).to_have_count(0)
        # A file that is cut off on its way is not fetched again.
        screen.wait_until(lambda: not self.room.fetching)
        self.air.stall(direction)
        tap()
        expect(taken).to_have_attribute("data-taken", "slow")
        yield
        self.air.resume()
        expect(screen.page.locator(".reconnecting, [data-taken]")).to_have_count(0)
        assert not screen.page.locator(".toast").text_content()
