"""Reading a finished game back from its journal, step by step."""

from collections import deque
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from companion.i18n import _
from companion.refusal import Refusal
from companion.strategy.content import remarks
from companion.strategy.core.board import Board
from companion.strategy.core.events import Event
from companion.strategy.rules.damage import FALLS
from companion.strategy.session.hearsay import Hearsay
from companion.strategy.session.journal import PAGE, Frame, Line, standing
from companion.strategy.session.session import Session


class Still(NamedTuple):
    """All that one step needs of the journal, so that no step costs more in a longer game."""

    step: int
    steps: int
    page: str
    hearsay: Hearsay
    """What stood of the talk after this step."""
    next_fall: int | None


class Moment(NamedTuple):
    session: Session
    """As it was after this step, with every identity face up."""
    hands: list[list[str]]
    lines: list[Line]
    """What happened in this step."""


def stills(session: Session, journal: Sequence[str]) -> list[Still]:
    board = session.state.board
    if not board.verdict or not board.options.replay:
        raise Refusal("not_found", _("This game has no replay, or is not over yet."))
    pages, hearsay = standing(journal), Hearsay()
    falls = deque(step for step, page in enumerate(pages) if _has_a_fall(session, page))
    made = []
    for step, page in enumerate(pages):
        hearsay = _after(hearsay, page, board)
        if falls and falls[0] == step:
            falls.popleft()
        made.append(Still(step, len(pages), page, hearsay, falls[0] if falls else None))
    return made


def moment(session: Session, still: Still) -> Moment:
    page = PAGE.load(still.page)
    assert page.frame
    then = _as_it_was(session, page.frame)
    then.hearsay = still.hearsay
    return Moment(then, page.frame.hands, page.lines)


def is_fall(session: Session, event: Event) -> bool:
    """A player's, and not a guard's."""
    figures = session.state.board.figures
    return event.kind == FALLS.key and figures[event.target or 0].role != "guard"


def _has_a_fall(session: Session, page: str) -> bool:
    return any(is_fall(session, event) for event in _events(page, if_it_holds=FALLS.key))


def _after(hearsay: Hearsay, page: str, board: Board) -> Hearsay:
    for event in filter(remarks.is_remark, _events(page, if_it_holds=remarks.PREFIX)):
        hearsay = deepcopy(hearsay)
        hearsay.hear(event, board)
    return hearsay


def _events(page: str, if_it_holds: str) -> list[Event]:
    """Most pages do not hold the word, and need not be read."""
    return [line.event for line in PAGE.load(page).lines] if if_it_holds in page else []


def _as_it_was(session: Session, frame: Frame) -> Session:
    state = session.state
    for figure, secrets in zip(frame.figures, state.secrets, strict=True):
        figure.face = secrets.identity
    board = replace(
        state.board,
        figures=frame.figures,
        authority=frame.authority,
        thrifty=frame.thrifty,
        round=frame.round,
        turn=frame.turn,
        deck_size=frame.deck_size,
        discards=frame.discards,
        aside=[],
    )
    return replace(session, state=replace(state, board=board), log=[])
