"""The state of a story game, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from companion.decks.model import face, grammar
from companion.decks.model.deck import PLAYED_KINDS, Card, Deck, ReadyRealm
from companion.decks.story.stock import StockCard
from companion.game import Player, SeededRandom

Phase = Literal["opening", "play", "claims", "vote", "epilogue"]
Step = Literal[
    "read",
    "introduce",
    "draw",
    "choose",
    "cast",
    "ask",
    "tell",
    "reply",
    "claim",
    "ballot",
    "settle",
    "fate",
    "epilogue",
    "done",
]
Outcome = Literal[
    "unopposed", "vote", "run_off", "joint_rule", "civil_war", "lots", "empty", "told"
]

RealmField = Literal[
    "kingdom", "look", "society", "monarch", "style", "portrait", "ailment", "fate"
]
ContenderField = Literal["name", "place", "claim", "note", "plan", "epilogue"]
Mark = Literal["alliance", "debt", "betrayal", "secret"]
Written = Literal["realm", "contender", "plan", "epilogue", "note", "letter", "headline"]

DEPTH_SPREAD = 2
"""How far the end card may lie from the length that was chosen (R14)."""
REALM_FIELDS: tuple[RealmField, ...] = get_args(RealmField)
LASTING_FIELDS: tuple[RealmField, ...] = ("kingdom", "look", "society")
"""What a realm keeps from one reign to the next."""
CONTENDER_FIELDS: tuple[ContenderField, ...] = get_args(ContenderField)
NAME_FIELDS = ("kingdom", "monarch", "name")


@dataclass
class Contender:
    player: Player
    sheet: dict[ContenderField, str] = field(
        default_factory=lambda: dict.fromkeys(CONTENDER_FIELDS, "")
    )
    hand: list[StockCard] = field(default_factory=list)
    gone: bool = False
    introduced: bool = False
    has_held: bool = False
    seizes: bool | None = None
    taken_back: list[Written] = field(default_factory=list)
    """What this player has yet to be told was erased."""

    @property
    def seat(self) -> str:
        return self.player.seat

    @property
    def present(self) -> bool:
        return not self.gone and not self.player.away

    @property
    def known_as(self) -> str:
        return self.sheet["name"] or self.player.name


@dataclass(frozen=True)
class Note:
    text: str
    author: str | None = None
    speaker: str | None = None
    """Whose turn it was when the note was taken."""
    rumour: bool = False
    """It came from the audience."""


@dataclass(frozen=True)
class Letter:
    author: str
    recipient: str
    text: str


@dataclass
class Edit:
    """The last change to one field of a contender's sheet or, with no seat, of the realm's."""

    seat: str | None
    field: str
    scene: int
    author: str | None
    before: str


@dataclass
class Scene:
    """A card that has been laid on the table."""

    number: int
    card: StockCard
    holder: str
    cast: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    letters: list[Letter] = field(default_factory=list)
    passed_by: list[str] = field(default_factory=list)
    passer: str | None = None
    """Who chose to pass it to its holder, and so has a line to say."""
    finished: bool = False
    heading: bool = False
    """It is only read out, and uses no turn."""
    mark: Mark | None = None
    """How it left things."""
    marked_with: str | None = None
    """Whom the mark concerns besides the reader, if not the first of the cast."""
    mark_turned: bool = False
    """The reader is owed the debt, or is the one betrayed."""
    headline: str = ""
    headline_author: str | None = None

    @property
    def played(self) -> bool:
        return self.card.kind in PLAYED_KINDS and not self.heading

    @property
    def parties(self) -> list[str]:
        """Whom its mark is about, with the debtor or traitor first. A secret may have only one."""
        other = self.marked_with or (self.cast[0] if self.cast else None)
        both = [self.holder, other] if other else [self.holder]
        return both[::-1] if self.mark_turned else both


@dataclass
class Chapter:
    number: int
    cards: list[StockCard]
    """Until it is opened, when they become the pile."""
    draws: int | None
    heading: bool
    back: str = ""
    """Only if all its cards share it: otherwise it would tell which comes next."""


@dataclass
class Clock:
    total: float
    left: float
    started: bool = False
    paused: bool = False
    whole: bool = False
    """It times the opening and the ending too. Only then are the fields below used (R21)."""
    reserve: float = 0
    """The end card comes when no more than this is left."""
    allowance: int | None = None
    """How many seconds the screens suggest for a speech or a card."""
    burnt: float = 0
    cards_to_come: int = 0
    """About how many more there is time for."""


@dataclass
class Pace:
    """The steps of one sort that have been timed."""

    steps: int = 0
    ratios: float = 0
    """The sum of each one's length, divided by its usual length."""


