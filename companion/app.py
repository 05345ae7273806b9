"""The app factory: puts the games, the tables and the web together."""

from collections.abc import Callable
from dataclasses import replace

from flask import Flask

from companion.decks.library import Library
from companion.decks.story.mode import StoryMode
from companion.game import Mode
from companion.strategy.mode import HenryMode
from companion.tables.hub import Hub
from companion.web.access import Gatekeeper
from companion.web.addresses import HubLocation
from companion.web.api import api
from companion.web.assets import ASSETS
from companion.web.audience import audience
from companion.web.backups import backups
from companion.web.compression import enable_compression
from companion.web.context import Services, leave
from companion.web.decks import decks
from companion.web.facilitators import consoles
from companion.web.hall import hall
from companion.web.handover import handover
from companion.web.history import history
from companion.web.laptop import laptop
from companion.web.middleware import MESSAGE_BYTES, middleware
from companion.web.old_browsers import old_browsers
from companion.web.pages import pages
from companion.web.phone_tests import PhoneTests, phone_tests
from companion.web.rooms import rooms
from companion.web.sockets import Sockets
from companion.web.sparks import sparks


def modes(library: Library | None = None) -> list[Mode]:
    return [StoryMode(library), HenryMode()]


def create_app(
    hub: Hub, library: Library, location: HubLocation, owner_key: str, stop: Callable[[], None]
) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=ASSETS / "templates")
    app.config["MAX_CONTENT_LENGTH"] = MESSAGE_BYTES

    def start_afresh() -> None:
        restored = Library(hub.store)
        hub.start_afresh(modes(restored))
        app.extensions["companion"] = replace(services, library=restored)

    services = Services(hub, library, Gatekeeper(hub, owner_key), location, start_afresh, stop)
    app.extensions["companion"] = services
    app.extensions["phone_tests"] = tests = PhoneTests()
    app.teardown_appcontext(leave)
    enable_compression(app)
    routes = (pages, api, audience, history, hall, decks, backups, consoles, rooms, sparks)
    for blueprint in (middleware, old_browsers, *routes, laptop, phone_tests, handover):
        app.register_blueprint(blueprint)
    Sockets(app, location.public_url, tests)
    return app
