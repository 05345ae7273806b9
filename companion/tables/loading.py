"""Reading a table's game and its clock back from the store."""

from collections.abc import Mapping

from companion.game import Game, Mode
from companion.tables.record import TableRecord
from companion.tables.store import Store


def load_game(store: Store, modes: Mapping[str, Mode], code: str, number: int) -> Game:
    row = store.game(code, number)
    if row is None:
        raise ValueError(f"game {number} is missing")
    game = modes[row.mode].load(row.snapshot, store.parts(code, number))
    game.catch_up(lambda: store.journal(code, number))
    return game


def saved_clock(store: Store, record: TableRecord) -> float:
    """Where a table's clock stood when the hub last stopped."""
    return max(record.clock, store.clock(record.code))
