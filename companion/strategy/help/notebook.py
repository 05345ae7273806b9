"""What a player knows about each seat, and their odds."""

from companion.game import View
from companion.i18n import Text, _
from companion.strategy.identities import identity
from companion.strategy.memo import Memo
from companion.strategy.odds import Evidence, Odds, count, evidence
from companion.strategy.sitting import Sitting
from companion.strategy.state import Sight

_SURE = 1e-9


def percent(chance: float) -> int:
    """Only what is certain reads as 0 or 100."""
    if chance < _SURE or chance > 1 - _SURE:
        return round(100 * chance)
    return min(99, max(1, round(100 * chance)))


def notebook(sight: Sight, memo: Memo) -> View:
    living = tuple([figure.place for figure in sight.board.living("courtier")])
    return memo.part(_notebook, evidence(sight), sight.me.place, living)


def _notebook(sitting: Sitting, seen: Evidence, own_place: int, living: tuple[int, ...]) -> View:
    found, is_wife = count(seen), identity(seen.own).is_wife
    earliest = found.heir.get(own_place, 0)
    return {
        "earliest": round(earliest, 6) if is_wife else None,
        "favourable": round(found.favourable, 6),
        "text": _prospect(found, earliest if is_wife and own_place in living else None),
        "seats": [_page(sitting, found, place) for place in living if place != own_place],
    }


def _prospect(found: Odds, earliest: float | None) -> Text:
    favourable = percent(found.favourable)
    if earliest is not None and percent(earliest) == favourable:
        return _("The chance that you are the earliest wife alive is {n}%.", n=favourable)
    if favourable:
        return _("If Henry died now, the chance that you would win is {n}%.", n=favourable)
    return _("If Henry died now, you would not win.")


def _page(sitting: Sitting, found: Odds, place: int) -> View:
    chances = sorted(found.identities[place].items(), key=lambda pair: -round(pair[1], 6))
    in_the_way = found.in_the_way[place]
    return {
        "seat": sitting.seat(place),
        "in_the_way": round(in_the_way, 6),
        "on_my_side": round(found.on_my_side[place], 6),
        "text": _standing(percent(in_the_way), percent(found.on_my_side[place])),
        "identities": [
            {"key": key, "name": identity(key).name, "chance": round(chance, 6)}
            for key, chance in chances
            if chance > _SURE
        ],
    }


def _standing(in_the_way: int, on_my_side: int) -> Text:
    if in_the_way == 100:
        return _("You cannot win while they live.")
    if on_my_side == 100:
        return _("They are on your side.")
    if on_my_side:
        return _("In your way: {way}%. On your side: {side}%.", way=in_the_way, side=on_my_side)
    if in_the_way:
        return _("The chance that they are in your way is {n}%.", n=in_the_way)
    return _("They are not in your way.")
