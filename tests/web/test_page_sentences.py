"""A page is sent the sentences of its own scripts, and no others."""

import pytest

from companion.i18n import catalogue
from companion.web.page_scripts import SCRIPTS, page_names
from companion.web.page_sentences import sentences_in, sentences_of
from tests.support.clients import http


def keys_under(folder: str) -> set[str]:
    sources = (path.read_text(encoding="utf-8") for path in SCRIPTS.glob(f"{folder}/**/*.js"))
    found = (sentence for source in sources for sentence in sentences_in(source))
    return {each if isinstance(each, str) else each[0] for each in found}


def test_every_sentence_of_the_client_reaches_some_page():
    """It would not, if its script were imported by a computed name, or by nothing."""
    assert keys_under(".") == set().union(*map(sentences_of, page_names()))


def test_a_phone_has_the_sentences_of_what_it_loads_late_but_not_the_owners():
    assert keys_under("table/audience") | keys_under("games/story/recap") <= sentences_of("join")
    owners = keys_under("owner") - keys_under("[!o]*")
    assert owners
    assert not owners & sentences_of("join")


def test_the_shows_sentences_go_to_the_table_screen_alone(monkeypatch, tmp_path):
    scripts = {
        "main.js": 'import("./pages/join.js"); import("./pages/table.js");',
        "pages/join.js": 'import { a } from "../game.js"; t("Join");',
        "pages/table.js": 'import "../game.js"; t("Table");',
        "game.js": '/** @type {import("./other.js").Type} */ import("./show/index.js");',
        "show/index.js": 'tn("A bell", "{n} bells", n);',
        "other.js": 't("Other");',
    }
    for name, source in scripts.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source)
    monkeypatch.setattr("companion.web.page_scripts.SCRIPTS", tmp_path.resolve())
    assert sentences_of.__wrapped__("join") == {"Join"}
    assert sentences_of.__wrapped__("table") == {"Table", "A bell"}


def test_a_page_is_sent_its_part_of_a_catalogue_and_only_once(hub):
    whole = http(hub, "GET", "/locales/fr.json").json()
    assert whole["messages"].keys() == catalogue("fr").messages.keys()
    answer = http(hub, "GET", "/locales/fr.json?page=join")
    part = answer.json()
    assert part["messages"].keys() == sentences_of("join") & whole["messages"].keys()
    assert part["plurals"] == whole["plurals"]
    known = {"If-None-Match": answer.headers["ETag"]}
    assert http(hub, "GET", "/locales/fr.json?page=join", headers=known).status_code == 304
    assert http(hub, "GET", "/locales/fr.json?page=hall", headers=known).status_code == 200


@pytest.mark.parametrize("page", ["", "attic", "../main"])
def test_an_unknown_page_has_no_sentences(hub, page):
    assert http(hub, "GET", f"/locales/fr.json?page={page}").status_code == 404
