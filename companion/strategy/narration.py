"""Pieces, events, actions and endings, put into words."""

from collections.abc import Iterable, Iterator
from functools import cache

from companion.encoding import Shared
from companion.game import View
from companion.i18n import Text, _, sentences
from companion.strategy.deeds import FROM_HAND
from companion.strategy.identities import Identity, identity
from companion.strategy.journal import Line
from companion.strategy.news import EVERYONE, NEWS, Event
from companion.strategy.pieces import PIECES
from companion.strategy.sitting import Sitting
from companion.strategy.state import Board, Verdict
from companion.strategy.steps import Action

_LABELS = {
    "play": _("Play {piece}"),
    "use": _("Use {piece}"),
    "end_turn": _("End my turn"),
    "give": _("Give up {piece}"),
    "exchange": _("Exchange these"),
    "back": _("Back"),
    "discard": _("Discard {piece}"),
    "block": _("Block with {piece}"),
    "suffer": _("Take the blow"),
    "parry": _("Parry with {piece}"),
    "concede": _("Concede"),
    "choose": _("Take {piece}"),
}
_AIMED = {"play": _("Play {piece} on {target}"), "use": _("Use {piece} on {target}")}
_WITH_ITEM = {
    "play": _("Play {piece} on {target}: {item}"),
    "use": _("Use {piece} on {target}: {item}"),
}


def piece(board: Board, key: str) -> View:
    shown, text = _printed(key), PIECES[key].describe(board)
    return shown if text is shown["text"] else shown | {"text": text}


@cache
def _printed(key: str) -> Shared:
    found = PIECES[key]
    shown: View = {"key": key, "kind": found.kind, "name": found.name, "emblem": found.emblem}
    shown["text"] = found.text
    if isinstance(found, Identity) and found.is_wife:
        shown["number"] = found.claim
    return Shared(shown)


def sentence(sitting: Sitting, event: Event) -> Text:
    return NEWS[event.news].text.given(
        who=sitting.name(event.who),
        target=sitting.name(event.target),
        piece=[PIECES[key].name for key in event.pieces],
        n=event.amount,
    )


def with_ids(lines: Iterable[Line]) -> Iterator[tuple[Event, str]]:
    whispers: dict[tuple[int, int], int] = {}
    for number, event in lines:
        # Counted for each listener apart, so that an id tells nothing of others' secrets.
        heard = (number, event.audience)
        whispers[heard] = whispers.get(heard, 0) + (event.audience != EVERYONE)
        yield event, f"{number}.{whispers[heard]}"


def retold(sitting: Sitting, event: Event, event_id: str) -> View:
    only = event.pieces[0] if len(event.pieces) == 1 else None
    return {
        "id": event_id,
        "round": event.round,
        "cue": NEWS[event.news].cue,
        "text": sentence(sitting, event),
        "who": sitting.seat(event.who),
        "target": sitting.seat(event.target),
        "piece": piece(sitting.court.board, only) if only else None,
        "amount": event.amount,
        "private": event.audience != EVERYONE,
    }


def about(sitting: Sitting, action: Action) -> View:
    named = {"piece": action.piece, "target": sitting.seat(action.target), "item": action.item}
    return {name: value for name, value in named.items() if value}


def label(sitting: Sitting, action: Action) -> Text:
    if action == Action("parry"):
        return _("Pay 1 Authority to parry")
    if action.target is None:
        text = _LABELS[action.kind]
    else:
        text = (_WITH_ITEM if action.item else _AIMED)[action.kind]
    item = _("a random card from the hand") if action.item == FROM_HAND else _name(action.item)
    return text.given(piece=_name(action.piece), target=sitting.name(action.target), item=item)


def result(sitting: Sitting, verdict: Verdict) -> View:
    title, text = ending(sitting, verdict)
    return {
        "winners": [sitting.seat(place) for place in verdict.winners],
        "outcome": verdict.outcome,
        "crowned": sitting.seat(verdict.crowned),
        "title": title,
        "text": text,
    }


def ending(sitting: Sitting, verdict: Verdict) -> tuple[Text, Text]:
    """Who won, and why."""
    board = sitting.court.board
    if verdict.outcome == "draw":
        return _("A draw"), _("After {n} rounds, nobody has won.", n=board.round)
    victor = verdict.crowned or board.henry.place
    crowned = identity(board.figures[victor].face)
    reasons = []
    for place in sorted(verdict.winners, key=lambda place: place != victor):
        own = identity(board.figures[place].face)
        notes = [module.ending_note(crowned) for module in board.modules]
        shared = next(filter(None, notes), None) if place != victor and not own.serves else None
        reasons.append((shared or own.triumph).given(who=sitting.name(place), identity=own.name))
    if verdict.outcome == "henry":
        return _("Long live the King!"), sentences(reasons)
    return _("{who} takes the crown!", who=sitting.name(victor)), sentences(reasons)


def _name(key: str) -> Text | str:
    return PIECES[key].name if key in PIECES else ""
