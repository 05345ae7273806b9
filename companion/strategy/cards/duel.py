"""The duel (C22)."""

from dataclasses import dataclass

from companion.i18n import Text, _
from companion.strategy import damage, defence, piles
from companion.strategy.deeds import Card, card
from companion.strategy.hints import Judge
from companion.strategy.news import News
from companion.strategy.pieces import in_game
from companion.strategy.state import Board, Court, Figure, Sight
from companion.strategy.steps import Action, Details, Prompt

STAKE = 2
_ARMS = ("attack", "poison", "weapon")
_ARMS_IN_A_HAND = 0.4
"""The share of an unseen hand that bots expect to be arms."""

PARRIES = News("parries", "play", _("{who} parries with {piece}."))
HENRY_PARRIES = News("henry_parries", "note", _("Henry pays 1 Authority to parry."))
LOSES_DUEL = News("loses_duel", "note", _("{who} wins the duel against {target}."))


def _arms(sight: Sight) -> list[str]:
    return [key for key in sight.own.hand if card(key).kind in _ARMS]


def _chance_to_outlast(judge: Judge, foe: Figure, parries: int) -> float:
    """With the foe to parry first."""
    if foe.role == "henry":
        return float(parries >= judge.board.authority)
    expected = foe.hand_size * _ARMS_IN_A_HAND
    return (
        1.0 if parries >= foe.hand_size else min(0.95, max(0.05, 0.65 + (parries - expected) / 3))
    )


@in_game
class Challenge(Card):
    key, kind, emblem, value = "duel", "scheme", "crossed-swords", 1.2
    name = _("Challenge to a Duel")
    text = _(
        "At any distance. In turn, your foe first, discard an attack, poison or weapon; Henry "
        "pays 1 Authority instead. Whoever stops loses 2. It does not use your attack."
    )
    ruling = _("The cards come from the hand, and the winner counts as the killer.")
    aim = ("courtier", "henry")
    hostile = True

    def do(self, court: Court, player: Figure, target: Figure, item: str) -> None:
        court.then(Duel(target.place, player.place))

    def worth(self, judge: Judge, target: Figure, item: str) -> float:
        arms = len(_arms(judge.sight))
        chance = _chance_to_outlast(judge, target, arms)
        spent = min(arms, judge.board.authority if target.role == "henry" else 1)
        stakes = chance * judge.harm(target, STAKE) + (1 - chance) * judge.harm(judge.me, STAKE)
        return stakes - 0.3 * spent - 0.2


@dataclass(frozen=True)
class Duel(Prompt):
    foe: int

    kind = "duel"

    def waits(self, court: Court) -> bool:
        sight = court.sight(self.who)
        return defence.must_be_asked(court, sight.me, can_answer=bool(self._parries(sight)))

    def run(self, court: Court) -> None:
        loser, winner = court.board.figures[self.who], court.board.figures[self.foe]
        court.announce(LOSES_DUEL, winner, loser)
        damage.hurt(court, loser, STAKE, winner)
        for trait in winner.traits():
            trait.on_duel_won(court, winner)

    def actions(self, sight: Sight) -> list[Action]:
        return [*self._parries(sight), Action("concede")]

    def answer(self, court: Court, action: Action) -> None:
        if action.kind == "concede":
            self.run(court)
            return
        player, foe = court.board.figures[self.who], court.board.figures[self.foe]
        if action.piece:
            piles.discard(court, piles.from_hand(court, player, action.piece))
            court.announce(PARRIES, player, foe, [action.piece])
        else:
            court.board.authority -= 1
            court.announce(HENRY_PARRIES, player, foe)
        court.then(Duel(self.foe, self.who))

    def worth(self, judge: Judge, action: Action) -> float:
        foe, loss = judge.board.figures[self.foe], judge.harm(judge.me, STAKE)
        if action.kind == "concede":
            return loss
        left = len(_arms(judge.sight)) if action.piece else judge.board.authority
        chance = _chance_to_outlast(judge, foe, left - 1)
        price = 0.5 * judge.keep(action.piece) if action.piece else 0.3
        return chance * judge.harm(foe, STAKE) + (1 - chance) * loss - price

    def headline(self, *, own: bool) -> Text:
        if own:
            return _("A duel with {source}: parry, or take {damage} damage.")
        return _("{who} must answer {source} in the duel.")

    def details(self, board: Board) -> Details:
        doubled = board.figures[self.who].role == "henry"
        return Details(self.foe, Challenge.key, STAKE * (2 if doubled else 1))

    def _parries(self, sight: Sight) -> list[Action]:
        if sight.me.role == "henry":
            return [Action("parry")] if sight.board.authority else []
        return [Action("parry", key) for key in dict.fromkeys(_arms(sight))]
