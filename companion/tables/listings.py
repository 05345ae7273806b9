"""What each viewer may do now: the game's moves, and then the table's own."""

from companion.encoding import Shared
from companion.game import Move, View, Viewer
from companion.tables import lobby, petitions, seating, venue
from companion.tables.evening import Evening


class Listings:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.refresh()

    def refresh(self, *, game_only: bool = False) -> None:
        """A game cannot reach the party, so its moves leave the table's alone until it is over."""
        evening, party, game = self._evening, self._evening.party, self._evening.game
        viewers = party.viewers()
        self._game = party.game_move_ids.assign({v: game.moves(v) if game else [] for v in viewers})
        if game_only and evening.status == "playing":
            return
        self._table = party.table_move_ids.assign({v: _table_moves(evening, v) for v in viewers})
        self._table_shown = {
            viewer: [Shared(_shown(*listed)) for listed in listing.items()]
            for viewer, listing in self._table.items()
        }

    def is_games(self, viewer: Viewer, move_id: str) -> bool:
        return move_id in self._game[viewer]

    def is_tables(self, viewer: Viewer, move_id: str) -> bool:
        return move_id in self._table[viewer]

    def spend(self, viewer: Viewer, move_id: str) -> Move:
        party = self._evening.party
        if self.is_games(viewer, move_id):
            return party.game_move_ids.spend(viewer, self._game[viewer][move_id])
        return party.table_move_ids.spend(viewer, self._table[viewer][move_id])

    def shown(self, viewer: Viewer) -> list[View]:
        return [
            *(_shown(*listed) for listed in self._game[viewer].items()),
            *self._table_shown[viewer],
        ]


def _table_moves(evening: Evening, viewer: Viewer) -> list[Move]:
    return [
        *lobby.moves(evening, viewer),
        *petitions.moves(evening.party, viewer),
        *seating.moves(evening.party, viewer),
        *venue.moves(evening.venue, evening.party),
    ]


def _shown(move_id: str, move: Move) -> View:
    shown: View = {"id": move_id, "kind": move.kind, "label": move.label, "advances": move.advances}
    if move.takes:
        shown["takes"] = move.takes
    if move.host:
        shown["host"] = True
    shown.update(move.about)
    return shown
