"""A Henry game as a table drives it: people's moves, and the bots' at their pace."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from companion.game import Chronicle, Game, Move, Player, Progress, Rulebook, View, Viewer
from companion.i18n import _
from companion.strategy import bots, engine, narration
from companion.strategy.chronicle import chronicle
from companion.strategy.help import desk, undo
from companion.strategy.help.replay import replay
from companion.strategy.journal import Line, write_page
from companion.strategy.memo import Memo
from companion.strategy.rulebook import rulebook
from companion.strategy.seating import Chair
from companion.strategy.sitting import SNAPSHOT, Sitting, Takeback
from companion.strategy.state import Sight
from companion.strategy.steps import Action
from companion.strategy.view import Stage


class HenryGame(Game):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._unwritten: list[Line] = sitting.take_events()
        self._memo: Memo | None = None

    @property
    def over(self) -> bool:
        return self.sitting.court.board.verdict is not None

    def moves(self, viewer: Viewer) -> list[Move]:
        sight = self.sitting.sight(viewer)
        own_move = sight and not self.sitting.played_by_bot(sight.me.place)
        moves = list(self._own_moves(sight)) if sight and own_move else []
        return [*moves, *self._take_overs()] if viewer.host and not self.over else moves

    def views(self, viewers: Iterable[Viewer]) -> dict[Viewer, View]:
        sitting, stage, readers = self.sitting, Stage(self.sitting, self._memo), self._readers()
        views, self._memo = {}, stage.memo
        for viewer in viewers:
            sight = sitting.sight(viewer)
            shown = stage.view(sight)
            if readers:
                shown["waiting"] = [sitting.seat(place) for place in readers]
                shown["headline"] = _("The game starts when everyone has read the guide.")
            views[viewer] = shown | desk.view(sitting, sight, stage.memo) if sight else shown
        return views

    def pass_time(self, now: float) -> None:
        self.sitting.now = now

    def carry_on(self, players: Sequence[Player]) -> None:
        sitting = self.sitting
        sitting.people = list(players)
        for place, chair in enumerate(sitting.chairs):
            if person := sitting.person(place):
                chair.name = person.name

    def due(self) -> float | None:
        sitting, prompt = self.sitting, self.sitting.court.prompt
        if prompt is None or not sitting.played_by_bot(prompt.who) or self._readers():
            return None
        return sitting.last_stir + float(sitting.court.board.options["pace"] or 0)

    def tick(self) -> None:
        """One move that the table can see. A secret one takes no time, or the pause would tell."""
        sitting, told = self.sitting, self.sitting.told
        choose = bots.LEVELS[str(sitting.court.board.options["bots"])]
        while (prompt := sitting.court.prompt) and sitting.told == told and self._is_due():
            self._act(choose(sitting.court.sight(prompt.who), sitting.whims.roll()))

    def chronicle(self, viewer: Viewer, journal: Sequence[str]) -> Chronicle:
        return chronicle(self.sitting, viewer, journal)

    def replay(self, journal: Sequence[str], step: int) -> View:
        return replay(self.sitting, journal, step)

    def rulebook(self) -> Rulebook:
        return rulebook(self.sitting.court.board)

    def progress(self) -> Progress:
        board = self.sitting.court.board
        stage = _("Round {n}; Henry has {stamina} Stamina", stamina=board.henry.health)
        return Progress(stage.given(n=board.round))

    def dump(self) -> str:
        return SNAPSHOT.dump_json(self.sitting).decode()

    def turn_page(self) -> str | None:
        lines, self._unwritten = self._unwritten, []
        return write_page(self.sitting.court, lines) if lines else None

    def _is_due(self) -> bool:
        due = self.due()
        return due is not None and due <= self.sitting.now

    def _readers(self) -> list[int]:
        """Those whom a bot is waiting for."""
        prompt = self.sitting.court.prompt
        return (
            desk.readers(self.sitting) if prompt and self.sitting.played_by_bot(prompt.who) else []
        )

    def _act(self, action: Action, *, undoable: bool = False) -> None:
        sitting, court = self.sitting, self.sitting.court
        assert court.prompt
        mark = undo.Mark(court, court.prompt.who) if undoable else None
        engine.act(court, action)
        sitting.takeback, sitting.hinted = mark.takeback(court) if mark else None, False
        self._unwritten += sitting.take_events()

    def _undo(self, takeback: Takeback) -> None:
        sitting, court = self.sitting, takeback.court
        sitting.court, sitting.takeback, sitting.hinted = court, None, False
        court.announce(undo.UNDONE, court.board.figures[takeback.place])
        self._unwritten += sitting.take_events()

    def _own_moves(self, sight: Sight) -> Iterator[Move]:
        sitting = self.sitting
        for action in engine.actions(sight):
            yield Move(
                action.kind,
                narration.label(sitting, action),
                partial(self._act, action, undoable=bool(sight.board.options["undo"])),
                advances=action.advances,
                about=narration.about(sitting, action),
            )
        if sitting.takeback and sitting.takeback.place == sight.me.place:
            yield Move("undo", _("Undo my last move"), partial(self._undo, sitting.takeback))
        yield from desk.moves(sitting, sight)

    def _take_overs(self) -> Iterator[Move]:
        sitting = self.sitting
        for person in sitting.people:
            if sitting.place(Viewer(person.seat)) is not None:
                continue
            for figure in sitting.court.board.figures:
                if figure.role != "guard" and figure.alive and not sitting.person(figure.place):
                    bot = sitting.name(figure.place)
                    yield Move(
                        "take_over",
                        _("Let {name} play as {bot}", name=person.name, bot=bot),
                        partial(self._seat, person, figure.place),
                        host=True,
                        about={"target": sitting.seat(figure.place), "person": person.seat},
                    )

    def _seat(self, person: Player, place: int) -> None:
        self.sitting.chairs[place] = Chair(person.seat, person.name)
