"""A bot's rules of thumb, on top of the odds of who is who. Values are counted in cards."""

from companion.strategy import ring
from companion.strategy.bots.reading import read_behaviour
from companion.strategy.bots.temperament import Temperament
from companion.strategy.cards.attacks import Attack
from companion.strategy.deeds import card
from companion.strategy.defence import QUEENS_GUARD, RELIC
from companion.strategy.hints import NEVER
from companion.strategy.identities import HENRY, WIVES, identity
from companion.strategy.modules import grace
from companion.strategy.odds import odds
from companion.strategy.state import Figure, Sight
from companion.strategy.tower import holds

VICTORY = 30.0


class Mind:
    """The `Judge` that the cards' hints consult."""

    def __init__(self, sight: Sight, temperament: Temperament) -> None:
        self.sight, self.board, self.me = sight, sight.board, sight.me
        self.odds, self._likes = odds(sight), temperament
        if temperament.regicide_tell or temperament.feud_tell:
            self.odds = read_behaviour(self.board, self.odds, temperament)
        own = identity(sight.own.identity)
        self.royalist = HENRY.key in (own.key, own.serves)
        self._enmities: dict[int, float] = {}

    def enmity(self, target: Figure) -> float:
        if target.place not in self._enmities:
            self._enmities[target.place] = self._weigh(target)
        return self._enmities[target.place]

    def kinship(self, target: Figure) -> float:
        return self.odds.on_my_side[target.place]

    def exposure(self) -> float:
        if self.me.face or len(self.board.living("courtier")) == 1:
            return 0
        return 0.5 if self.royalist else 0.5 + 2 * self.odds.heir[self.me.place]

    def harm(self, target: Figure, amount: int) -> float:
        if target.role == "henry":
            return self._harm_to_henry(2 * amount)
        enmity, likes = self.enmity(target), self._likes
        if target.role == "guard":
            return enmity * (1 if target.protection else min(amount, target.health))
        left = max(1, target.health - len(target.doses))
        if grace.holds(self.board):
            amount = min(amount, left - 1)
        if amount < left:
            focus = 1 if target is self.me else likes.focus
            return enmity * amount * (1 + focus / (left - amount + 1))
        if target is self.me:
            return -likes.death
        spoils = likes.spoils * target.hand_size * (self.me.role == "courtier")
        return enmity * (left + likes.kill + spoils)

    def strike(self, target: Figure, damage: int) -> float:
        gain = self.harm(target, damage)
        if target.role == "guard":
            falls = not target.protection and damage >= target.health
            return gain + self.enmity(target) if falls else gain + self.harm(self.me, 1)
        if QUEENS_GUARD in target.front and self.me.role == "courtier":
            return 0.7 * self.enmity(target) / damage
        return gain * (2 / 3 if RELIC in target.front else 1)

    def relief(self, target: Figure, amount: int, *, cure: bool = False) -> float:
        doses = len(target.doses) * cure
        amount = min(amount, target.most_health - target.health)
        if target.role == "henry":
            fatal = doses and 2 * doses >= target.health
            gain = (amount + 2 * doses) * self._price_of_stamina()
            return -self._harm_to_henry(target.health) if fatal else -self.enmity(target) * gain
        urgency = 1 + 1 / max(0.3, target.health - doses)
        return -self.enmity(target) * (amount + doses) * urgency

    def drain(self, amount: int) -> float:
        board, price = self.board, self._likes.authority
        if self.me.role != "henry":
            return (-price if self.royalist else price) * min(amount, board.authority)
        spilling = max(0, board.authority + board.terms.revenue - board.terms.most_authority)
        return -price * max(0, amount - spilling) - 0.05 * amount

    def curiosity(self, target: Figure) -> float:
        doubt, hope = self.odds.in_the_way[target.place], self.odds.on_my_side[target.place]
        return 4 * max(doubt * (1 - doubt), hope * (1 - hope))

    def keep(self, key: str) -> float:
        held, likes, front = card(key), self._likes, self.me.front
        if key in front:
            return 0.6 if held.kind == "defence" else 0.1
        if held.kind == "weapon" and any(card(other).kind == "weapon" for other in front):
            return 0.3
        if held.kind in ("attack", "poison"):
            return held.value * likes.arms * (0.7 if self.sight.own.hand.count(key) > 2 else 1)
        return held.value * (likes.schemes if held.kind == "scheme" else likes.hoard)

    def prospects(self, extra_reach: int, attacks: int) -> float:
        damages = [
            held.damage for held in map(card, self.sight.own.hand) if isinstance(held, Attack)
        ]
        if not damages or attacks <= 0:
            return 0
        reach = ring.reach(self.me) + extra_reach
        others = self.board.clockwise(self.me)[:-1]
        near = [f for f in others if ring.distance(self.sight, f) <= reach and not holds(f)]
        best = sorted(damages, reverse=True)[:attacks]
        return sum(max([0, *(self.strike(f, damage) for f in near)]) for damage in best)

    def _weigh(self, target: Figure) -> float:
        likes = self._likes
        if target.role == "henry":
            return -1 if self.royalist else self._grievance()
        if target.role == "guard":
            if self.royalist:
                return -likes.guard
            return likes.guard if self._bars_the_way(target) else likes.far_guard
        if target is self.me:
            return -likes.caution
        obstacle, friend = self.odds.in_the_way[target.place], self.odds.on_my_side[target.place]
        menace = 1 + likes.heir * self.odds.heir[target.place]
        menace += likes.frailty / (1 + target.hand_size)
        toughness = target.most_health - self.board.terms.health + target.bonus("further")
        menace += likes.sturdiness * toughness
        if self.royalist:
            near = ring.seats_apart(self.board, self.board.henry, target) <= ring.reach(target)
            menace += likes.nearness * near + likes.grudge * min(4, target.struck.get(0, 0)) / 2
            menace += likes.last_word * (target is self.board.living("courtier")[-1])
            return obstacle * max(0.1, menace) - friend
        rivalry = likes.rivalry + likes.wariness * bool(self.me.face)
        rivalry += likes.grudge * min(3, target.struck.get(self.me.place, 0))
        return obstacle * max(0.1, menace) + (1 - obstacle - friend) * rivalry - friend

    def _grievance(self) -> float:
        """To wound the King is to work for whoever would inherit."""
        henry, favourable, likes = self.board.henry, self.odds.favourable, self._likes
        surplus = likes.vigour * (henry.health / henry.most_health - likes.restraint)
        return favourable * likes.ambition + (1 - favourable) * surplus

    def _harm_to_henry(self, amount: int) -> float:
        henry = self.board.henry
        if amount < henry.health - 2 * len(henry.doses):
            return self.enmity(henry) * amount * self._price_of_stamina()
        if not self.odds.favourable or (self.odds.favourable < 0.999 and self._knows_a_rival()):
            return NEVER
        return VICTORY * (self.odds.favourable - self._likes.gamble)

    def _knows_a_rival(self) -> bool:
        """An earlier wife of another side, whom only an unseen ally could come before."""
        earlier = {wife.key for wife in WIVES if (wife.claim or 0) < self.sight.own.number}
        return identity(self.sight.own.identity).is_wife and any(
            not self.odds.on_my_side[place] and all(k in earlier for k in chances if chances[k])
            for place, chances in self.odds.identities.items()
        )

    def _price_of_stamina(self) -> float:
        panic = self._likes.panic / (1 + self.board.henry.health) if self.royalist else 0
        return self._likes.stamina + panic

    def _bars_the_way(self, guard: Figure) -> bool:
        place, last = self.me.place, len(self.board.figures) - 1
        side = range(1, place) if guard.place < place else range(place + 1, last + 1)
        between = sum(self.board.figures[other].alive for other in side)
        return 2 * between <= len(self.board.clockwise(self.me)) - 2
