"""The routes for the HTML pages, their static files and their translations."""

from pathlib import Path

import orjson
from flask import Blueprint, Response, abort, render_template, request
from werkzeug.security import safe_join

from companion.i18n import catalogue, language_name, languages
from companion.web.assets import STATIC, Asset, asset, static_version
from companion.web.compression import compressed
from companion.web.context import browser_language, request_catalogue
from companion.web.page_scripts import first_scripts, page_names
from companion.web.page_sentences import sentences_of

FOR_GOOD = "max-age=31536000,immutable"

pages = Blueprint("pages", __name__)


@pages.get("/", defaults={"page": "home"})
@pages.get("/<any(about, hall, handover, laptop, library):page>")
@pages.get("/test", defaults={"page": "phone-test"})
@pages.get("/test/<code>", defaults={"page": "tested-phone"})
@pages.get("/room/<code>", defaults={"page": "room-door"})
@pages.get("/hall/<code>", defaults={"page": "room"})
@pages.get("/<any(table, join, facilitate):page>/<code>")
@compressed
def shell(page: str, code: str = "") -> str:
    version = static_version()
    return render_template(
        "page.html",
        page=page,
        code=code.upper(),
        static=f"/v/{version}/static",
        scripts=first_scripts(page, version),
        language=request_catalogue().language,
        preferred=browser_language() or "",
        languages=[(each, language_name(each)) for each in languages()],
    )


@pages.get("/locales/<language>.json")
@compressed
def locale(language: str) -> Response:
    page = request.args.get("page")
    if language not in languages() or page not in (None, *page_names()):
        abort(404)
    found = catalogue(language)
    wanted = sentences_of(page) if page else found.messages
    messages = {key: said for key, said in found.messages.items() if key in wanted}
    plurals = list(map(found.plural_form, range(200)))
    content = orjson.dumps({"messages": messages, "plurals": plurals})
    file = Asset(content, "application/json")
    return _checked_each_time(Response(content, content_type=file.content_type), file.version)


@pages.get("/static/<path:name>")
@pages.get("/v/<version>/static/<path:name>")
def static_file(name: str, version: str | None = None) -> Response:
    try:
        file = asset(Path(safe_join(str(STATIC), name) or abort(404)))
    except (OSError, ValueError):
        abort(404)
    response = Response(file.content, content_type=file.content_type)
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] and len(file.gzipped) < len(file.content):
        response.data, response.content_encoding = file.gzipped, "gzip"
    # A page that was opened before a change still asks for its own version.
    if version != static_version():
        return _checked_each_time(response, file.version)
    response.headers["Cache-Control"] = FOR_GOOD
    return response


def _checked_each_time(response: Response, version: str) -> Response:
    """A browser keeps it, and asks each time whether it has changed."""
    response.cache_control.no_cache = True
    response.set_etag(version, weak=True)
    response.make_conditional(request)
    return response
