"""The exact odds of who is who, from what one player has seen.

Every deal that agrees with the facts counts alike. The hidden players are all alive, and those of
whom nothing is known are interchangeable, so it is enough to count the sets of identities that
could be hidden, and the ways to give them to the few players of whom something is known.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations, product
from math import perm
from typing import Any, NamedTuple

from companion.options import Value
from companion.strategy import knowledge, modules
from companion.strategy.identities import COVERS, HENRY, IDENTITIES, WIVES, Identity, identity
from companion.strategy.state import Sight
from companion.strategy.verdict import wins_with

Cast = tuple[Identity, ...]
_NO_CLAIM = 99


class Evidence(NamedTuple):
    """All that a sight says about identities, in a form that can be a cache's key."""

    options: tuple[tuple[str, Value], ...]
    own: str
    number: float
    known: tuple[tuple[int, str, bool], ...]
    """Each courtier whose identity is known: place, identity, and whether alive."""
    hidden: tuple[int, ...]
    earlier: frozenset[int]
    later: frozenset[int]
    ruled_out: frozenset[tuple[int, str]]
    hidden_earlier_wives: int | None


def _chances() -> dict[Any, float]:
    return defaultdict(float)


@dataclass(frozen=True)
class Odds:
    """Chances for each living courtier. It is shared through a cache, so leave it as it is."""

    favourable: float
    """That this player would win if Henry died now."""
    identities: dict[int, dict[str, float]] = field(default_factory=lambda: defaultdict(_chances))
    in_the_way: dict[int, float] = field(default_factory=_chances)
    """That this player cannot win while they live."""
    on_my_side: dict[int, float] = field(default_factory=_chances)
    heir: dict[int, float] = field(default_factory=_chances)
    """That they would be crowned if Henry died now."""


class Succession(NamedTuple):
    first: int
    ours: int
    """The best living claim whose crowning would be this player's win."""

    @property
    def is_ours(self) -> bool:
        return self.first == self.ours


class Tally:
    """The weight of the deals that have one `Succession`, and of each identity's place in them."""

    def __init__(self) -> None:
        self.weight = 0.0
        self._placed: dict[tuple[int, Identity], float] = defaultdict(float)
        self._unplaced: dict[Identity, float] = defaultdict(float)

    def add(self, weight: float, placed: Iterable[tuple[int, Identity]], rest: Cast) -> None:
        self.weight += weight
        for pair in placed:
            self._placed[pair] += weight
        for each in rest:
            self._unplaced[each] += weight

    def shares(
        self, known: dict[int, Identity], strangers: list[int]
    ) -> Iterator[tuple[int, Identity, float]]:
        yield from ((place, each, self.weight) for place, each in known.items())
        yield from ((place, each, weight) for (place, each), weight in self._placed.items())
        for place, (each, weight) in product(strangers, self._unplaced.items()):
            yield place, each, weight / len(strangers)


def odds(sight: Sight) -> Odds:
    return count(evidence(sight))


def known_identities(sight: Sight) -> dict[int, str]:
    known = {figure.place: figure.face for figure in sight.board.figures if figure.face}
    for fact in sight.own.facts:
        if fact.news == knowledge.IDENTITY.key and fact.target is not None:
            known[fact.target] = fact.pieces[0]
    known[sight.me.place] = sight.own.identity
    return known


def evidence(sight: Sight) -> Evidence:
    figures, own, known = sight.board.figures, sight.own, known_identities(sight)
    earlier, later, ruled_out, clue = [], [], [], None
    for fact in own.facts:
        if fact.target is None:
            seen = [identity(known[place]) for place in fact.among if place in known]
            clue = fact.amount - sum(_is_earlier_wife(each, own.number) for each in seen)
        elif fact.news == knowledge.EARLIER.key:
            earlier.append(fact.target)
        elif fact.news == knowledge.LATER.key:
            later.append(fact.target)
        elif fact.news == knowledge.RULED_OUT.key:
            ruled_out.append((fact.target, fact.pieces[0]))
    return Evidence(
        tuple(sight.board.options.items()),
        own.identity,
        own.number,
        tuple([(p, key, figures[p].health > 0) for p, key in sorted(known.items()) if p]),
        tuple([f.place for f in figures if f.role == "courtier" and f.place not in known]),
        frozenset(earlier),
        frozenset(later),
        frozenset(ruled_out),
        clue,
    )


