"""One game as it is saved, in a form that can be sent to a worker process."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.game import Chronicle, Game, Mode, Viewer
from companion.tables.store import Store


class History(NamedTuple):
    mode: type[Mode]
    """The class, since a mode itself may hold the database. Loading needs none of that."""
    snapshot: str
    parts: Mapping[str, str]
    journal: Sequence[str]
    earlier: Sequence["History"] = ()
    """The games that this one follows from, whose chronicles are bound with its own."""

    def game(self) -> Game:
        return self.mode().load(self.snapshot, self.parts)

    def chronicle(self, viewer: Viewer, language: str | None = None) -> Chronicle:
        """With no language, each deck is in the one that it was played in."""
        games = [each.game() for each in (*self.earlier, self)]
        if language:
            games = [game.in_language(language) for game in games]
        if not self.earlier:
            return games[0].chronicle(viewer, self.journal)
        return self.mode().book(games, viewer)


def read_history(
    store: Store, modes: Mapping[str, Mode], code: str, number: int, with_journal: bool = True
) -> History | None:
    if (row := store.game(code, number)) is None:
        return None
    mode = modes[row.mode]
    rows = filter(None, (store.game(code, each) for each in mode.earlier_games(row.snapshot)))
    earlier = [History(type(mode), r.snapshot, store.parts(code, r.number), ()) for r in rows]
    parts, journal = store.parts(code, number), store.journal(code, number) if with_journal else ()
    return History(type(mode), row.snapshot, parts, journal, earlier)