@dataclass
class Stopwatch:
    """What has been learnt of the table's pace. Its times are in seconds."""

    most_cards: int
    """How many the deck had to give."""
    used: float = 0
    playing: float = 0
    """The part of `used` that went on cards."""
    opening: Pace = field(default_factory=Pace)
    speaking: Pace = field(default_factory=Pace)
    # The step that is being timed
    beat: int = 0
    on_step: float = 0
    usual: float = 0
    speech: bool = False


@dataclass
class Pause:
    """An X-card. Nothing here says who tapped it."""

    until: float
    present: list[str]
    """Who was at the table when it began."""
    answers: dict[str, str] = field(default_factory=dict)
    """Who would let the card stay, each with the id of the text that they picked, if any."""


@dataclass
class Removal:
    """What the last X-card, or a new line, took out of the story."""

    number: int
    card: Literal["removed", "kept", "crossed_a_line"] | None
    texts: list[str]


@dataclass
class Recap:
    """The screens are telling the story so far."""

    until: float
    """It goes with the first step after this time."""
    beat: int


@dataclass
class Vote:
    candidates: list[str]
    ballots: dict[str, str] = field(default_factory=dict)
    counts: list[dict[str, int]] = field(default_factory=list)


@dataclass
class Result:
    outcome: Outcome
    winners: list[str]


@dataclass
class Plans:
    """What a facilitator has arranged."""

    reader: str | None = None
    """Who is given the next card."""
    displaced: str | None = None
    """Whose turn was put off for a card that was given."""
    suggested: str | None = None
    card: str | None = None
    """The id of the card that the facilitator has looked at."""


@dataclass
class Activity:
    last_spoke: dict[str, float] = field(default_factory=dict)
    """When each seat last had the floor, or else sat down."""
    beat: int = -1
    beat_began: float = 0


@dataclass
class Sequel:
    """How a story follows from the last one in its realm."""

    reign: int
    outcome: Outcome
    names: dict[str, str]
    """For the braces of legacy cards."""
    earlier: list[int]
    """The numbers of the table's games that come before this one in its book."""
    heir: Player | None = None
    """Whose contender is now the monarch."""
    taken_back: list[RealmField] = field(default_factory=list)
    """The inherited texts that the X-card has erased."""
    decks: list[str] = field(default_factory=list)
    """The keys of the built-in decks from which an inherited text may have come."""

    def take_back(self, name: RealmField, text: str) -> None:
        if name in (*LASTING_FIELDS, "monarch") and name not in self.taken_back:
            self.taken_back.append(name)
        if name == "monarch" and self.heir:
            # The monarch may also have been last reign's plotter, or someone's ally.
            player = self.heir.name
            self.names = {key: player if old == text else old for key, old in self.names.items()}


@dataclass(frozen=True)
class Ideas:
    """The deck's sparks and ready realms, which are saved apart from the snapshot."""

    format: Literal[1] = 1
    general: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By field, or by kind of card."""
    cards: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By the card's id."""
    realms: dict[str, ReadyRealm] = field(default_factory=dict)
    leftovers: tuple[str, ...] = ()
    """The digests of the withdrawn realms' texts, some of which may still be in use."""


