"""A Henry game as a table drives it: people's moves, and the bots' at their pace."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from companion.game import (
    AudiencePart,
    Briefing,
    Chronicle,
    Errand,
    Game,
    Move,
    Player,
    Progress,
    Rulebook,
    Timing,
    Viewer,
)
from companion.i18n import _
from companion.strategy import engine
from companion.strategy.core.action import Action
from companion.strategy.core.state import Observation
from companion.strategy.rules.turns import UNDONE
from companion.strategy.session import assists, deeds, foretelling, saves, thinking, undo
from companion.strategy.session.conversation import Conversation
from companion.strategy.session.journal import Line, standing, write_page
from companion.strategy.session.replay import Still, stills
from companion.strategy.session.seating import Occupant
from companion.strategy.session.session import Session, UndoPoint
from companion.strategy.views import narration
from companion.strategy.views.board import ViewBuilder
from companion.strategy.views.briefing import briefing
from companion.strategy.views.cache import ViewCache
from companion.strategy.views.chronicle import chronicle
from companion.strategy.views.replay import replay
from companion.strategy.views.rulebook import rulebook
from companion.strategy.views.scripts import scripts
from companion.strategy.views.talk import phrasebook
from companion.strategy.views.types import HenryFields, Phrasebook, ReplayStep
from companion.views import ScriptView


class HenryGame(Game):
    break_moves = ("take_over",)

    def __init__(self, session: Session) -> None:
        self.session = session
        self._unwritten: list[Line] = session.take_events()
        self._cache: ViewCache | None = None
        self._thought: thinking.Thought | None = None
        """A bot's, about the game as it stands. Any move drops it."""

    @property
    def over(self) -> bool:
        return self.session.state.board.verdict is not None

    def moves(self, viewer: Viewer) -> list[Move]:
        seen = self.session.observe(viewer)
        own_move = seen and not self.session.played_by_bot(seen.me.place)
        moves = list(self._own_moves(seen)) if seen and own_move else []
        return [*moves, *self._take_overs()] if viewer.host and not self.over else moves

    def views(self, viewers: Iterable[Viewer]) -> dict[Viewer, HenryFields]:
        session, builder = self.session, ViewBuilder(self.session, self._cache)
        self._cache = builder.cache
        views = {viewer: builder.view(session.observe(viewer)) for viewer in viewers}
        self._cache.settle()
        if readers := self._readers():
            for shown in views.values():
                shown["waiting"] = [session.seat(place) for place in readers]
                shown["headline"] = _("The game starts when everyone has read the guide.")
        return views

    def set_time(self, now: float) -> None:
        self.session.now = now

    def after_change(self, players: Sequence[Player], *, on_break: bool = False) -> None:
        session = self.session
        session.people = list(players)
        for place, occupant in enumerate(session.occupants):
            if person := session.person(place):
                occupant.name = person.name

    def due(self) -> float | None:
        session, prompt = self.session, self.session.state.prompt
        if prompt is None or not session.played_by_bot(prompt.who) or self._readers():
            return None
        paced = session.last_event_time + session.state.board.options.pace
        return max(paced, self._thought.ends) if self._thought else paced

    def take_errand(self) -> Errand[list[Action]] | None:
        if self._thought or not thinking.needs_thought(self.session):
            return None
        if (due := self.due()) is None:
            return None
        self._thought = thinking.begin(self.session, due)
        return self._thought.errand

    def tick(self) -> None:
        if self._is_due():
            plan = self._thought.errand.result if self._thought else None
            thinking.make_moves(self.session, thinking.following(plan, self.session), self._act)

    def catch_up(self, journal: Callable[[], Sequence[str]]) -> None:
        if self.session.deeds is None:
            self.session.deeds = deeds.from_journal(journal(), self.session.state.board)

    def chronicle(self, viewer: Viewer, journal: Sequence[str]) -> Chronicle:
        self.catch_up(lambda: journal)
        return chronicle(self.session, viewer, standing(journal))

    def stills(self, journal: Sequence[str]) -> list[Still]:
        return stills(self.session, journal)

    def replay(self, still: Still) -> ReplayStep:
        return replay(self.session, still)

    def rulebook(self) -> Rulebook:
        return rulebook(self.session.state.board)

    def phrasebook(self) -> Phrasebook:
        return phrasebook(self.session)

    def progress(self) -> Progress:
        board = self.session.state.board
        builder = _("Round {n}; Henry has {stamina} Stamina", stamina=board.henry.health)
        return Progress(builder.given(n=board.round))

    def audience_part(self) -> AudiencePart:
        session = self.session
        if self.over:
            victor = foretelling.victor(session.state.board)
            return AudiencePart(victors=[] if victor is None else [session.seat(victor)])
        prophecies = foretelling.prophecies(session).items()
        return AudiencePart({session.seat(place): words for place, words in prophecies})

    def timing(self) -> Timing | None:
        began = self.session.began
        return None if began is None else Timing(self.session.now - began)

    def briefing(self) -> Briefing:
        return briefing(self.session)

    def scripts(self) -> list[ScriptView]:
        return scripts(self.session.state.board.options)

    def dump(self) -> str:
        return saves.dump(self.session)

    def take_journal_page(self) -> str | None:
        lines, self._unwritten = self._unwritten, []
        return write_page(self.session.state, lines) if lines else None

    def _is_due(self) -> bool:
        due = self.due()
        return due is not None and due <= self.session.now

    def _readers(self) -> list[int]:
        """Those whom a bot is waiting for."""
        prompt = self.session.state.prompt
        return (
            assists.readers(self.session)
            if prompt and self.session.played_by_bot(prompt.who)
            else []
        )

    def _act(self, action: Action, *, undoable: bool = False) -> None:
        session, state = self.session, self.session.state
        assert state.prompt
        before = UndoPoint(state.prompt.who, engine.clone(state)) if undoable else None
        engine.apply(state, action)
        self._thought = None
        can_undo = before and undo.can_undo(before.state, state, before.place)
        session.undo_point, session.hinted = before if can_undo else None, False
        lines = session.take_events()
        self._unwritten += lines
        self._conversation().follow(lines)

    def _conversation(self) -> Conversation:
        return Conversation(self.session, self._write)

    def _write(self, line: Line) -> None:
        self._unwritten.append(line)

    def _undo(self, undo_point: UndoPoint) -> None:
        session, state = self.session, undo_point.state
        session.state, session.undo_point, session.hinted = state, None, False
        self._thought = None
        state.announce(UNDONE, state.board.figures[undo_point.place])
        self._unwritten += session.take_events()

    def _own_moves(self, seen: Observation) -> Iterator[Move]:
        session = self.session
        for action in engine.legal_actions(seen):
            yield Move(
                action.kind,
                narration.label(session, action),
                partial(self._act, action, undoable=seen.board.options.undo),
                advances=action.advances,
                about=narration.about(session, action),
            )
        if session.undo_point and session.undo_point.place == seen.me.place:
            yield Move("undo", _("Undo my last move"), partial(self._undo, session.undo_point))
        yield from assists.moves(session, seen)
        yield from self._conversation().moves(seen.me.place)

    def _take_overs(self) -> Iterator[Move]:
        session = self.session
        for person in session.people:
            if session.place(Viewer(person.seat)) is not None:
                continue
            for figure in session.state.board.figures:
                if figure.role != "guard" and figure.alive and not session.person(figure.place):
                    bot = session.name(figure.place)
                    yield Move(
                        "take_over",
                        _("Let {name} play as {bot}", name=person.name, bot=bot),
                        partial(self._seat, person, figure.place),
                        host=True,
                        about={"target": session.seat(figure.place), "person": person.seat},
                    )

    def _seat(self, person: Player, place: int) -> None:
        self.session.occupants[place] = Occupant(person.seat, person.name)
