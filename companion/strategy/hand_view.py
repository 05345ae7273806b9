"""A player's own part of the view: hand, abilities, role and memory."""

from companion.game import View
from companion.i18n import Text, _, ngettext
from companion.strategy import narration, play, ring
from companion.strategy.cards.attacks import attacks_left
from companion.strategy.cards.poisons import poisonings_left
from companion.strategy.deeds import Ability, Deed, deed
from companion.strategy.help import guide
from companion.strategy.identities import HENRY, identity
from companion.strategy.memo import Memo
from companion.strategy.news import Event
from companion.strategy.sitting import Sitting
from companion.strategy.state import Sight

_KIND_ORDER = ("attack", "poison", "weapon", "lasting", "companion", "scheme", "boon", "defence")


def hand_view(sitting: Sitting, sight: Sight, memo: Memo) -> View:
    cards = sorted(map(deed, sight.own.hand), key=lambda d: (_KIND_ORDER.index(d.kind), d.key))
    if isinstance(sight.prompt, play.Play):
        abilities = sight.prompt.deeds(sight)
    else:
        abilities = play.abilities(sight) if sight.me.alive else []
    return {
        "hand": [_deed(sitting, sight, card) for card in cards],
        "abilities": [_deed(sitting, sight, ability) for ability in abilities],
        "role": memo.part(_role, sight.own.identity, sight.own.number),
        "allowance": _allowance(sight),
        "known": {
            "facts": [memo.part(_fact, fact) for fact in sight.own.facts],
            "struck": {
                sitting.seat(figure.place): {sitting.seat(p): n for p, n in figure.struck.items()}
                for figure in sight.board.figures
                if figure.struck
            },
        },
    }


def _deed(sitting: Sitting, sight: Sight, chosen: Deed) -> View:
    refusals = {
        sitting.seat(target.place): play.refusal(sight, chosen, target)
        for target in play.candidates(sight, chosen)
    }
    reaches = [seat for seat, refusal in refusals.items() if not refusal]
    shown = narration.piece(sight.board, chosen.key) | {
        "why": _why_not(sight, chosen, aimless=bool(chosen.aim) and not reaches),
        "reaches": reaches,
        "refusals": {seat: refusal for seat, refusal in refusals.items() if refusal},
    }
    if isinstance(chosen, Ability):
        shown["secret"] = chosen.secret
        if cost := chosen.cost(sight.board):
            shown["cost"] = cost
    return shown


def _why_not(sight: Sight, chosen: Deed, *, aimless: bool) -> Text | None:
    if sight.board.verdict:
        return _("The game is over.")
    if not isinstance(sight.prompt, play.Play):
        own_turn = sight.board.turn.who == sight.me.place
        return _("Something else must be settled first.") if own_turn else _("It is not your turn.")
    return play.bar(sight, chosen) or (_("It has no target just now.") if aimless else None)


def _role(sitting: Sitting, key: str, number: float) -> View:
    board, own = sitting.court.board, identity(key)
    notes = [module.role_note(own) for module in board.modules]
    if own is not HENRY and not own.is_wife:
        notes.append(_("Asked who comes first, you count as number {cover}.", cover=number))
    return {
        "identity": narration.piece(board, key),
        "goal": own.goal,
        "notes": [note for note in notes if note],
        "primer": guide.primer(board.options, king=own is HENRY),
    }


def _allowance(sight: Sight) -> list[Text]:
    if sight.me.role != "courtier":
        return []
    if not sight.me.alive:
        notes = [module.fallen_note(identity(sight.own.identity)) for module in sight.board.modules]
        return [note for note in notes if note]
    lines: list[Text | None] = [_("Reach {n}", n=ring.reach(sight.me))]
    if sight.board.turn.who == sight.me.place:
        lines += [
            ngettext("{n} attack left", "{n} attacks left", attacks_left(sight)),
            ngettext("{n} poisoning left", "{n} poisonings left", poisonings_left(sight)),
            *(module.allowance(sight) for module in sight.board.modules),
        ]
    return [line for line in lines if line]


def _fact(sitting: Sitting, fact: Event) -> View:
    return {
        "kind": fact.news,
        "seat": sitting.seat(fact.target),
        "value": fact.pieces[0] if fact.pieces else fact.amount if fact.target is None else None,
        "among": [sitting.seat(place) for place in fact.among],
        "text": narration.sentence(sitting, fact),
    }
