"""The fallen keep their turn (O5)."""

from collections.abc import Iterable

from companion.i18n import Text, _
from companion.options import Switch
from companion.strategy import guards, play, purse
from companion.strategy.deeds import Ability, Deed
from companion.strategy.hints import Judge
from companion.strategy.identities import HENRY, Identity, identity
from companion.strategy.module import GENTLER, Module
from companion.strategy.news import News
from companion.strategy.pieces import Piece, register
from companion.strategy.state import Board, Court, Figure, Sight, Turn
from companion.strategy.steps import Action

WALKS = News("ghost_walks", "turn", _("The ghost of {who} walks."))
_ONCE_A_ROUND = _("Another ghost has done this in this round.")


class Visitation(Ability):
    mark: str
    """Those with one mark happen once in a round, between them."""

    def bar(self, sight: Sight) -> Text | None:
        return _ONCE_A_ROUND if self.mark in sight.board.this_round else None

    def worth(self, judge: Judge, target: Figure, item: str) -> float:
        return 1 / (1 + target.protection)


class Haunt(Visitation):
    key, emblem, mark = "haunt", "floating-ghost", "haunt"
    name = _("Haunt the King")
    text = _("Henry loses 1 Authority.")

    def do(self, court: Court, player: Figure, target: Figure, item: str) -> None:
        court.board.this_round.append(self.mark)
        purse.lose(court, 1)


class HauntGuard(Visitation):
    key, emblem, mark = "haunt_guard", "haunting", Haunt.mark
    name = _("Haunt a Guard")
    text = _("When Henry has no Authority, a guard loses 1 Protection.")
    aim = ("guard",)

    def refusal(self, sight: Sight, target: Figure) -> Text | None:
        return None if target.protection else _("He has no Protection left.")

    def do(self, court: Court, player: Figure, target: Figure, item: str) -> None:
        court.board.this_round.append(self.mark)
        guards.wear_down(court, target, 1, player)


class Watch(Visitation):
    key, emblem, mark = "watch", "ghost-ally", "watch"
    name = _("Watch Over the King")
    text = _("Henry gains 1 Authority.")

    def bar(self, sight: Sight) -> Text | None:
        full = sight.board.authority == sight.board.terms.most_authority
        return _("Henry has all the Authority that he can hold.") if full else super().bar(sight)

    def do(self, court: Court, player: Figure, target: Figure, item: str) -> None:
        court.board.this_round.append(self.mark)
        purse.gain(court, 1)


HAUNT, HAUNT_GUARD, WATCH = register(Haunt()), register(HauntGuard()), register(Watch())


class Walk(play.Play):
    kind = "ghost"

    @property
    def screen(self) -> str:
        return play.Play.kind

    def waits(self, court: Court) -> bool:
        return True

    def deeds(self, sight: Sight) -> list[Deed]:
        if identity(sight.me.face).serves == HENRY.key:
            return [WATCH]
        return [HAUNT if sight.board.authority else HAUNT_GUARD]

    def answer(self, court: Court, action: Action) -> None:
        if action != play.END_TURN:
            play.perform(court, court.board.figures[self.who], action)

    def headline(self, *, own: bool) -> Text:
        return _("Your ghost walks. Will you visit the King?") if own else WALKS.text


class Ghosts(Module):
    option = Switch(
        "ghosts",
        _("Ghosts"),
        _("Each round, one of the fallen may haunt the King."),
        False,
        group=GENTLER,
    )
    rule = _(
        "The fallen keep their turn. Henry’s own people may watch over him, and the others may "
        "haunt him. A round has one haunting and one watch at most."
    )
    ruling = _("Ghosts act in their old order, fill no seat, and pick the guard that they haunt.")

    def turn_of_the_fallen(self, court: Court, fallen: Figure) -> None:
        walk = Walk(fallen.place)
        if walk.actions(court.sight(fallen.place)) != [play.END_TURN]:
            court.board.turn, court.board.banquet = Turn(fallen.place), []
            court.announce(WALKS, fallen)
            court.then(walk)

    def fallen_note(self, identity: Identity) -> Text:
        if identity.serves == HENRY.key:
            return _(
                "As a ghost, you may give Henry 1 Authority in your turn. Only one ghost a round "
                "can, so you are passed over if another does it first, or if his purse is full."
            )
        return _(
            "As a ghost, you may haunt the King in your turn. Only one ghost a round can, so you "
            "are passed over if another does it first, or if there is nothing to take from him."
        )

    def pieces(self, board: Board) -> Iterable[Piece]:
        return (HAUNT, HAUNT_GUARD, WATCH) if board.options["bodyguards"] else (HAUNT, WATCH)
