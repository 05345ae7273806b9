"""Finding out, before anything is replaced, whether a file is a backup that this hub can use."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from typing_extensions import TypedDict

from companion.backups.folder import damaged
from companion.decks.library import KEPT_DECK
from companion.decks.story.past import PAST
from companion.decks.story.saves import CARD_NOTES, CARDS, IDEAS, STORY
from companion.i18n import _
from companion.refusal import Refusal, invalid
from companion.rooms.plans import ROOM_PLAN
from companion.saves import SaveFormat
from companion.strategy.session.journal import PAGE
from companion.strategy.session.saves import HENRY_GAME
from companion.tables.audience import MEMBER
from companion.tables.database import migrate, version_of
from companion.tables.files import MIGRATIONS, without_log
from companion.tables.saves import SETTINGS, TABLE

_SQLITE = b"SQLite format 3\0"
_SAVES: dict[SaveFormat[Any], str] = {
    TABLE: "SELECT party AS save FROM tables",
    MEMBER: "SELECT member AS save FROM audience",
    STORY: "SELECT snapshot AS save FROM games WHERE mode = 'story'",
    CARD_NOTES: "SELECT part AS save FROM game_parts WHERE key GLOB '[0-9]*'",
    IDEAS: "SELECT part AS save FROM game_parts WHERE key = 'ideas'",
    CARDS: "SELECT part AS save FROM game_parts WHERE key = 'cards'",
    PAST: "SELECT memory AS save FROM memories",
    HENRY_GAME: "SELECT snapshot AS save FROM games WHERE mode = 'henry'",
    PAGE: "SELECT page AS save FROM journal",
    KEPT_DECK: "SELECT deck AS save FROM decks",
    SETTINGS: "SELECT value AS save FROM settings WHERE key = 'venue'",
    ROOM_PLAN: "SELECT plan AS save FROM rooms UNION SELECT plan FROM room_plans",
}
_LAYOUT = """
    SELECT part.type, part.name, field.name
    FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field
    WHERE part.type != 'index' AND part.name NOT LIKE 'sqlite%'
"""
_CONTENTS = """
    SELECT count(*), count(*) FILTER (WHERE status = 'playing'), (SELECT count(*) FROM decks),
        (SELECT max(updated) FROM (SELECT updated FROM tables UNION SELECT updated FROM decks))
    FROM tables
"""
_UNREADABLE = """
    SELECT code FROM tables WHERE NOT json_valid(party)
    UNION SELECT code FROM games WHERE NOT json_valid(snapshot)
    UNION SELECT code FROM game_parts WHERE NOT json_valid(part)
    UNION SELECT code FROM memories WHERE NOT json_valid(memory)
    UNION SELECT code FROM audience WHERE NOT json_valid(member)
"""


class BackupContents(TypedDict):
    tables: int
    playing: int
    decks: int
    updated: float | None
    damaged: list[str]


@dataclass(frozen=True)
class CheckedBackup:
    database: bytes
    """Brought up to date."""
    contents: BackupContents


def check(file: bytes) -> CheckedBackup:
    """One damaged table is no reason to refuse the rest: a hub sets it aside."""
    if not file.startswith(_SQLITE):
        raise _no_backup()
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(without_log(file))
            _check_file(database, len(file))
            migrate(database)
            _check_saves(database)
            return CheckedBackup(database.serialize(), _contents(database))
    except (sqlite3.Error, ValueError):
        raise damaged() from None


def contents(file: bytes) -> BackupContents:
    return check(file).contents


def _check_file(database: sqlite3.Connection, length: int) -> None:
    layout, version = set(database.execute(_LAYOUT)), version_of(database)
    if version < 1 or ("table", "tables", "code") not in layout:
        raise _no_backup()
    if version > len(MIGRATIONS):
        raise _newer()
    (pages,) = database.execute("PRAGMA page_count").fetchone()
    (page_bytes,) = database.execute("PRAGMA page_size").fetchone()
    # SQLite would fill in the end of a file that is cut short within its last page.
    if length < pages * page_bytes or layout != _layout_of(version):
        raise damaged()
    if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise damaged()


def _layout_of(version: int) -> set[object]:
    with closing(sqlite3.connect(":memory:")) as database:
        for script in MIGRATIONS[:version]:
            database.executescript(script.read_text(encoding="utf-8"))
        return set(database.execute(_LAYOUT))


def _check_saves(database: sqlite3.Connection) -> None:
    for form, saves in _SAVES.items():
        query = f"SELECT max(json_extract(save, '$.format')) FROM ({saves}) WHERE json_valid(save)"
        (latest,) = database.execute(query).fetchone()
        if isinstance(latest, int) and latest > form.version:
            raise _newer()
    # No hub starts without reading these two.
    for (settings,) in database.execute(_SAVES[SETTINGS]):
        SETTINGS.load(settings)
    database.execute("SELECT id, title, author, licence FROM decks").fetchall()


def _contents(database: sqlite3.Connection) -> BackupContents:
    tables, playing, decks, updated = database.execute(_CONTENTS).fetchone()
    codes = [code for (code,) in database.execute(_UNREADABLE)]
    return BackupContents(
        tables=tables, playing=playing, decks=decks, updated=updated, damaged=codes
    )


def _no_backup() -> Refusal:
    return invalid(_("That file is not a Companion backup. A backup’s name ends in “.sqlite3”."))


def _newer() -> Refusal:
    return Refusal(
        "newer", _("That backup is from a newer Companion. Please update this one first.")
    )
