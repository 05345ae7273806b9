"""The SQLite store: tables, games, journals, decks and settings."""

import logging
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import StaticPool
from sqlalchemy.exc import OperationalError
from sqlmodel import Field, Session, SQLModel, col, create_engine, delete, func, select, text

from companion.i18n import _
from companion.pacing import give_way
from companion.refusal import Refusal
from companion.tables.database import open_database
from companion.tables.files import copy_of

log = logging.getLogger(__name__)

_SAVE_TABLE = """
    INSERT INTO tables (code, status, unused, updated, party) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (code) DO UPDATE SET (status, unused, updated, party)
        = (excluded.status, excluded.unused, excluded.updated, excluded.party)
"""
_SAVE_GAME = """
    INSERT INTO games (code, number, mode, snapshot) VALUES (?, ?, ?, ?)
    ON CONFLICT (code, number) DO UPDATE SET snapshot = excluded.snapshot
"""
_ADD_PAGE = "INSERT INTO journal (code, game, page) VALUES (?, ?, ?)"
_SAVE_PART = "INSERT OR REPLACE INTO game_parts (code, game, key, part) VALUES (?, ?, ?, ?)"
_DELETE_PART = "DELETE FROM game_parts WHERE (code, game, key) = (?, ?, ?)"
_SAVE_MEMORY = "INSERT OR REPLACE INTO memories (code, mode, memory) VALUES (?, ?, ?)"
_SAVE_CLOCK = "INSERT OR REPLACE INTO clocks (code, clock) VALUES (?, ?)"
_SAVE_MEMBER = "INSERT OR REPLACE INTO audience (code, id, member) VALUES (?, ?, ?)"
_DELETE_MEMBER = "DELETE FROM audience WHERE (code, id) = (?, ?)"


class TableRow(SQLModel, table=True):
    __tablename__ = "tables"

    code: str = Field(primary_key=True)
    status: str
    unused: bool
    updated: float
    party: str
    """The `TableRecord`, as JSON."""


class GameRow(SQLModel, table=True):
    __tablename__ = "games"

    code: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    mode: str
    snapshot: str


class JournalRow(SQLModel, table=True):
    __tablename__ = "journal"

    id: int | None = Field(default=None, primary_key=True)
    code: str
    game: int
    page: str


class DeckRow(SQLModel, table=True):
    __tablename__ = "decks"

    id: str = Field(primary_key=True)
    revision: int
    updated: float
    title: str
    author: str
    licence: str
    cards: int
    deck: str


class SettingRow(SQLModel, table=True):
    __tablename__ = "settings"

    key: str = Field(primary_key=True)
    value: str


class RoomRow(SQLModel, table=True):
    __tablename__ = "rooms"

    code: str = Field(primary_key=True)
    created: float
    plan: str


