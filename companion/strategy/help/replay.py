"""A finished game, step by step, with every secret face up."""

from collections.abc import Sequence
from dataclasses import replace

from companion.game import View
from companion.i18n import _
from companion.refusal import Refusal, invalid
from companion.strategy import narration
from companion.strategy.damage import FALLS
from companion.strategy.falls import is_fall
from companion.strategy.journal import PAGE, Frame, Line
from companion.strategy.news import EVERYONE, NEWS
from companion.strategy.sitting import Sitting
from companion.strategy.view import Stage


def replay(sitting: Sitting, journal: Sequence[str], step: int) -> View:
    board = sitting.court.board
    if not board.verdict or not board.options["replay"]:
        raise Refusal("not_found", _("This game has no replay, or is not over yet."))
    if not 0 <= step < len(journal):
        raise invalid(_("“step” must be from 0 to {last}.", last=len(journal) - 1))
    page = PAGE.validate_json(journal[step])
    assert page.frame
    shown = Stage(_as_it_was(sitting, page.frame)).view(None)
    lines = [line for line in page.lines if not _shown_by_the_hands(line)]
    log = [_overheard(sitting, line, f"{step}.{index}") for index, line in enumerate(lines)]
    return {
        **{key: shown[key] for key in ("round", "turn", "ring", "seats", "guards", "piles")},
        "step": step,
        "steps": len(journal),
        "next_fall": _next_fall(sitting, journal, step),
        "hands": {
            chair.seat: [narration.piece(board, key) for key in sorted(hand)]
            for chair, hand in zip(sitting.chairs, page.frame.hands, strict=True)
        },
        "log": log,
    }


def _shown_by_the_hands(line: Line) -> bool:
    return line.event.audience != EVERYONE and NEWS[line.event.news].cue == "cards"


def _next_fall(sitting: Sitting, journal: Sequence[str], after: int) -> int | None:
    for step in range(after + 1, len(journal)):
        # Most pages do not hold the word, and reading them all would hold up the other tables.
        lines = PAGE.validate_json(journal[step]).lines if FALLS.key in journal[step] else []
        if any(is_fall(sitting, line.event) for line in lines):
            return step
    return None


def _as_it_was(sitting: Sitting, frame: Frame) -> Sitting:
    court = sitting.court
    for figure, secrets in zip(frame.figures, court.secrets, strict=True):
        figure.face = secrets.identity
    board = replace(
        court.board,
        figures=frame.figures,
        authority=frame.authority,
        thrifty=frame.thrifty,
        round=frame.round,
        turn=frame.turn,
        deck_size=frame.deck_size,
        discards=frame.discards,
    )
    return replace(sitting, court=replace(court, board=board), log=[])


def _overheard(sitting: Sitting, line: Line, event_id: str) -> View:
    audience = line.event.audience
    shown = narration.retold(sitting, line.event, event_id)
    if audience != EVERYONE:
        told = _("{who} is told: “{secret}”", who=sitting.name(audience), secret=shown["text"])
        shown["text"] = told
    return shown
