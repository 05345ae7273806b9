"""A player's own part of the view: hand, abilities, role, memory and help."""

from typing import cast

from companion.i18n import Text, _, ngettext
from companion.strategy.content.cards.attacks import attacks_left
from companion.strategy.content.cards.poisons import poisonings_left
from companion.strategy.content.catalogue import CATALOGUE
from companion.strategy.content.identities import HENRY
from companion.strategy.core.catalogue import variants
from companion.strategy.core.events import Event
from companion.strategy.core.playables import Ability, Playable
from companion.strategy.core.state import Observation
from companion.strategy.rules import distance, play
from companion.strategy.rules.knowledge import CLUE
from companion.strategy.session import assists, guide
from companion.strategy.session.hints import hint
from companion.strategy.session.session import Session
from companion.strategy.views import narration, talk
from companion.strategy.views.cache import ViewCache
from companion.strategy.views.notebook import notebook
from companion.strategy.views.types import (
    FactView,
    HintView,
    KnownView,
    OwnFields,
    PlayableView,
    RoleView,
)

_KIND_ORDER = ("attack", "poison", "weapon", "lasting", "companion", "scheme", "boon", "defence")


def own_fields(
    session: Session, seen: Observation, cache: ViewCache, struck: dict[str, dict[str, int]]
) -> OwnFields:
    board, place, lesson = seen.board, seen.me.place, assists.lesson_for(session, seen)
    cards = [CATALOGUE.cards[key] for key in seen.own.hand]
    cards.sort(key=lambda card: (_KIND_ORDER.index(card.kind), card.key))
    if isinstance(seen.prompt, play.Play):
        abilities = seen.prompt.offered(seen)
    else:
        abilities = play.abilities(seen) if seen.me.alive else []
    known: KnownView = {
        "facts": [cache.part(_fact, fact) for fact in seen.own.facts],
        "struck": struck,
    }

    def shown(chosen: Playable) -> PlayableView:
        return cache.steady((place, chosen.key), _playable(session, seen, chosen))

    return {
        "hand": [shown(card) for card in cards],
        "abilities": [shown(ability) for ability in abilities],
        "role": cache.part(_role, seen.own.identity, seen.own.number),
        "allowance": _allowance(seen),
        "known": cache.steady((place, "known"), known),
        "notebook": notebook(seen, cache) if board.options.notebook and not board.verdict else None,
        "voice": talk.voice(session, seen),
        "hint": _hint(session, seen) if assists.shows_hint(session, seen) else None,
        "lesson": {"key": lesson.key, "title": lesson.title, "text": lesson.text}
        if lesson
        else None,
    }


def _playable(session: Session, seen: Observation, chosen: Playable) -> PlayableView:
    shown = cast("PlayableView", {**narration.piece(seen.board, chosen.key)})
    shown["reaches"], shown["refusals"] = [], {}
    for target in play.candidates(seen, chosen) if chosen.targets else ():
        if reason := play.why_not_on(seen, chosen, target):
            shown["refusals"][session.seat(target.place)] = reason
        else:
            shown["reaches"].append(session.seat(target.place))
    shown["why"] = _why_not(seen, chosen, aimless=bool(chosen.targets) and not shown["reaches"])
    if isinstance(chosen, Ability):
        shown["secret"] = chosen.secret
        if cost := chosen.cost(seen.board):
            shown["cost"] = cost
    return shown


def _hint(session: Session, seen: Observation) -> HintView:
    action, reason = hint(session, seen)
    shown = cast("HintView", narration.about(session, action))
    shown.update({"kind": action.kind, "label": narration.label(session, action), "text": reason})
    return shown


def _why_not(seen: Observation, chosen: Playable, *, aimless: bool) -> Text | None:
    if seen.board.verdict:
        return _("The game is over.")
    if not isinstance(seen.prompt, play.Play):
        own_turn = seen.board.turn.who == seen.me.place
        return _("Something else must be settled first.") if own_turn else _("It is not your turn.")
    return play.why_not(seen, chosen) or (_("It has no target just now.") if aimless else None)


def _role(session: Session, key: str, number: float) -> RoleView:
    board, own = session.state.board, CATALOGUE.identities[key]
    notes = [variant.role_note(own) for variant in variants(board)]
    if own is not HENRY and not own.is_wife:
        notes.append(_("Asked who comes first, you count as number {cover}.", cover=number))
    return {
        "identity": narration.piece(board, key),
        "goal": own.goal,
        "notes": [note for note in notes if note],
        "primer": guide.primer(board.options, king=own is HENRY),
    }


def _allowance(seen: Observation) -> list[Text]:
    if seen.me.role != "courtier":
        return []
    if not seen.me.alive:
        notes = [
            variant.fallen_note(CATALOGUE.identities[seen.own.identity])
            for variant in variants(seen.board)
        ]
        return [note for note in notes if note]
    lines: list[Text | None] = [_("Reach {n}", n=distance.reach(seen.board, seen.me))]
    if seen.board.turn.who == seen.me.place:
        lines += [
            ngettext("{n} attack left", "{n} attacks left", attacks_left(seen)),
            ngettext("{n} poisoning left", "{n} poisonings left", poisonings_left(seen)),
            *(variant.allowance(seen) for variant in variants(seen.board)),
        ]
    return [line for line in lines if line]


def _fact(session: Session, fact: Event) -> FactView:
    return {
        "kind": fact.kind,
        "seat": session.seat(fact.target),
        "value": fact.pieces[0] if fact.pieces else fact.amount if fact.kind == CLUE.key else None,
        "among": [session.seat(place) for place in fact.among],
        "text": narration.sentence(session, fact),
    }