@lru_cache(maxsize=4096)
def count(seen: Evidence) -> Odds:
    own, chosen = identity(seen.own), modules.chosen(dict(seen.options))
    living = {place: identity(key) for place, key, alive in seen.known if alive}
    named = seen.earlier | seen.later | {place for place, _key in seen.ruled_out}
    suspects = [place for place in seen.hidden if place in named]
    strangers = [place for place in seen.hidden if place not in named]
    # A claim is one's own if its crowning would be a win.
    own_claims = {each.claim for each in IDENTITIES.values() if wins_with(chosen, own, each)}

    tallies: dict[Succession, Tally] = defaultdict(Tally)
    for cast in _hidden_casts(seen):
        claims = sorted([each.claim for each in (*cast, *living.values()) if each.claim])
        ours = next((claim for claim in claims if claim in own_claims), _NO_CLAIM)
        tally = tallies[Succession(claims[0], ours)]
        for given, weight in _placings(seen, cast, suspects):
            rest = tuple([each for each in cast if each not in given])
            tally.add(weight, zip(suspects, given, strict=True), rest)

    total = sum(tally.weight for tally in tallies.values())
    chances = [
        (succession, place, each, weight / total)
        for succession, tally in tallies.items()
        for place, each, weight in tally.shares(living, strangers)
    ]
    found = Odds(sum(tally.weight for line, tally in tallies.items() if line.is_ours) / total)
    for succession, place, each, chance in chances:
        claim = each.claim or _NO_CLAIM
        shares_master = each.serves is not None and each.serves in (own.key, own.serves)
        found.identities[place][each.key] += chance
        found.in_the_way[place] += chance * (claim < succession.ours)
        found.on_my_side[place] += chance * (shares_master or wins_with(chosen, own, each))
        found.heir[place] += chance * (claim == succession.first)
    return found


def _hidden_casts(seen: Evidence) -> Iterator[Cast]:
    """Each set of identities that the hidden players could hold between them."""
    known = {identity(key) for _place, key, _alive in seen.known}
    claim_in_sight = any(alive and identity(key).claim for _place, key, alive in seen.known)
    earlier = {wife for wife in WIVES if _is_earlier_wife(wife, seen.number)}
    unhideable = {i for i in IDENTITIES.values() if i.known_to_henry and seen.own == HENRY.key}
    for cast in filter(known.issubset, _casts(seen.options)):
        hidden = tuple([each for each in cast if each not in known])
        if (
            seen.hidden_earlier_wives in (None, len(earlier.intersection(hidden)))
            and (claim_in_sight or any(each.claim for each in hidden))
            and unhideable.isdisjoint(hidden)
        ):
            yield hidden


@lru_cache(maxsize=64)
def _casts(settings: tuple[tuple[str, Value], ...]) -> list[Cast]:
    options, casts = dict(settings), []
    chosen = modules.chosen(options)
    for wives in combinations(WIVES, int(options["wives"] or 0)):
        if all(module.accepts(wives) for module in chosen):
            draws = [
                combinations(module.candidates(options, wives), module.extra_seats(options))
                for module in chosen
            ]
            casts += [sum(extras, wives) for extras in product(*draws)]
    return casts


def _placings(seen: Evidence, cast: Cast, suspects: list[int]) -> Iterator[tuple[Cast, float]]:
    """Each way to give some of `cast` to the suspects that fits the facts, with its weight."""
    choices = [[each for each in cast if _fits(seen, place, each)] for place in suspects]
    covered = {place for place, key, _alive in seen.known if not identity(key).is_wife}
    for given in product(*choices):
        if len(set(given)) == len(given):
            also = [place for place, each in zip(suspects, given, strict=True) if not each.is_wife]
            early, late = (len(side & covered.union(also)) for side in (seen.earlier, seen.later))
            yield given, _chance_of_covers(seen.number, early, late)


def _is_earlier_wife(other: Identity, number: float) -> bool:
    return other.is_wife and (other.claim or 0) < number


def _fits(seen: Evidence, place: int, other: Identity) -> bool:
    wrong_side = seen.later if _is_earlier_wife(other, seen.number) else seen.earlier
    return (place, other.key) not in seen.ruled_out and not (other.is_wife and place in wrong_side)


@cache
def _chance_of_covers(number: float, early: int, late: int) -> float:
    """That so many covers fall before and after this number."""
    below = sum(cover < number for cover in COVERS)
    above = sum(cover > number for cover in COVERS)
    return perm(below, early) * perm(above, late) / perm(below + above, early + late)
