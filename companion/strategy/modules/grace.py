"""Two rounds in which nobody falls (O2)."""

from companion.i18n import Text, _
from companion.options import Switch
from companion.strategy.deeds import Deed
from companion.strategy.king import SendToTower
from companion.strategy.module import GENTLER, Module
from companion.strategy.news import News
from companion.strategy.pieces import Piece, in_game
from companion.strategy.state import Board, Court, Figure, Sight

ROUNDS = 2

SPARED = News("spared", "block", _("Grace leaves {target} at 1 Health."))
_TOO_SOON = _("Nobody goes to the Tower in the first round.")


def holds(board: Board) -> bool:
    return bool(board.options["grace"]) and board.round <= ROUNDS


@in_game
class SavingGrace(Piece):
    key, kind, emblem = "grace", "status", "dove"
    name = _("Grace")
    text = _("Nobody falls before round 3: a fatal blow stops at 1 Health.")


class Grace(Module):
    option = Switch("grace", SavingGrace.name, SavingGrace.text, False, group=GENTLER)
    rule = SavingGrace.text
    ruling = _("It protects courtiers only. Nobody goes to the Tower before Henry’s second turn.")

    def bar(self, sight: Sight, deed: Deed) -> Text | None:
        return _TOO_SOON if deed.key == SendToTower.key and sight.board.round < ROUNDS else None

    def spares(self, court: Court, victim: Figure) -> bool:
        if holds(court.board):
            victim.health = 1
            court.announce(SPARED, target=victim, pieces=[SavingGrace.key])
        return victim.alive
