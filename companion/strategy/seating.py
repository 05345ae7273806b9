"""Who plays what: people first, and bots in the seats that are left (W6, T1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from companion.game import Player, View
from companion.i18n import Text, _, catalogue, ngettext
from companion.options import Options
from companion.refusal import likeness
from companion.strategy import modules
from companion.strategy.identities import WIVES
from companion.strategy.state import Board

USUAL_WIVES = 3
PLAY, HENRY, WATCH = "play", "henry", "watch"
BOT_NAMES = (
    _("Linnet"),
    _("Marigold"),
    _("Bryony"),
    _("Sorrel"),
    _("Tansy"),
    _("Wren"),
    _("Juniper"),
    _("Damson"),
    _("Rue"),
)


@dataclass
class Chair:
    """Whoever has one place in the ring."""

    seat: str
    name: str
    learnt: list[str] = field(default_factory=list)
    """The lessons of the guide that have been read here."""


def playing(players: Sequence[Player]) -> list[Player]:
    return [player for player in players if player.wish != WATCH and not player.away]


def settle(players: Sequence[Player], options: Options) -> Options:
    """Decide the options that were left to the number of people."""
    people = len(playing(players))
    needed = people - _crowns(options) - modules.extra_seats(options)
    wives = options["wives"] or min(len(WIVES), max(USUAL_WIVES, needed))
    poker_face = people > 1 if options["poker_face"] is None else options["poker_face"]
    return options | {"wives": wives, "poker_face": poker_face}


def room(players: Sequence[Player], options: Options) -> int:
    """How many people could play."""
    wives = int(settle(players, options)["wives"] or 0)
    return wives + modules.extra_seats(options) + _crowns(options)


def blocker(players: Sequence[Player], options: Options) -> Text | None:
    people, seats = len(playing(players)), room(players, options)
    if people <= seats:
        return None
    return ngettext(
        "{people} people want {n} seat. Add seats, or have someone watch.",
        "{people} people want {n} seats. Add seats, or have someone watch.",
        seats,
        people=people,
    )


def offers(players: Sequence[Player], options: Options) -> Iterator[tuple[Text, Options]]:
    if not blocker(players, options):
        return
    if options["wives"] not in (None, len(WIVES)):
        yield _("Add more wives"), {"wives": None}
    if not _crowns(options):
        yield _("Let a person play Henry"), {"henry": "person"}
    for module in modules.ALL:
        yield from module.offers(options)


def wishes(options: Options) -> dict[str, Text]:
    royal = {HENRY: _("I’ll play Henry")} if _crowns(options) else {}
    return {PLAY: _("Deal me in as a courtier"), **royal, WATCH: _("I’ll just watch")}


def lineup(players: Sequence[Player], options: Options) -> list[View]:
    people, by_lot = playing(players), False
    volunteers = _volunteers(people, options)
    if len(volunteers) == 1:
        rows = [_row(_("Henry"), volunteers[0])]
        people.remove(volunteers[0])
    else:
        by_lot = bool(_crowns(options) and people)
        rows = [_row(_("Henry")) | ({"name": _("By lot"), "bot": False} if by_lot else {})]
    bots = room(players, options) - _crowns(options) - len(people) + by_lot
    rows += [_row(_("Volunteer") if p in volunteers else _("Courtier"), p) for p in people]
    rows += [_row(_("Courtier"))] * bots
    return rows + [_row(_("Watching"), p) for p in players if p not in playing(players)]


def chairs(players: Sequence[Player], board: Board, rng: Random, language: str) -> list[Chair]:
    people, options = playing(players), board.options
    henry = Chair("henry", "")
    if _crowns(options) and people:
        index = people.index(rng.choice(_volunteers(people, options) or people))
        henry = Chair(people[index].seat, people[index].name)
        people = people[index + 1 :] + people[:index]
    taken = {likeness(player.name) for player in players}
    names = sorted(map(catalogue(language).say, BOT_NAMES), key=lambda n: likeness(n) in taken)
    courtiers = [Chair(player.seat, player.name) for player in people]
    for number, name in enumerate(names[: board.terms.courtiers - len(people)]):
        courtiers.append(Chair(f"bot-{number + 1}", name))
    if options["seating"] == "shuffled":
        rng.shuffle(courtiers)
    if options["bodyguards"]:
        return [henry, Chair("left-guard", ""), *courtiers, Chair("right-guard", "")]
    return [henry, *courtiers]


def _crowns(options: Options) -> bool:
    """Whether a person is to play Henry."""
    return options["henry"] == "person"


def _volunteers(people: Sequence[Player], options: Options) -> list[Player]:
    return [player for player in people if player.wish == HENRY and _crowns(options)]


def _row(part: Text, player: Player | None = None) -> View:
    if player:
        return {"seat": player.seat, "name": player.name, "part": part, "bot": False}
    return {"seat": None, "name": _("A bot"), "part": part, "bot": True}
