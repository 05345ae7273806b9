"""The interface between a table and a game. A game does no I/O: it is handed time and a seed."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from companion.i18n import SOURCE_LANGUAGE, Text, _
from companion.options import Option, Options, Preset
from companion.refusal import Refusal
from companion.views import (
    GameFields,
    LineupRow,
    MapView,
    MemoryView,
    MoveDetails,
    OutlineView,
    ScriptView,
    SeatView,
    ShelvedDeck,
    UpcomingView,
)

T = TypeVar("T")

NO_PARTS: Mapping[str, str] = MappingProxyType({})


@dataclass(frozen=True, slots=True)
class Player:
    seat: str
    name: str
    away: bool = False
    host: bool = False
    wish: str = "play"
    """The part that they have asked for, among a mode's `wishes`."""

    def view(self) -> SeatView:
        return {"seat": self.seat, "name": self.name, "away": self.away, "host": self.host}


class Viewer(NamedTuple):
    """Whoever is looking: a seat, the table screen (`host`, with no seat), or a watcher."""

    seat: str | None = None
    host: bool = False
    screen: str | None = None
    """Which screen it is, where the table must tell them apart. It means nothing to a game."""
    facilitator: bool = False
    """It holds the console, which is a `host` with no seat."""


@dataclass(slots=True)
class Move:
    """Something that one viewer may do now, together with the doing of it."""

    kind: str
    label: Text
    action: Callable[..., object]
    """Called with the client's value if the move `takes` one, and otherwise with nothing."""
    advances: bool = False
    takes: str | None = None
    may_take_value: bool = False
    """It needs no value, but its action is given the client's, or None."""
    host: bool = False
    about: MoveDetails = field(default_factory=MoveDetails)
    """Shown to the client, and tells the move from others of its kind."""
    scope: int = 0
    """A move with a new scope gets a new id, so that a late tap cannot land on the next step."""
    lasting: bool = False
    """Its id is everyone's and is never used up, so using it leaves no trace of who did."""

    def perform(self, value: object = None) -> None:
        if self.takes or self.may_take_value:
            self.action(value)
        else:
            self.action()


@dataclass(slots=True)
class SeededRandom:
    """Randomness that can be saved, and that repeats for the same seed."""

    seed: str
    uses: int = 0

    def roll(self) -> random.Random:
        self.uses += 1
        return random.Random(f"{self.seed}:{self.uses}")


@dataclass(eq=False)
class Errand(Generic[T]):
    """Work that is too slow for the hub's thread. The game must be able to go on without it."""

    job: Callable[[], T]
    """It is pickled, and run in a worker."""
    start_by: float
    """If no worker is free by then, it is not run."""
    result: T | None = None
    """Filled in whenever it comes. That is no change to the table, so nobody can tell when."""


@dataclass(frozen=True)
class Entry:
    title: Text | str = ""
    byline: Text | str = ""
    text: Text | str = ""
    notes: Sequence[Text | str] = ()


@dataclass(frozen=True)
class Section:
    heading: Text | str
    entries: Sequence[Entry]
    prose: bool = False
    """Its entries are the paragraphs of one running text."""
    map: MapView | None = None
    """A picture above the entries, which say the same in words."""
    part: bool = False
    """It is the title of one part of a book, and the sections after it belong to it."""


@dataclass(frozen=True)
class Chronicle:
    """A game so far: `sections` for people to read, and `facts` for programs."""

    title: Text | str
    sections: Sequence[Section]
    facts: Mapping[str, object]


@dataclass(frozen=True)
class Rule:
    title: Text
    text: Text
    ruling: Text | None = None
    """What is a house ruling in it."""
    emblem: str = ""
    copies: int = 0


Rulebook = Sequence[tuple[Text, Sequence[Rule]]]


class Progress(NamedTuple):
    """How far a game has come, for the hub's owner."""

    stage: Text
    minutes_left: int | None = None


@dataclass(frozen=True)
class AudiencePart:
    """What the audience may do now. It is public, and none of it can change who wins."""

    predictions: Mapping[str, Text] = field(default_factory=dict)
    """The seats that can be foretold to win, each with the words for it."""
    victors: Sequence[str] | None = None
    """Which predictions came true, once that is known."""
    favourites: Mapping[str, Text] = field(default_factory=dict)
    shows_acclaim: bool = False
    takes_rumours: bool = False