class Played(NamedTuple):
    """A game after a move, with what the move adds to its journal and changes among its parts."""

    number: int
    mode: str
    snapshot: str
    page: str | None
    parts: Mapping[str, str | None]


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        # SQLite never yields to another greenlet, so one connection serves them all.
        self._sqlite = open_database(path)
        self.engine = create_engine("sqlite://", creator=lambda: self._sqlite, poolclass=StaticPool)

    def close(self) -> None:
        self._sqlite.close()

    @contextmanager
    def closed(self) -> Iterator[None]:
        """So that the file can be replaced. The block must not yield to another greenlet."""
        self.engine.dispose()
        self.close()
        try:
            yield
        finally:
            self._sqlite = open_database(self.path)

    def copy(self) -> bytes:
        """The tables play on meanwhile. A second connection would keep erased text in the log."""
        return copy_of(self._sqlite, give_way)

    def save(self, row: SQLModel) -> None:
        with writing(), Session(self.engine) as session, session.begin():
            session.merge(row)

    def save_table(
        self,
        code: str,
        status: str,
        unused: bool,
        record: str,
        game: Played | None,
        members: Mapping[str, str | None],
        memories: Mapping[str, str],
    ) -> None:
        """Every move comes this way, so it is plain SQL: models would double its cost."""
        with writing(), self._sqlite as sqlite:
            sqlite.execute(_SAVE_TABLE, (code, status, unused, time.time(), record))
            self._write_members(code, members)
            for mode, memory in memories.items():
                sqlite.execute(_SAVE_MEMORY, (code, mode, memory))
            if game is None:
                return
            sqlite.execute(_SAVE_GAME, (code, game.number, game.mode, game.snapshot))
            if game.page:
                sqlite.execute(_ADD_PAGE, (code, game.number, game.page))
            for key, part in game.parts.items():
                if part is None:
                    sqlite.execute(_DELETE_PART, (code, game.number, key))
                else:
                    sqlite.execute(_SAVE_PART, (code, game.number, key, part))

    def save_members(self, code: str, members: Mapping[str, str | None]) -> None:
        """Of a table's audience, by id. None deletes one."""
        with writing(), self._sqlite:
            self._write_members(code, members)

    def _write_members(self, code: str, members: Mapping[str, str | None]) -> None:
        for key, member in members.items():
            if member is None:
                self._sqlite.execute(_DELETE_MEMBER, (code, key))
            else:
                self._sqlite.execute(_SAVE_MEMBER, (code, key, member))

    def members(self, code: str) -> list[str]:
        rows = self._sqlite.execute("SELECT member FROM audience WHERE code = ?", (code,))
        return [member for (member,) in rows]

    def memories(self, code: str) -> dict[str, str]:
        """By mode."""
        return dict(
            self._sqlite.execute("SELECT mode, memory FROM memories WHERE code = ?", (code,))
        )

    def save_clocks(self, clocks: Mapping[str, float]) -> None:
        """Of tables that are put away, by code."""
        with writing(), self._sqlite as sqlite:
            sqlite.executemany(_SAVE_CLOCK, clocks.items())

    def clock(self, code: str) -> float:
        row = self._sqlite.execute("SELECT clock FROM clocks WHERE code = ?", (code,)).fetchone()
        return float(row[0]) if row else 0

    def last_page(self, code: str, game: int) -> int | None:
        """The id of a journal's last page, which changes whenever the journal does."""
        query = "SELECT max(id) FROM journal WHERE code = ? AND game = ?"
        page: int | None = self._sqlite.execute(query, (code, game)).fetchone()[0]
        return page

    def purge_log(self) -> None:
        """Empty the write-ahead log, which still holds the pages that a commit replaced."""
        try:
            with self.engine.connect() as connection:
                connection.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))
        except OperationalError as error:
            # The change itself is safe on disk; the next start-up shreds again.
            log.error("Could not empty the database's log: %s", error.orig)

    def table(self, code: str) -> TableRow | None:
        """Plain SQL, like `game` and `parts`: the models' queries would be half of a waking."""
        query = "SELECT status, unused, updated, party FROM tables WHERE code = ?"
        if (row := self._sqlite.execute(query, (code,)).fetchone()) is None:
            return None
        status, unused, updated, party = row
        return TableRow(code=code, status=status, unused=bool(unused), updated=updated, party=party)

    def room(self, code: str) -> RoomRow | None:
        with Session(self.engine) as session:
            return session.get(RoomRow, code)

    def game(self, code: str, number: int) -> GameRow | None:
        query = "SELECT mode, snapshot FROM games WHERE code = ? AND number = ?"
        row = self._sqlite.execute(query, (code, number)).fetchone()
        return GameRow(code=code, number=number, mode=row[0], snapshot=row[1]) if row else None

    def parts(self, code: str, game: int) -> dict[str, str]:
        query = "SELECT key, part FROM game_parts WHERE code = ? AND game = ?"
        return dict(self._sqlite.execute(query, (code, game)))

    def journal(self, code: str, game: int) -> Sequence[str]:
        with Session(self.engine) as session:
            query = select(JournalRow.page).where(JournalRow.code == code, JournalRow.game == game)
            return session.exec(query.order_by(col(JournalRow.id))).all()

    def latest_tables(self, count: int, offset: int) -> Sequence[TableRow]:
        with Session(self.engine) as session:
            query = select(TableRow).order_by(col(TableRow.updated).desc())
            return session.exec(query.limit(count).offset(offset)).all()

    def statuses(self) -> dict[str, str]:
        """Of every table, by its code."""
        with Session(self.engine) as session:
            return dict(session.exec(select(TableRow.code, TableRow.status)).all())

    def count_tables(self) -> int:
        with Session(self.engine) as session:
            return session.exec(select(func.count()).select_from(TableRow)).one()

    def idle_since(self, moment: float) -> Sequence[str]:
        with Session(self.engine) as session:
            return session.exec(select(TableRow.code).where(TableRow.updated < moment)).all()

    def count_unfinished(self) -> int:
        with Session(self.engine) as session:
            unfinished = col(TableRow.status).in_(["lobby", "playing"])
            return session.exec(select(func.count()).where(unfinished)).one()

    def unused_since(self, moment: float) -> Sequence[str]:
        with Session(self.engine) as session:
            query = select(TableRow.code).where(
                TableRow.status == "lobby", TableRow.unused, TableRow.updated < moment
            )
            return session.exec(query).all()

    def delete_table(self, code: str) -> None:
        with writing(), self.engine.begin() as connection:
            connection.execute(delete(TableRow).where(col(TableRow.code) == code))

    def decks(self) -> Iterator[DeckRow]:
        """One at a time, as each may be large."""
        with Session(self.engine) as session:
            ids = session.exec(select(DeckRow.id).order_by(col(DeckRow.title))).all()
        return filter(None, map(self.deck, ids))

    def deck(self, deck_id: str) -> DeckRow | None:
        with Session(self.engine) as session:
            return session.get(DeckRow, deck_id)

    def save_deck(
        self,
        deck_id: str,
        revision: int,
        deck: str,
        *,
        title: str,
        author: str,
        licence: str,
        cards: int,
    ) -> DeckRow:
        row = DeckRow(
            id=deck_id,
            revision=revision,
            updated=time.time(),
            title=title,
            author=author,
            licence=licence,
            cards=cards,
            deck=deck,
        )
        self.save(row)
        return row

    def delete_deck(self, deck_id: str) -> None:
        with writing(), self.engine.begin() as connection:
            connection.execute(delete(DeckRow).where(col(DeckRow.id) == deck_id))

    def setting(self, key: str) -> str | None:
        with Session(self.engine) as session:
            row = session.get(SettingRow, key)
            return row.value if row else None


@contextmanager
def writing() -> Iterator[None]:
    try:
        yield
    except (OperationalError, sqlite3.OperationalError) as error:
        # Only SQLite's own words: SQLAlchemy's would quote what was being written.
        log.error("Could not write to the database: %s", getattr(error, "orig", error))
        raise Refusal(
            "storage",
            _(
                "The hub could not save that: its disk may be full. "
                "Nothing earlier is lost. Free some space and try again."
            ),
        ) from error
