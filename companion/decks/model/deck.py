"""Decks and cards, as docs/decks.md describes them."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from typing import Final, Literal

from pydantic import TypeAdapter

Kind = Literal["instruction", "question", "encounter", "coup", "ending"]
Cast = Literal["one", "two", "one_or_more", "all_but_one"]
Opening = Literal["brief", "sequel"]
Legacy = Literal["any", "unopposed", "vote", "run_off", "lots", "joint_rule", "civil_war", "empty"]

DECK_FORMAT: Final = 2
BUILT_IN = "built-in"
PLAYED_KINDS = ("question", "encounter", "coup")
SPICES = ("encounter", "coup")
_FEWEST_PLAYERS = {None: 1, "one": 2, "one_or_more": 2, "two": 3, "all_but_one": 3}


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    text: str
    kind: Kind = "question"
    title: str = ""
    tags: tuple[str, ...] = ()
    cast: Cast | None = None
    parts: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    ask_first: str = ""
    follow_up: str = ""
    letters: bool = False
    asks: tuple[str, ...] = ()
    chapter: int = 0
    back: str = ""
    label: str = ""
    """The author's own name for this type of card, which shows in place of its kind."""
    emblem: str = ""
    sparks: tuple[str, ...] = ()
    told: str = ""
    """The card in one sentence of the past tense, for the chronicle."""
    opening: Opening | None = None
    """Which opening an instruction belongs to, if not the full one."""
    legacy: tuple[Legacy, ...] = ()
    """The card is dealt only in a later reign, after a story that ended in one of these ways."""

    def __post_init__(self) -> None:
        if self.cast is None and self.kind in ("encounter", "coup"):
            object.__setattr__(self, "cast", "one")

    @property
    def is_plain(self) -> bool:
        """Whether it belongs to a first reign with the full opening."""
        return not (self.opening or self.legacy)

    @property
    def fewest_players(self) -> int:
        return _FEWEST_PLAYERS[self.cast]


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class ReadyRealm:
    title: str = ""
    kingdom: str = ""
    look: str = ""
    society: str = ""
    monarch: str = ""
    style: str = ""
    portrait: str = ""
    ailment: str = ""


@dataclass(frozen=True, slots=True)
class Deck:
    format: Literal[2]
    title: str
    cards: tuple[Card, ...]
    author: str = ""
    licence: str = ""
    credits: str = ""
    blurb: str = ""
    ending: Literal["claims", "answers", "read"] = "claims"
    draws: dict[str, int] = field(default_factory=dict)
    """How many cards to play from a chapter, by its number, in place of an even share."""
    words: dict[str, str] = field(default_factory=dict)
    lessons: dict[str, Lesson] = field(default_factory=dict)
    chapters: dict[str, str] = field(default_factory=dict)
    """The name of a chapter, by its number."""
    tone: str = ""
    age: int = 0
    """Of the youngest player that it suits, or 0 if the author does not say."""
    emblem: str = ""
    colour: str = ""
    back: str = ""
    """For the cards that have no back of their own."""
    gentle: bool = False
    """The ruler retires, so the hub's own sentences speak of no death, seizure or war."""
    topics: tuple[str, ...] = ()
    """Those that are offered for lines and veils, in place of the usual ten."""
    pass_line: str = ""
    debrief: tuple[str, ...] = ()
    afterword: Lesson | None = None
    setting: dict[str, str] = field(default_factory=dict)
    """What is fixed about the realm. Such a deck tells only a first reign."""
    realms: tuple[ReadyRealm, ...] = ()
    sparks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Ideas for each field that can be written in, and for each kind of card."""

    def of_kind(self, *kinds: str) -> list[Card]:
        """Those of a plain game: no legacy card, and only the full opening's instructions."""
        return [card for card in self.cards if card.kind in kinds and card.is_plain]

    def opening(self, name: Opening) -> list[Card]:
        """In order. A sequel's include one for each outcome, which its `legacy` names."""
        return [card for card in self.cards if card.opening == name]

    def legacy_cards(self) -> list[Card]:
        """The Questions, Encounters and Coups that only a later reign deals."""
        return [card for card in self.cards if card.legacy and card.kind in PLAYED_KINDS]


@cache
def _reader() -> TypeAdapter[Deck]:
    return TypeAdapter(Deck)


def read_deck(toml: str) -> Deck:
    return _reader().validate_python(tomllib.loads(toml) | {"format": DECK_FORMAT})