class Timing(NamedTuple):
    """A game against the clock, in seconds, as of its last change."""

    used: float
    left: float | None = None
    """None if the table has set no clock."""
    pace: Literal["ahead", "on_pace", "behind"] = "on_pace"


class Estimate(NamedTuple):
    """How long a game is likely to take, from start to finish."""

    minutes: int
    warning: Text | None = None
    """Why that does not suit the time that the table has."""


def round_minutes(seconds: float, *, up: bool = False) -> int:
    """To five minutes, since an estimate is no better than that."""
    return 5 * max(math.ceil(seconds / 300) if up else round(seconds / 300), 1)


class Participation(NamedTuple):
    """How much of the game one player has had."""

    turns: int = 0
    scenes: int = 0
    idle: float = 0


class Briefing(NamedTuple):
    """For a facilitator, and so made only from what the whole table has seen."""

    parts: Mapping[str, Participation]
    """By seat."""
    cue: str | None
    """The key of the script that suits this moment, if any does."""


class Game(ABC):
    """One game in progress. It changes in place; the table reloads it if a change fails.

    Times are seconds on the table's own clock, which stands still while the hub is off, and
    during a break.
    """

    break_moves: Collection[str] = ()
    """The kinds of move that stay on offer during a break."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def moves(self, viewer: Viewer) -> list[Move]: ...

    @abstractmethod
    def set_time(self, now: float) -> None:
        """Called before every change. It must leave the listed moves as they are."""

    @abstractmethod
    def views(self, viewers: Iterable[Viewer]) -> Mapping[Viewer, GameFields]:
        """Each is built by adding what its viewer may know, never by hiding what they may not.

        What they have in common is best built once, so nobody may change a view's parts.
        """

    def view(self, viewer: Viewer) -> GameFields:
        return self.views([viewer])[viewer]

    def in_language(self, language: str) -> "Game":
        """The game to show to a client of this language, only until the next change.

        It is this very game, unless that has words which are no `Text`, such as a deck's.
        """
        return self

    @abstractmethod
    def after_change(self, players: Sequence[Player], *, on_break: bool = False) -> None:
        """Given the players as they now are, go on without the absent, unless it is a break."""

    @abstractmethod
    def due(self) -> float | None:
        """When the game next needs a `tick`, if ever."""

    @abstractmethod
    def tick(self) -> None:
        """Do whatever is due by now."""

    @abstractmethod
    def chronicle(self, viewer: Viewer, journal: Sequence[str]) -> Chronicle:
        """`journal` holds every page that `take_journal_page` has given."""

    @abstractmethod
    def progress(self) -> Progress: ...

    @abstractmethod
    def briefing(self) -> Briefing: ...

    @abstractmethod
    def scripts(self) -> list[ScriptView]:
        """What a facilitator might say."""

    def upcoming(self) -> UpcomingView | None:
        """What a facilitator has arranged, while the game can be steered."""
        return None

    @abstractmethod
    def dump(self) -> str:
        """A JSON snapshot that carries its own format version."""

    def take_errand(self) -> Errand[Any] | None:
        """Hand over what the game would like worked out before its next `tick`, once.

        It is asked before `due`, which it may put off to leave time for the work.
        """
        return None

    def timing(self) -> Timing | None:
        """None if the game does not know when it began."""
        return None

    def take_journal_page(self) -> str | None:
        """Hand over what has happened since the last call, if the snapshot does not keep it."""
        return None

    def take_changed_parts(self) -> Mapping[str, str | None]:
        """Bulky parts that the snapshot leaves out, if they have changed. None deletes one."""
        return {}

    def catch_up(self, journal: Callable[[], Sequence[str]]) -> None:
        """Just loaded: work out from the journal whatever an older snapshot did not keep."""
        return

    def keep_unsaved(self, earlier: "Game") -> None:
        """After a failed change: take over from `earlier` what must never be on disk."""
        return

    def countdown_ends(self) -> float | None:
        """When a wait is over that screens count down."""
        return None

    def call_end(self) -> None:
        """Bring the end as soon as the rules allow."""
        raise Refusal("no_end_card", _("This game has no end card. It is played until it is won."))

    def stills(self, journal: Sequence[str]) -> Sequence[object]:
        """For each step of the replay, all that it needs of the journal. They are pickled."""
        raise Refusal("not_found", _("This game has no replay, or is not over yet."))

    def replay(self, still: Any) -> Mapping[str, object]:
        """The step that one of the `stills` stands for."""
        raise NotImplementedError

    def rulebook(self) -> Rulebook:
        return []

    def phrasebook(self) -> Mapping[str, object]:
        """The things that players can say aloud, which are the same for all of them."""
        return {"names": []}

    def audience_part(self) -> AudiencePart:
        return AudiencePart()

    def check_rumour(self, text: str) -> None:
        """Refuse a rumour that this game could not use."""
        return

    def add_rumour(self, key: str, text: str) -> None:
        """The host has let it through. Called only while the game `takes_rumours`."""
        raise NotImplementedError

    @property
    def erasures(self) -> int:
        """Rises whenever the game forgets something that the disk must forget too."""
        return 0


class Memory:
    """What a table keeps of one mode's games, from each to the next. This one keeps nothing.

    It changes only in the lobby, and on the way there. Meanwhile the game's own snapshot holds all
    that it will learn.
    """

    def dump(self) -> str | None:
        """JSON that carries its own format version, or None until there is something to keep."""
        return None

    def way_on(self, game: Game) -> Text | None:
        """The label of the move that asks for a sequel, if this game can have one now."""
        return None

    def learn(self, game: Game, number: int, options: Options, *, going_on: bool) -> Options:
        """The table leaves this game, over or not. Returns the options that must change."""
        return {}

    def in_effect(self, options: Options) -> Options:
        """The options with which the next game will really be played."""
        return options

    def blocker(self, options: Options) -> Text | None:
        return None

    def offers(self, options: Options) -> Iterable[tuple[Text, Options]]:
        """Changes that would suit a table with this past."""
        return ()

    def moves(self) -> Iterable[Move]:
        """The host's, in the lobby."""
        return ()

    def view(self, players: Sequence[Player], options: Options, language: str) -> MemoryView | None:
        return None

    def shelf(
        self, players: Sequence[Player], options: Options, language: str
    ) -> Iterable[ShelvedDeck]:
        """The decks to pick from. Each may be slow to read, so they come one at a time."""
        return ()


