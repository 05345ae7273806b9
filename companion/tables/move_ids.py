"""The ids by which clients name their moves: random, steady while listed, good for one use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from companion.game import Move, Viewer
from companion.tables.tokens import digest, new_id

Listing = dict[str, Move]


@dataclass
class MoveIds:
    """Holds only the ids that are live, so it keeps no record of who has done what."""

    lasting: str = field(default_factory=new_id)
    live: dict[str, dict[str, str]] = field(default_factory=dict)

    def assign(self, moves: Mapping[Viewer, Sequence[Move]]) -> dict[Viewer, Listing]:
        """Give each viewer's moves their ids, and forget those that are no longer listed."""
        earlier, self.live = self.live, {}
        legal_moves: dict[Viewer, Listing] = {}
        for viewer, theirs in moves.items():
            old = earlier.get(holder := _holder(viewer), {})
            # Screens share their ids, so that one keeps them when it takes in a player.
            new = self.live.setdefault(holder, {})
            listing = legal_moves[viewer] = {}
            for move in theirs:
                if move.lasting:
                    listing[_lasting_id(self.lasting, move.kind)] = move
                else:
                    key = _key(move)
                    move_id = new[key] = old.get(key) or new.get(key) or new_id()
                    listing[move_id] = move
        return legal_moves

    def spend(self, viewer: Viewer, move: Move) -> Move:
        self.live[_holder(viewer)].pop(_key(move), None)
        return move


@lru_cache(maxsize=1024)
def _lasting_id(salt: str, kind: str) -> str:
    return digest(salt + kind)[:12]


def _holder(viewer: Viewer) -> str:
    if viewer.facilitator:
        return "console"
    return viewer.seat or ("screen" if viewer.host else "watcher")


def _key(move: Move) -> str:
    if not move.about:
        return f"{move.kind}:{move.scope}"
    return ":".join(map(str, (move.kind, move.scope, *move.about.values())))
