"""The moves that each viewer may make now: the game's, and then the table's own."""

from companion.encoding import reusable
from companion.game import Move, Viewer
from companion.tables import (
    breaks,
    facilitators,
    hosting,
    lobby,
    messages,
    moderation,
    organiser,
    petitions,
    seating,
    show_moves,
)
from companion.tables.move_ids import Listing
from companion.tables.session import TableSession
from companion.views import MoveView

Shown = dict[Viewer, dict[str, MoveView]]


class LegalMoves:
    def __init__(self, session: TableSession) -> None:
        self._session = session
        self._game_shown: Shown = {}
        self._table_shown: Shown = {}
        self.refresh()

    def refresh(self, *, game_only: bool = False) -> None:
        """A game cannot reach the record, so its moves leave the table's alone until it is over."""
        session, record = self._session, self._session.record
        viewers = record.viewers()
        self._game = record.game_move_ids.assign(
            {v: moderation.allowed(record, v, breaks.game_moves(session, v)) for v in viewers}
        )
        self._game_shown = _all_shown(self._game, self._game_shown)
        if game_only and session.status == "playing":
            return
        self._table = record.table_move_ids.assign({v: _table_moves(session, v) for v in viewers})
        self._table_shown = _all_shown(self._table, self._table_shown)

    def is_games(self, viewer: Viewer, move_id: str) -> bool:
        return move_id in self._game[viewer]

    def is_tables(self, viewer: Viewer, move_id: str) -> bool:
        return move_id in self._table[viewer]

    def spend(self, viewer: Viewer, move_id: str) -> Move:
        record = self._session.record
        if self.is_games(viewer, move_id):
            return record.game_move_ids.spend(viewer, self._game[viewer][move_id])
        return record.table_move_ids.spend(viewer, self._table[viewer][move_id])

    def shown(self, viewer: Viewer) -> list[MoveView]:
        return [*self._game_shown[viewer].values(), *self._table_shown[viewer].values()]


def _all_shown(listings: dict[Viewer, Listing], earlier: Shown) -> Shown:
    """Most moves read as they did before, and need not be encoded again."""
    shown: Shown = {}
    for viewer, listing in listings.items():
        before, theirs = earlier.get(viewer, {}), shown.setdefault(viewer, {})
        for move_id, move in listing.items():
            # An id stands for a kind of move and what it is about, so only these two can change.
            old = before.get(move_id)
            same = old and (old["label"], old["advances"]) == (move.label, move.advances)
            theirs[move_id] = old if old and same else reusable(_shown(move_id, move))
    return shown


def _table_moves(session: TableSession, viewer: Viewer) -> list[Move]:
    return [
        *lobby.moves(session, viewer),
        *hosting.moves(session, viewer),
        *petitions.moves(session.record, viewer),
        *seating.moves(session, viewer),
        *breaks.moves(session, viewer),
        *facilitators.moves(session.record, viewer),
        *moderation.moves(session, viewer),
        *messages.moves(session.record, viewer),
        *show_moves.moves(session, viewer),
        *organiser.moves(session.settings, session.record),
    ]


def _shown(move_id: str, move: Move) -> MoveView:
    shown: MoveView = {
        "id": move_id,
        "kind": move.kind,
        "label": move.label,
        "advances": move.advances,
    }
    if move.takes:
        shown["takes"] = move.takes
    if move.host:
        shown["host"] = True
    return {**shown, **move.about}
