"""A hint: the move that a `normal` bot would make from the same sight, and why."""

from random import Random

from companion.game import View
from companion.i18n import Text, _
from companion.strategy import bots, narration
from companion.strategy.bots.mind import Mind
from companion.strategy.bots.temperament import Temperament
from companion.strategy.cards.boons import Feast
from companion.strategy.cards.spying import Clue, IdentityCheck
from companion.strategy.deeds import Deed, deed
from companion.strategy.exchange import Exchange
from companion.strategy.help.notebook import percent
from companion.strategy.sitting import Sitting
from companion.strategy.state import Figure, Sight
from companion.strategy.steps import Action

_STEADY = Temperament(mood=0)
_ADVISER = bots.Thinker(_STEADY, _STEADY)

_WEAK_CARDS = _("These cards do little for you now, and fresh ones may do more.")
_FOR_ANSWERS = {
    "end_turn": _("Nothing else that you can do is worth its price just now."),
    "give": _WEAK_CARDS,
    "exchange": _WEAK_CARDS,
    "discard": _("It is the card that you will miss least."),
    "block": _("Your Health is worth more than the card."),
    "suffer": _("Either you cannot block it, or your block is better kept for a worse blow."),
    "parry": _("You stand to lose more by stopping than the parry costs."),
    "concede": _("You are unlikely to outlast your foe, so keep what you have."),
    "choose": _("It is the most useful card left on the table."),
}
_FOR_KINDS = {
    "weapon": _("A weapon lets your attacks do more, on this turn and every later one."),
    "lasting": _("It does nothing in your hand, and works on every turn once it is in play."),
    "companion": _("It does nothing in your hand, and works on every turn once it is in play."),
    "defence": _("Posted, it still protects you, and leaves room in your hand."),
}


def hint(sitting: Sitting, sight: Sight) -> View:
    action = _ADVISER(sight, Random(0))
    return {
        **narration.about(sitting, action),
        "kind": action.kind,
        "label": narration.label(sitting, action),
        "text": _why(sitting, Mind(sight, _STEADY), action),
    }


def _why(sitting: Sitting, mind: Mind, action: Action) -> Text:
    if action.kind in _FOR_ANSWERS:
        return _FOR_ANSWERS[action.kind]
    chosen = deed(action.piece)
    if chosen.hostile and action.target is not None:
        return _against(mind, mind.board.figures[action.target]).given(
            target=sitting.name(action.target)
        )
    return _for_itself(mind, chosen)


def _against(mind: Mind, target: Figure) -> Text:
    if target.role == "guard":
        return _("With this guard gone, Henry is easier to reach.")
    if target.role == "henry":
        if mind.odds.favourable >= 0.5:
            chance = percent(mind.odds.favourable)
            return _("If Henry died now, the chance that you would win is {n}%.", n=chance)
        return _("Henry wins if he is left in peace, so wear him down.")
    chance = percent(mind.odds.in_the_way[target.place])
    if chance == 100:
        return _("You cannot win while {target} lives.")
    if chance >= 25:
        return _("The chance that {target} is in your way is {n}%.", n=chance)
    return _("{target} is unlikely to be in your way, but has reason to want you dead.")


def _for_itself(mind: Mind, chosen: Deed) -> Text:
    if isinstance(chosen, IdentityCheck | Clue):
        return _("Knowing who is who tells you whom to strike.")
    henry = mind.board.henry
    if isinstance(chosen, Feast) and not mind.royalist and mind.relief(henry, 1, cure=True) > 0:
        return _("It heals Henry too, who must not die before you can inherit.")
    if isinstance(chosen, Exchange):
        return _("Some of your cards do little for you now, and fresh ones may do more.")
    effect = chosen.describe(mind.board)
    return _FOR_KINDS.get(chosen.kind, _("Now is a good time. {effect}", effect=effect))
