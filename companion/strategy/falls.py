"""Who fell to whom, and how, as the public events tell it."""

from collections.abc import Iterable

from companion.i18n import Text, _
from companion.strategy import damage, guards, play
from companion.strategy.cards.duel import LOSES_DUEL
from companion.strategy.news import EVERYONE, Event
from companion.strategy.pieces import PIECES
from companion.strategy.sitting import Sitting

_BY_PIECE = _("{target} fell in round {n}, when {who} used {piece}.")
_BY_SICKNESS = _("{target} fell in round {n}, to the Sweating Sickness.")
_CAUSES = {
    **{news.key: _BY_PIECE for news in (play.PLAYS, play.PLAYS_ON, play.USES, play.USES_ON)},
    damage.POISON_STRIKES.key: _("{target} fell in round {n}, poisoned by {who}."),
    guards.HITS_BACK.key: _("{target} fell in round {n}, when {who} hit back."),
    LOSES_DUEL.key: _("{target} fell in round {n}, in a duel with {who}."),
}


def is_fall(sitting: Sitting, event: Event) -> bool:
    """A player's, and not a guard's."""
    figures = sitting.court.board.figures
    return event.news == damage.FALLS.key and figures[event.target or 0].role != "guard"


def falls(sitting: Sitting, events: Iterable[Event]) -> dict[int | None, Text]:
    """A sentence for each fallen player's place, in the order in which they fell."""
    told, cause = {}, None
    for event in events:
        if event.audience == EVERYONE and event.news in _CAUSES:
            cause = event
        elif is_fall(sitting, event):
            # Only the Sickness is nobody's kill (C28).
            text = _CAUSES[cause.news] if cause and event.who is not None else _BY_SICKNESS
            told[event.target] = text.given(
                target=sitting.name(event.target),
                who=sitting.name(event.who),
                piece=[PIECES[key].name for key in cause.pieces] if cause else "",
                n=event.round,
            )
    return told
