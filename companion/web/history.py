"""The routes of a game's history: its chronicle and its replay, which workers make."""

import pickle
from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response

from companion.game import Viewer
from companion.tables.table import Table
from companion.tables.unknown_tokens import wrong_token
from companion.web import chronicles, replays
from companion.web.assets import ASSETS
from companion.web.context import bearer, enter, paper, request_catalogue, services, whole_number
from companion.workers.pool import busy

ATTEMPTS = 3
REEL_SECONDS = 15 * 60
"""People stop at a step to talk it over."""
_TYPES = {
    "json": "application/json",
    "md": "text/markdown",
    "html": "text/html",
    "pdf": "application/pdf",
    "unprintable": "application/json",
}
_JOBS = {
    "json": chronicles.as_json,
    "md": chronicles.as_markdown,
    "unprintable": chronicles.unprintable,
}

history = Blueprint("history", __name__, url_prefix="/api/tables/<code>")


class _Reading:
    """A table's game as it is saved at this moment, and what is made from that."""

    def __init__(self, table: Table) -> None:
        hub, number = services().hub, whole_number("game")
        self.language = request_catalogue().language
        self.shelf = hub.results.shelf(table.record.code)
        self._run = partial(hub.workers.run, table.record.code)
        self._moment = table.revision, number
        self.saved = self.shelf.once(self._moment, lambda: pickle.dumps(table.history(number)))

    def make(self, job: Callable[..., bytes], *arguments: object) -> bytes:
        work = partial(job, self.saved, *arguments)
        return self.shelf.once((self._moment, job, arguments), partial(self._run, work))

    def pdf(self, viewer: Viewer, size: str) -> bytes:
        """Viewers share one only if their chronicles read the same, word for word."""
        key = self.make(chronicles.fingerprint, viewer, self.language), self.language, size
        work = partial(chronicles.as_pdf, self.saved, viewer, self.language, size)
        return self.shelf.once(key, partial(self._run, work, slow=True))


@history.get("/chronicle.<any(md, html, json, pdf, unprintable):form>")
def chronicle(code: str, form: str) -> Response:
    for _attempt in range(ATTEMPTS):
        table, token_digest = enter(code, bearer())
        if token_digest is None:
            raise wrong_token()
        viewer, reading = table.viewer(token_digest), _Reading(table)
        if form == "pdf":
            content = reading.pdf(viewer, paper())
        elif form == "html":
            content = reading.make(chronicles.as_html, viewer, reading.language, ASSETS)
        else:
            content = reading.make(_JOBS[form], viewer, reading.language)
        # Otherwise something was erased meanwhile, and this may still hold it.
        if not reading.shelf.forgotten:
            headers = chronicles.html_headers(ASSETS) if form == "html" else {}
            return Response(content, mimetype=_TYPES[form], headers=headers)
    raise busy()


@history.get("/replay")
def replay(code: str) -> Response:
    table, _digest = enter(code, bearer())
    hub, number, step = services().hub, whole_number("game"), whole_number("step") or 0
    code, number = table.record.code, table.record.games if number is None else number
    shelf, run = hub.results.shelf(code), partial(hub.workers.run, code)
    language = request_catalogue().language

    def make_reel() -> bytes:
        return run(partial(replays.make_reel, _Reading(table).saved))

    def make_step() -> bytes:
        # Not by the table's revision, since most changes leave a finished game's journal alone.
        reel = shelf.once(
            ("reel", number, hub.store.last_page(code, number)), make_reel, REEL_SECONDS
        )
        history = table.history(number, with_journal=False)
        return run(partial(replays.show, history, replays.cut(reel, step), language))

    content = shelf.once(("step", table.revision, number, step, language), make_step)
    return Response(content, mimetype=_TYPES["json"])