class Mode(ABC):
    """One of the games that a table can play."""

    key: str
    title: Text
    blurb: Text
    presets: Sequence[Preset] = ()
    """A lobby starts on the first."""
    has_x_card = False

    @property
    @abstractmethod
    def options(self) -> Sequence[Option]: ...

    @property
    def suggested(self) -> Options:
        return self.presets[0].options if self.presets else {}

    def check(self, options: Options) -> None:
        """Refuse options that are each allowed, but not together."""
        return

    def offers(self, players: Sequence[Player], options: Options) -> Iterable[tuple[Text, Options]]:
        """Changes that would help with the `blocker`."""
        return ()

    def wishes(self, options: Options) -> Mapping[str, Text]:
        """The parts that a player can ask for."""
        return {}

    def lineup(self, players: Sequence[Player], options: Options) -> list[LineupRow]:
        return []

    def rulebook(self, players: Sequence[Player], options: Options) -> Rulebook:
        return []

    @abstractmethod
    def estimate(self, players: Sequence[Player], options: Options) -> Estimate | None: ...

    def outline(self, options: Options) -> OutlineView | None:
        """For a game that is played with a deck of the table's choice."""
        return None

    @abstractmethod
    def scripts(self, players: Sequence[Player], options: Options) -> list[ScriptView]:
        """What a facilitator might say. One has the key `welcome`."""

    @abstractmethod
    def blocker(self, players: Sequence[Player], options: Options) -> Text | None:
        """Why these players cannot start yet, if they cannot."""

    @abstractmethod
    def new(
        self,
        players: Sequence[Player],
        options: Options,
        seed: str,
        now: float,
        language: str = SOURCE_LANGUAGE,
        memory: Memory | None = None,
    ) -> Game: ...

    def recall(self, saved: str | None) -> Memory:
        """Raises ValueError if the memory is damaged, or of a newer format."""
        return Memory()

    def earlier_games(self, snapshot: str) -> Sequence[int]:
        """The numbers of the table's games that this one follows from, oldest first."""
        return ()

    def book(self, games: Sequence[Game], viewer: Viewer) -> Chronicle:
        """One chronicle of a game's `earlier_games`, and then of the game itself."""
        raise NotImplementedError

    @abstractmethod
    def load(self, snapshot: str, parts: Mapping[str, str] = NO_PARTS) -> Game:
        """Raises ValueError if the snapshot is damaged, or of a newer format."""
