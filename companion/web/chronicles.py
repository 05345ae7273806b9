"""A chronicle as Markdown, HTML, PDF or JSON. Workers make these.

`saved` is a pickled `History`: the hub packs it once, for every job that needs it.
"""

import base64
import hashlib
import pickle
import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from xml.etree import ElementTree

from jinja2 import Environment, FileSystemLoader

from companion.bidi import FIRST_STRONG_ISOLATE, LEFT_TO_RIGHT_MARK
from companion.decks.printing import chronicle_pdf, unprintable_in_chronicle
from companion.encoding import encode
from companion.game import Chronicle, Viewer
from companion.i18n import Catalogue, Text, catalogue
from companion.tables.history import History

_INLINE_MARKUP = re.compile(r"[\\`*\[\]<>&|~#]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_MARKUP = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")


def as_json(saved: bytes, viewer: Viewer, language: str) -> bytes:
    chronicle = _chronicle(saved, viewer, language)
    return encode({"format": 1, "title": chronicle.title, **chronicle.facts}, language)


def as_markdown(saved: bytes, viewer: Viewer, language: str) -> bytes:
    blocks = _markdown_blocks(_chronicle(saved, viewer, language), catalogue(language))
    return ("\n\n".join(blocks) + "\n").encode()


def as_pdf(saved: bytes, viewer: Viewer, language: str, paper: str) -> bytes:
    return chronicle_pdf(_chronicle(saved, viewer, language), catalogue(language), paper)


def unprintable(saved: bytes, viewer: Viewer, language: str) -> bytes:
    """What this viewer's PDF would lack."""
    warnings = unprintable_in_chronicle(_chronicle(saved, viewer, language), catalogue(language))
    return encode({"warnings": warnings}, language)


def fingerprint(saved: bytes, viewer: Viewer, language: str) -> bytes:
    """A digest of all that this viewer's PDF would say."""
    chronicle = _chronicle(saved, viewer, language)
    return hashlib.sha256(repr((chronicle.title, chronicle.sections)).encode()).digest()


def as_html(saved: bytes, viewer: Viewer, language: str, assets: Path) -> bytes:
    page = _templates(assets).get_template("chronicle.html")
    return page.render(
        chronicle=_chronicle(saved, viewer, language),
        catalogue=catalogue(language),
        style=_style(assets),
    ).encode()


def html_headers(assets: Path) -> dict[str, str]:
    """The page is taken home as one file, so its style is inline, and allowed by its hash."""
    style_hash = base64.b64encode(hashlib.sha256(_style(assets).encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{style_hash}'; frame-ancestors 'none'"
    return {"Content-Security-Policy": policy}


def _chronicle(saved: bytes, viewer: Viewer, language: str) -> Chronicle:
    history: History = pickle.loads(saved)
    return history.chronicle(viewer, language)


@cache
def _templates(assets: Path) -> Environment:
    templates = Environment(loader=FileSystemLoader(assets / "templates"), autoescape=True)
    templates.globals["outlines"] = partial(_outlines, assets / "static/icons")
    return templates


def _outlines(icons: Path, name: str) -> list[str]:
    """An icon's paths, since a page that is taken home can fetch nothing."""
    drawing = ElementTree.parse(icons / f"{name}.svg")
    return [path.attrib["d"] for path in drawing.iterfind(".//{*}path")]


def _style(assets: Path) -> str:
    return _templates(assets).get_template("chronicle.css").render()


def _markdown_blocks(chronicle: Chronicle, language: Catalogue) -> Iterator[str]:
    def line(text: Text | str) -> str:
        return _escape(" ".join(language.say(text).split()))

    def block(text: Text | str, prefix: str = "") -> str:
        lines = (_escape(part.strip()) for part in language.say(text).splitlines())
        return "  \n".join(prefix + part for part in lines)

    yield f"# {line(chronicle.title)}"
    for section in chronicle.sections:
        yield f"{'#' if section.part else '##'} {line(section.heading)}"
        for entry in section.entries:
            if entry.title:
                yield f"### {line(entry.title)}"
            if entry.byline:
                yield f"*{line(entry.byline)}*"
            if entry.text:
                yield block(entry.text)
            yield from (block(note, "> ") for note in entry.notes)


def _escape(line: str) -> str:
    # Many viewers take a paragraph's direction from its first letter, even an isolated one.
    if line.startswith(FIRST_STRONG_ISOLATE):
        line = LEFT_TO_RIGHT_MARK + line
    return _BLOCK_MARKUP.sub(r"\1\\\2", _INLINE_MARKUP.sub(r"\\\g<0>", line))
