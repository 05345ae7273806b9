"""A database with years of games in it, made by copying two that were played to the end."""

import sqlite3
from contextlib import closing
from itertools import islice, product
from pathlib import Path

from companion.tables.files import DATABASE_NAME
from companion.tables.tokens import CODE_LETTERS

# A Henry game's journal is large, and no move reads it.
HENRY_EVERY = 50

_COPIES = (
    """INSERT INTO tables SELECT :new, status, unused, updated, json_set(party, '$.code', :new)
    FROM tables WHERE code = :old""",
    "INSERT INTO games SELECT :new, number, mode, snapshot FROM games WHERE code = :old",
    "INSERT INTO game_parts SELECT :new, game, key, part FROM game_parts WHERE code = :old",
    "INSERT INTO journal SELECT NULL, :new, game, page FROM journal WHERE code = :old",
)


def multiply(data_dir: Path, tables: int) -> None:
    with closing(sqlite3.connect(data_dir / DATABASE_NAME)) as database:
        # Only while filling it; the hub sets its own.
        database.execute("PRAGMA journal_mode = MEMORY")
        played = dict(database.execute("SELECT mode, code FROM games"))
        codes = map("".join, product(CODE_LETTERS, repeat=4))
        free = (code for code in codes if code not in played.values())
        copies = [
            {"new": code, "old": played["story" if index % HENRY_EVERY else "henry"]}
            for index, code in enumerate(islice(free, tables - len(played)))
        ]
        with database:
            for statement in _COPIES:
                database.executemany(statement, copies)
