"""One step of a replay, with every secret face up."""

from companion.i18n import _
from companion.strategy.content.catalogue import CATALOGUE
from companion.strategy.core.events import EVERYONE
from companion.strategy.session.journal import Line
from companion.strategy.session.replay import Still, moment
from companion.strategy.session.session import Session
from companion.strategy.views import narration
from companion.strategy.views.board import ViewBuilder
from companion.strategy.views.types import EventView, ReplayStep


def replay(session: Session, still: Still) -> ReplayStep:
    then, step = moment(session, still), still.step
    shown, board = ViewBuilder(then.session).view(None), session.state.board
    lines = [line for line in then.lines if not _shown_by_the_hands(line)]
    return {
        "step": step,
        "steps": still.steps,
        "next_fall": still.next_fall,
        "round": shown["round"],
        "turn": shown["turn"],
        "ring": shown["ring"],
        "seats": shown["seats"],
        "guards": shown["guards"],
        "piles": shown["piles"],
        "talk": shown["talk"],
        "hands": {
            occupant.seat: [narration.piece(board, key) for key in sorted(hand)]
            for occupant, hand in zip(session.occupants, then.hands, strict=True)
        },
        "log": [_overheard(session, line, f"{step}.{index}") for index, line in enumerate(lines)],
    }


def _shown_by_the_hands(line: Line) -> bool:
    return line.event.audience != EVERYONE and CATALOGUE.events[line.event.kind].cue == "cards"


def _overheard(session: Session, line: Line, event_id: str) -> EventView:
    audience = line.event.audience
    shown = narration.retold(session, line.event, event_id)
    if audience != EVERYONE:
        told = _("{who} is told: “{secret}”", who=session.name(audience), secret=shown["text"])
        shown["text"] = told
    return shown