@dataclass(kw_only=True)
class Story:
    format: Literal[2] = 2
    deck: Deck
    """The deck's title, words and lessons. Its cards are dealt out into the fields below."""
    source: str = ""
    """The lobby's id for the deck. A game that was saved in version 1 has none."""
    instructions: list[StockCard]
    pile: list[StockCard]
    chapters: list[Chapter] = field(default_factory=list)
    chapter: int = 0
    """The index of the open one, or -1 before the first."""
    chapter_closed: bool = False
    cards_before_chapter: int = 0
    end_card: StockCard
    chance: SeededRandom
    hand_size: int
    self_vote: bool
    length: int
    depth: int
    """How many finished cards lie above the end card: `length`, secretly give or take."""
    clock: Clock | None
    stopwatch: Stopwatch | None = None
    """A game that was saved in version 1 has none."""
    now: float
    contenders: list[Contender]
    turn: str
    phase: Phase = "opening"
    step: Step = "read"
    beat: int = 0
    """Counts the steps that everyone has seen."""
    spoken: list[str] = field(default_factory=list)
    """Who has had their say, in a step that goes round the table."""
    scenes: list[Scene] = field(default_factory=list)
    scenes_laid: int = 0
    dealt_kinds: list[str] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)
    """The ids of the cards that this table has seen in earlier stories."""
    hands_go_back: bool = False
    """After each turn, since there are too few fresh cards for any to wait in a hand."""
    removed: list[str] = field(default_factory=list)
    """The digests of the cards that the X-card took off the table."""
    swapped: list[str] = field(default_factory=list)
    """Those of the cards that were swapped unseen."""
    withdrawn: list[str] = field(default_factory=list)
    """Those of the sparks, and of the texts of ready realms, that it took back."""
    sequel: Sequel | None = None
    realm: dict[RealmField, str] = field(
        default_factory=lambda: dict.fromkeys(REALM_FIELDS, "") | {"style": grammar.STYLES[0]}
    )
    ideas: Ideas = field(default_factory=Ideas)
    edits: list[Edit] = field(default_factory=list)
    notes_deleted: int = 0
    lines: list[str] = field(default_factory=list)
    veils: list[str] = field(default_factory=list)
    rumours: dict[str, str] = field(default_factory=dict)
    """Those that the host has let through and no reader has taken up, by id."""
    end_called: bool = False
    pause: Pause | None = None
    last_removal: Removal | None = None
    voters: list[str] = field(default_factory=list)
    """Those who were seated when the end card was drawn (R17)."""
    vote: Vote | None = None
    result: Result | None = None
    recap: Recap | None = None
    debrief_ends: float | None = None
    erasures: int = 0
    plans: Plans = field(default_factory=Plans)
    activity: Activity = field(default_factory=Activity)

    @property
    def scene(self) -> Scene:
        """The card on the table or, if none is, the last finished one."""
        return self.scenes[-1]

    @property
    def laid(self) -> Scene | None:
        return self.scene if self.scenes and not self.scene.finished else None

    @property
    def reader(self) -> Contender:
        return self.contender(self.turn)

    @property
    def present(self) -> list[str]:
        return [c.player.seat for c in self.contenders if not (c.gone or c.player.away)]

    @property
    def played_scenes(self) -> list[Scene]:
        """Those that have been played to their end."""
        return [scene for scene in self.scenes if scene.finished and scene.played]

    @property
    def last_played(self) -> Scene | None:
        for scene in reversed(self.scenes):
            if scene.finished and scene.played:
                return scene
        return None

    @property
    def cards(self) -> list[Card]:
        """Every one that is still in the game, wherever it lies."""
        cards = [*self.instructions, *self.pile, self.end_card]
        for chapter in self.chapters:
            cards += chapter.cards
        for contender in self.contenders:
            cards += contender.hand
        return cards + [scene.card for scene in self.scenes]

    @property
    def finished_cards(self) -> int:
        return sum(scene.played and scene.finished for scene in self.scenes)

    @property
    def avoids_illness(self) -> bool:
        """Then no ailment is suggested, since few of them name the topic."""
        return "illness" in self.lines + self.veils and not self.deck.gentle

    def contender(self, seat: str) -> Contender:
        for contender in self.contenders:
            if contender.player.seat == seat:
                return contender
        raise KeyError(seat)

    def sheet(self, seat: str | None) -> dict[Any, str]:
        """What has been written about a contender or, with no seat, about the realm."""
        return self.contender(seat).sheet if seat else self.realm

    def edit(self, seat: str | None, name: str) -> Edit | None:
        return next((each for each in self.edits if (each.seat, each.field) == (seat, name)), None)

    def name(self, seat: str) -> str:
        return self.contender(seat).player.name

    def clockwise(self, start: str) -> list[str]:
        """Those present, from `start` on."""
        index = self.contenders.index(self.contender(start))
        ring = self.contenders[index:] + self.contenders[:index]
        return [contender.seat for contender in ring if contender.present]

    def left_of(self, seat: str) -> str:
        return next((other for other in self.clockwise(seat) if other != seat), seat)

    def go(self, step: Step, turn: str | None = None) -> None:
        self.step, self.turn = step, turn or self.turn
        self.beat += 1

    def go_round(self, step: Step) -> bool:
        """Give `step` to the next who has not had their say, if anyone is left."""
        speaker = next((s for s in self.clockwise(self.turn) if s not in self.spoken), None)
        if speaker:
            self.go(step, speaker)
        return speaker is not None

    def lay(self, card: Card) -> None:
        self.scenes_laid += 1
        self.scenes.append(Scene(self.scenes_laid, card, self.turn))

    def wording(self, reader: str | None = None) -> grammar.Wording:
        names = {"kingdom": self.realm["kingdom"], "monarch": self.realm["monarch"]}
        if self.sequel:
            names |= self.sequel.names
        if reader:
            names["reader"] = self.contender(reader).known_as
        return grammar.Wording(self.realm["style"], self.deck.words, names)

    def translated(self, text: str) -> str:
        """A text of the deck that has no braces. Only a guest's copy of the story changes it."""
        return text

    def worded(self, text: str, reader: str | None = None) -> str:
        return face.spoken(text, self.wording(reader))
