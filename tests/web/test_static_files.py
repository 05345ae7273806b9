"""Static files: their types, their revalidation, and what is compressed."""

import mimetypes
import re

import pytest
from flask import Flask

from companion.web.assets import STATIC, asset, version_of
from companion.web.compression import enable_compression
from companion.web.pages import pages
from tests.support.clients import http

GZIP = {"Accept-Encoding": "gzip, deflate"}
TYPES = {
    "js/main.js": "text/javascript",
    "css/base.css": "text/css",
    "favicon.svg": "image/svg+xml",
}
EVERY_TYPE = TYPES | {"fonts/eb-garamond-italic.woff2": "font/woff2"}


@pytest.mark.parametrize("name", TYPES)
def test_a_file_is_compressed_if_asked_and_is_not_sent_twice(hub, name):
    def get(headers):
        return http(hub, "GET", f"/static/{name}", headers=dict(headers))

    small, whole = get(GZIP), get({"Accept-Encoding": "identity"})
    assert (small.headers["Content-Encoding"], small.headers["Vary"]) == ("gzip", "Accept-Encoding")
    assert "Content-Encoding" not in whole.headers
    assert small.content == whole.content == asset(STATIC / name).content
    assert small.headers["Cache-Control"] == "no-cache"
    again = get(GZIP | {"If-None-Match": small.headers["ETag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize("name", EVERY_TYPE)
def test_a_files_type_does_not_come_from_the_windows_registry(monkeypatch, name):
    monkeypatch.setattr(mimetypes, "guess_type", lambda _name: ("text/plain", None))
    app = Flask(__name__, static_folder=None)
    enable_compression(app)
    app.register_blueprint(pages)
    assert app.test_client().get(f"/static/{name}").mimetype == EVERY_TYPE[name]


def test_only_what_holds_no_secret_is_compressed(gather):
    party = gather("Ann", "Bo", mode="henry").start()
    table = f"/api/tables/{party.code}"
    public = ["/locales/fr.json", f"{table}/rules"]
    private = [f"{table}/{part}" for part in ("invitation", "chronicle.json", "chronicle.html")]
    for path in public + private:
        answer = http(party.hub, "GET", path, token=party.phones[0].token, headers=dict(GZIP))
        assert (answer.status_code, "Content-Encoding" in answer.headers) == (200, path in public)


def test_an_edited_file_is_served_afresh(tmp_path):
    script = tmp_path / "page.js"
    script.write_text("go( 1 ); // Why.")
    before = asset(script)
    script.write_text("go( 22 ); // Why.")
    assert (before.content, asset(script).content) == (b"go(1);", b"go(22);")
    assert before.version != asset(script).version


def test_a_page_names_its_scripts_at_addresses_that_are_kept_for_good(hub):
    page = http(hub, "GET", "/join/ABCD").text
    scripts = re.findall(r'rel="modulepreload" href="(/v/\w+/static/[^"]+)"', page)
    names = {script.rsplit("/", 1)[1] for script in scripts}
    assert {"join.js", "name-form.js", "htm.js"} <= names
    assert not {"seat-back.js", "table.js"} & names
    assert "immutable" in http(hub, "GET", scripts[0]).headers["Cache-Control"]
    outdated = http(hub, "GET", "/v/older/static/js/main.js")
    assert (outdated.status_code, outdated.headers["Cache-Control"]) == (200, "no-cache")


def test_any_edit_makes_a_new_version(tmp_path):
    (tmp_path / "js").mkdir()
    (tmp_path / "js/page.js").write_text("go(1);")
    before = version_of(tmp_path)
    assert version_of(tmp_path) == before
    (tmp_path / "js/page.js").write_text("go(22);")
    assert version_of(tmp_path) != before
