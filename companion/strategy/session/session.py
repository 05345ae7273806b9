"""A Henry game together with the people who play it."""

from dataclasses import dataclass, field
from typing import overload

from companion.game import Player, SeededRandom, Viewer
from companion.i18n import Text, _
from companion.strategy.core.events import EVERYONE
from companion.strategy.core.state import GameState, Observation
from companion.strategy.rules.belief import at_face_value
from companion.strategy.session.activity import Activity, count
from companion.strategy.session.deeds import Deeds
from companion.strategy.session.hearsay import Hearsay
from companion.strategy.session.journal import Line
from companion.strategy.session.seating import Occupant

LOG_LENGTH = 20


@dataclass
class UndoPoint:
    """The game as it was before a move that its maker may undo."""

    place: int
    state: GameState


@dataclass(kw_only=True)
class Session:
    state: GameState
    occupants: list[Occupant]
    """One for each place in the ring."""
    people: list[Player]
    bot_chance: SeededRandom
    """The bots' own chance, apart from the game's."""
    now: float
    began: float | None = None
    """Unknown in a game that was saved in version 1."""
    last_event_time: float
    """When the table last saw something happen."""
    public_events: int = 0
    """How many there have been."""
    log: list[Line] = field(default_factory=list)
    undo_point: UndoPoint | None = None
    hinted: bool = False
    """Whoever must move has asked for a hint."""
    hearsay: Hearsay = field(default_factory=Hearsay)
    activity: list[Activity] = field(default_factory=list)
    """One for each place in the ring."""
    deeds: Deeds | None = field(default_factory=Deeds)
    """Unknown in a game that was saved in version 1, until its journal has been read."""

    def __post_init__(self) -> None:
        self.activity = self.activity or [Activity(self.now) for _occupant in self.occupants]

    def place(self, viewer: Viewer) -> int | None:
        for place, occupant in enumerate(self.occupants):
            if occupant.seat == viewer.seat:
                return place
        return None

    def observe(self, viewer: Viewer) -> Observation | None:
        place = self.place(viewer)
        return None if place is None else at_face_value(self.state.observe(place))

    @overload
    def seat(self, place: int) -> str: ...
    @overload
    def seat(self, place: int | None) -> str | None: ...
    def seat(self, place: int | None) -> str | None:
        return None if place is None else self.occupants[place].seat

    def person(self, place: int) -> Player | None:
        seat = self.occupants[place].seat
        for person in self.people:
            if person.seat == seat:
                return person
        return None

    def played_by_bot(self, place: int) -> bool:
        person = self.person(place)
        return person is None or person.away

    def name(self, place: int | None) -> Text | str:
        """As the story of the game tells it, in which the King is always Henry."""
        if place is None:
            return ""
        role = self.state.board.figures[place].role
        if role == "guard":
            return _("Left Guard") if place == 1 else _("Right Guard")
        return _("Henry") if role == "henry" else self.occupants[place].name

    def take_events(self) -> list[Line]:
        """Move the game's new events to the log, and return them."""
        lines = []
        for event in self.state.events:
            if event.audience == EVERYONE:
                self.public_events, self.last_event_time = self.public_events + 1, self.now
                cue = self.state.board.catalogue.events[event.kind].cue
                count(self.activity, event, cue, self.now)
            lines.append(Line(self.public_events, event))
        if self.deeds:
            self.deeds.hear(self.state.events, self.state.board)
        self.state.events = []
        self.log = [
            line for line in self.log + lines if line.number > self.public_events - LOG_LENGTH
        ]
        return lines
