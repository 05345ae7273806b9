from collections.abc import Iterator
from contextlib import ExitStack

import pytest
from playwright.sync_api import Browser, sync_playwright

from tests.browser.poor_wifi import PoorWifi
from tests.browser.screens import Room, launch
from tests.support.clients import http
from tests.support.hub import Hub


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def room(browser: Browser, hub: Hub) -> Iterator[Room]:
    with Room(browser, hub.port) as room:
        yield room


@pytest.fixture
def poor_wifi(browser: Browser, hub: Hub) -> Iterator[PoorWifi]:
    with ExitStack() as stack:
        yield PoorWifi(browser, hub, stack)


@pytest.fixture
def decks(hub: Hub):
    """Asks the library, and leaves it as it was found."""

    def ask(method: str, path: str = "", body: dict | None = None) -> dict:
        return http(hub, method, f"/api/decks{path}", body, hub.owner_key).json()

    before = ask("GET")["decks"]
    yield ask
    for deck in ask("GET")["decks"]:
        if deck not in before:
            ask("DELETE", f"/{deck['id']}")
