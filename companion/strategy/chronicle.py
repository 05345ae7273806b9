"""A Henry game so far, as one viewer may know it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from companion.game import Chronicle, Entry, Section, Viewer
from companion.i18n import Text, _, sentences
from companion.strategy import narration
from companion.strategy.falls import falls
from companion.strategy.journal import PAGE, Line
from companion.strategy.news import EVERYONE, NEWS
from companion.strategy.odds import known_identities
from companion.strategy.pieces import PIECES
from companion.strategy.sitting import Sitting
from companion.strategy.view import Stage

TITLE = _("The King’s Wives")


def chronicle(sitting: Sitting, viewer: Viewer, journal: Sequence[str]) -> Chronicle:
    board, place = sitting.court.board, sitting.place(viewer)
    lines = [line for page in journal for line in PAGE.validate_json(page).lines]
    lines = [line for line in lines if line.event.audience in (EVERYONE, place)]
    fallen = falls(sitting, (line.event for line in lines))
    sections = [_company(sitting, viewer, fallen)]
    for number, in_round in groupby(lines, key=lambda line: line.event.round):
        heading = _("Round {n}", n=number) if number else _("The deal")
        sections.append(Section(heading, _turns(sitting, list(in_round))))
    if board.verdict:
        title, text = narration.ending(sitting, board.verdict)
        sections.append(Section(_("The end"), [Entry(title, text=text)]))
    facts = {
        "mode": "henry",
        "options": board.options,
        "seats": Stage(sitting).seats(sitting.sight(viewer)),
        "falls": [{"seat": sitting.seat(place), "text": text} for place, text in fallen.items()],
        "events": [narration.retold(sitting, *told) for told in narration.with_ids(lines)],
        "result": board.verdict and narration.result(sitting, board.verdict),
    }
    return Chronicle(TITLE, sections, facts)


def _company(sitting: Sitting, viewer: Viewer, fallen: Mapping[int | None, Text]) -> Section:
    sight = sitting.sight(viewer)
    known = known_identities(sight) if sight else {}
    entries = []
    for figure in sitting.court.board.figures:
        if figure.role != "guard":
            identity = figure.face or known.get(figure.place)
            entries.append(
                Entry(
                    sitting.chairs[figure.place].name or sitting.name(figure.place),
                    PIECES[figure.talent].name if figure.talent else "",
                    PIECES[identity].name if identity else _("Identity unknown"),
                    [fallen[figure.place]] if figure.place in fallen else [],
                )
            )
    return Section(_("The court"), entries)


def _turns(sitting: Sitting, lines: Sequence[Line]) -> list[Entry]:
    turns: list[list[Line]] = [[]]
    for line in lines:
        cue = NEWS[line.event.news].cue
        if cue == "turn":
            turns.append([])
        if cue != "round":
            turns[-1].append(line)
    return [
        Entry(text=sentences([narration.sentence(sitting, line.event) for line in turn]))
        for turn in turns
        if turn
    ]
