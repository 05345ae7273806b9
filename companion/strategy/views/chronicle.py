"""The chronicle of a Henry game: what has happened so far, as one viewer may know it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from companion.game import Chronicle, Entry, Section, Viewer
from companion.i18n import Text, _, sentences
from companion.strategy.content.catalogue import CATALOGUE
from companion.strategy.core.events import EVERYONE
from companion.strategy.rules.deduction import known_identities
from companion.strategy.session.journal import PAGE, Line
from companion.strategy.session.session import Session
from companion.strategy.views import narration, talk
from companion.strategy.views.board import ViewBuilder
from companion.strategy.views.epilogue import epilogue
from companion.strategy.views.falls import falls
from companion.strategy.views.types import HenryChronicle

TITLE = _("The King’s Wives")


def chronicle(session: Session, viewer: Viewer, journal: Sequence[str]) -> Chronicle:
    board, place = session.state.board, session.place(viewer)
    lines = [line for page in journal for line in PAGE.load(page).lines]
    lines = [line for line in lines if line.event.audience in (EVERYONE, place)]
    fallen = falls(session, (line.event for line in lines))
    sections = [_company(session, viewer, fallen)]
    for number, in_round in groupby(lines, key=lambda line: line.event.round):
        heading = _("Round {n}", n=number) if number else _("The deal")
        sections.append(Section(heading, _turns(session, list(in_round))))
    predictions = talk.predictions(session)
    if board.verdict:
        title, text = narration.ending(session, board.verdict)
        foretold = [prediction["text"] for prediction in predictions]
        sections.append(Section(_("The end"), [Entry(title, text=text, notes=foretold)]))
    if closing := epilogue(session):
        points = [Entry(p["title"], text=p["text"]) for p in closing["turning_points"]]
        honours = [Entry(each["title"], text=each["text"]) for each in closing["honours"]]
        sections += [Section(_("Turning points"), points)] if points else []
        sections.append(Section(_("Honours"), honours))
    facts: HenryChronicle = {
        "mode": "henry",
        "options": vars(board.options),
        "seats": list(ViewBuilder(session).view(session.observe(viewer))["seats"]),
        "falls": [{"seat": session.seat(place), "text": text} for place, text in fallen.items()],
        "talk": talk.talk(session),
        "predictions": predictions,
        "epilogue": closing,
        "events": [narration.retold(session, *told) for told in narration.with_ids(lines)],
        "result": narration.result(session, board.verdict) if board.verdict else None,
    }
    return Chronicle(TITLE, sections, facts)


def _company(session: Session, viewer: Viewer, fallen: Mapping[int, Text]) -> Section:
    seen = session.observe(viewer)
    known = known_identities(seen) if seen else {}
    entries = []
    for figure in session.state.board.figures:
        if figure.role != "guard":
            identity = figure.face or known.get(figure.place)
            entries.append(
                Entry(
                    session.occupants[figure.place].name or session.name(figure.place),
                    CATALOGUE.pieces[figure.talent].name if figure.talent else "",
                    CATALOGUE.pieces[identity].name if identity else _("Identity unknown"),
                    [fallen[figure.place]] if figure.place in fallen else [],
                )
            )
    return Section(_("The court"), entries)


def _turns(session: Session, lines: Sequence[Line]) -> list[Entry]:
    turns: list[list[Line]] = [[]]
    for line in lines:
        cue = CATALOGUE.events[line.event.kind].cue
        if cue == "turn":
            turns.append([])
        if cue != "round":
            turns[-1].append(line)
    return [
        Entry(text=sentences([narration.sentence(session, line.event) for line in turn]))
        for turn in turns
        if turn
    ]
