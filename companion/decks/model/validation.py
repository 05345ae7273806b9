"""Validating a deck that comes from a file or the editor.

The constraints are on models of their own, so that a stored `Deck` loads without them.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, fields, replace
from itertools import count
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from companion.decks.model import markup
from companion.decks.model.deck import (
    BUILT_IN,
    DECK_FORMAT,
    PLAYED_KINDS,
    Card,
    Cast,
    Deck,
    Kind,
    Legacy,
    Lesson,
    Opening,
    ReadyRealm,
)
from companion.decks.model.grammar import STYLES
from companion.decks.model.limits import (
    CARD_CHARACTERS,
    CARD_SPARKS,
    DECK_BYTES,
    DECK_CARDS,
    LAST_CHAPTER,
    LINE_CHARACTERS,
    LONGEST_LIST,
    MARKED_CHARACTERS,
    NAME_CHARACTERS,
    OLDEST_AGE,
    TAG_CHARACTERS,
    too_large,
    too_long,
    too_many_cards,
)
from companion.i18n import _
from companion.refusal import Refusal, invalid, quoted

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_Ask = Literal[
    "kingdom", "look", "society", "monarch", "style", "portrait", "ailment", "contenders", "limits"
]
_Ending = Literal["claims", "answers", "read"]
_LessonName = Literal["encounter", "coup", "claims", "vote", "question", "passing", "candle"]
_RealmPart = Literal["kingdom", "look", "society", "monarch", "style", "portrait", "ailment"]
_SparkName = Literal[
    "kingdom", "look", "society", "monarch", "portrait", "ailment", "fate",
    "name", "place", "claim", "note", "plan", "epilogue",
    "letter", "headline", "reply", "question", "encounter", "coup",
]  # fmt: skip
_CHOICES: dict[str, object] = {
    "kind": Kind,
    "cast": Cast,
    "asks": _Ask,
    "ending": _Ending,
    "opening": Opening,
    "legacy": Legacy,
}
_KEY_CHOICES: dict[str, object] = {
    "lessons": _LessonName,
    "setting": _RealmPart,
    "sparks": _SparkName,
}
_RANGES = {"chapter": (0, LAST_CHAPTER), "draws": (1, DECK_CARDS), "age": (0, OLDEST_AGE)}
_FORMAT_1_KEYS = {
    "format", "title", "cards", "author", "licence", "credits", "blurb", "ending", "draws",
    "words", "lessons",
}  # fmt: skip
_FORMAT_1_LESSONS = {"encounter", "coup", "claims", "vote"}
_FORMAT_2_CARD_KEYS = ("label", "emblem", "sparks", "told", "opening", "legacy")
_NO_CONTROL_CHARACTERS = r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]*$"


class CardRefusal(Refusal):
    """Keeps the cause apart from the place, which an importer knows by its row."""

    def __init__(self, index: int, cause: Refusal) -> None:
        message = _("Card {number}: {cause}", number=index + 1, cause=cause.message)
        super().__init__(cause.code, message, card=index)
        self.index, self.cause = index, cause


def check_deck(data: object, *, playable: bool = True) -> Deck:
    """Read parsed JSON or TOML. Unless `playable`, it may be unfinished."""
    if isinstance(data, dict):
        _check_format(data.get("format", 1))
    given = _DeckFields.read("deck", data, playable=playable)
    deck = replace(Deck(**vars(given)), format=DECK_FORMAT)
    # Indented JSON is never shorter than our own format, so an export can always be imported.
    if (
        len(json.dumps(without_empty_fields(deck), ensure_ascii=False, indent=1).encode())
        > DECK_BYTES
    ):
        raise too_large()
    if playable:
        _check_playable(deck)
    return deck


def without_empty_fields(deck: Deck) -> dict[str, Any]:
    """The deck as plain data, as our own format writes it."""
    head = {key: value for key, value in asdict(replace(deck, cards=())).items() if value}
    if deck.realms:
        head["realms"] = [{k: v for k, v in realm.items() if v} for realm in head["realms"]]
    names = ["id", "kind", "label", "title", *(field.name for field in fields(Card))]
    cards = [{key: value for key in names if (value := getattr(card, key))} for card in deck.cards]
    return head | {"format": _oldest_format(deck), "cards": cards}


def with_every_field(deck: Deck) -> dict[str, Any]:
    """The deck as plain data, as the hub's routes answer with it."""
    return asdict(deck) | {"format": _oldest_format(deck)}


def _oldest_format(deck: Deck) -> int:
    """That can hold this deck, so that a friend's older hub can open it too."""
    is_newer = (
        any(getattr(deck, key.name) for key in fields(Deck) if key.name not in _FORMAT_1_KEYS)
        or not deck.lessons.keys() <= _FORMAT_1_LESSONS
        or any(getattr(card, key) for card in deck.cards for key in _FORMAT_2_CARD_KEYS)
    )
    return 2 if is_newer else 1


def _check_format(version: object) -> None:
    if type(version) is int and version > DECK_FORMAT:
        raise invalid(_("This deck is in a newer format. Please update Companion."))
    if type(version) is not int or version < 1:
        raise invalid(_("“format” must be the number 1 or 2."))


def _check_playable(deck: Deck) -> None:
    if not deck.title.strip():
        raise invalid(_("The deck needs a title."))
    chapters = {str(card.chapter) for card in deck.of_kind(*PLAYED_KINDS)}
    if not chapters and deck.legacy_cards():
        raise invalid(_("The deck has only legacy cards: a first reign needs a question too."))
    if not chapters:
        raise invalid(_("The deck has no card to play: it needs at least one question."))
    for chapter in deck.draws:
        if chapter not in chapters:
            raise invalid(
                _("“draws” names chapter {chapter}, which has no cards.", chapter=chapter)
            )
    for number, realm in enumerate(deck.realms, 1):
        if not (realm.title.strip() or realm.kingdom.strip()):
            raise invalid(_("Ready realm {number} needs a title or a kingdom.", number=number))


def _cards(entries: tuple[object, ...], info: ValidationInfo) -> tuple[Card, ...]:
    playable = info.context and info.context["playable"]
    cards, taken = [], set[str]()
    for index, given in enumerate(entries):
        try:
            card = _card(given)
            if playable and not _has_text(card):
                raise invalid(_("This card has neither a title nor a text."))
            if playable:
                _check_place(card)
            if card.id in taken or card.id.startswith(f"{BUILT_IN}:"):
                raise invalid(_("Another card has the id “{id}”.", id=quoted(card.id)))
        except Refusal as refusal:
            raise CardRefusal(index, refusal) from None
        cards.append(card)
        taken |= {card.id} - {""}
    fresh: Iterator[str] = (name for n in count(1) if (name := f"card-{n}") not in taken)
    return tuple(card if card.id else replace(card, id=next(fresh)) for card in cards)


def _check_place(card: Card) -> None:
    """Or else the card would silently never be shown."""
    if card.opening and card.kind != "instruction":
        raise invalid(_("Only an instruction can have an “opening”."))
    if card.legacy and card.kind not in PLAYED_KINDS and card.opening != "sequel":
        raise invalid(
            _("“legacy” is only for a Question, an Encounter, a Coup or a sequel’s instruction.")
        )


def _has_text(card: Card) -> bool:
    written = f"{card.title}\n\n{card.text}"
    return bool(written.replace("*", "").strip() or markup.plain(written).strip())


def _card(value: object) -> Card:
    card = Card(**vars(_CardFields.read("card", value)))
    texts = [card.title, card.text, card.back, card.ask_first, card.follow_up]
    texts += [*card.parts, *card.picks]
    marked = sum(map(len, texts))
    if marked > MARKED_CHARACTERS or (
        marked > CARD_CHARACTERS and sum(map(len, map(markup.plain, texts))) > CARD_CHARACTERS
    ):
        raise too_long()
    return card


def _chapter_key(key: str, info: ValidationInfo) -> str:
    if not re.fullmatch("0|[1-9][0-9]{0,3}", key):
        message = _("“{key}” in “{field}” is not a chapter’s number.", key=quoted(key))
        raise invalid(message.given(field=info.field_name))
    return key


def _word_key(key: str) -> str:
    if not re.fullmatch(r"\w{1,40}", key) or key != key.lower():
        raise invalid(_("“{key}” in “words” must be one word in lower case.", key=quoted(key)))
    return key


def _emblem(name: str) -> str:
    """“Wine glass” is wine-glass."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def _colour(colour: str) -> str:
    if colour and not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        message = _("“colour” cannot be “{value}”. Write # and six digits, as in #7a1f2b.")
        raise invalid(message.given(value=quoted(colour)))
    return colour.lower()


def _check_style(key: str, style: str) -> None:
    if style and style not in STYLES:
        raise _not_a_choice(key, style, STYLES)


def _setting(setting: dict[str, str]) -> dict[str, str]:
    _check_style("setting.style", setting.get("style", ""))
    return {part: text for part, text in setting.items() if text}


def _realm(given: "_RealmFields") -> ReadyRealm:
    _check_style("realms.style", given.style)
    return ReadyRealm(**vars(given))


def _plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _without_nulls(value: object) -> object:
    """JSON says null where TOML says nothing."""
    if isinstance(value, dict):
        return {key: item for key, item in value.items() if item is not None}
    return value


def _text(limit: int) -> tuple[Any, ...]:
    return Field(max_length=limit, pattern=_NO_CONTROL_CHARACTERS), AfterValidator(_plain_line_ends)


_Tag = Annotated[StrictStr, *_text(TAG_CHARACTERS)]
_Name = Annotated[StrictStr, *_text(NAME_CHARACTERS)]
_Line = Annotated[StrictStr, *_text(LINE_CHARACTERS)]
_Prose = Annotated[StrictStr, *_text(CARD_CHARACTERS)]
_Markup = Annotated[StrictStr, *_text(MARKED_CHARACTERS)]
_Emblem = Annotated[_Name, AfterValidator(_emblem)]
_ChapterKey = Annotated[str, AfterValidator(_chapter_key)]
_Draw = Annotated[StrictInt, Field(ge=1, le=DECK_CARDS)]
# Without `fail_fast`, pydantic would list two million errors for as many wrong items.
_List = Annotated[tuple[_Value, ...], Field(max_length=LONGEST_LIST, fail_fast=True)]
_Table = Annotated[dict[_Key, _Value], Field(fail_fast=True), BeforeValidator(_without_nulls)]


class _Fields(BaseModel, defer_build=True):
    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: object) -> object:
        # `extra="forbid"` would report them last, with an error each for a file of 500,000 keys.
        known = cls.model_fields
        for key in given if isinstance(given, dict) else ():
            if key not in known:
                raise invalid(_("“{key}” is not known here.", key=quoted(key)))
        return _without_nulls(given)


class _LessonFields(_Fields):
    title: _Prose
    text: _Prose


class _RealmFields(_Fields):
    title: _Name = ""
    kingdom: _Name = ""
    look: _Line = ""
    society: _Line = ""
    monarch: _Name = ""
    style: _Name = ""
    portrait: _Line = ""
    ailment: _Line = ""


class _Record(_Fields):
    """A deck or a card. Its first faulty field stops the check with a `Refusal`."""

    @classmethod
    def read(cls, name: str, given: object, **context: object) -> Self:
        try:
            return cls.model_validate(given, context=context)
        except ValidationError as error:
            raise _refusal(name, error) from None

    @field_validator("*", mode="wrap")
    @classmethod
    def _in_our_words(
        cls, value: object, validate: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> object:
        try:
            return validate(value)
        except ValidationError as error:
            raise _refusal(str(info.field_name), error) from None


class _CardFields(_Record):
    id: _Name = ""
    text: _Markup = ""
    kind: Kind = "question"
    title: _Markup = ""
    tags: _List[_Tag] = ()
    cast: Cast | None = None
    parts: _List[_Prose] = ()
    picks: _List[_Prose] = ()
    ask_first: _Markup = ""
    follow_up: _Markup = ""
    letters: StrictBool = False
    asks: _List[_Ask] = ()
    chapter: StrictInt = Field(0, ge=0, le=LAST_CHAPTER)
    back: _Markup = ""
    label: _Tag = ""
    emblem: _Emblem = ""
    sparks: Annotated[tuple[_Line, ...], Field(max_length=CARD_SPARKS, fail_fast=True)] = ()
    told: _Line = ""
    opening: Opening | None = None
    legacy: _List[Legacy] = ()


_Lesson = Annotated[_LessonFields, AfterValidator(lambda given: Lesson(**vars(given)))]


class _DeckFields(_Record):
    format: int = 1
    title: _Name = ""
    cards: Annotated[tuple[object, ...], Field(max_length=DECK_CARDS), AfterValidator(_cards)] = ()
    ending: _Ending = "claims"
    draws: _Table[_ChapterKey, _Draw] = Field(default_factory=dict)
    chapters: _Table[_ChapterKey, _Name] = Field(default_factory=dict)
    words: _Table[Annotated[str, AfterValidator(_word_key)], _Name] = Field(default_factory=dict)
    lessons: _Table[_LessonName, _Lesson] = Field(default_factory=dict)
    author: _Name = ""
    licence: _Name = ""
    credits: _Prose = ""
    blurb: _Prose = ""
    tone: _Tag = ""
    age: StrictInt = Field(0, ge=0, le=OLDEST_AGE)
    emblem: _Emblem = ""
    colour: Annotated[_Name, AfterValidator(_colour)] = ""
    back: _Name = ""
    gentle: StrictBool = False
    topics: _List[_Tag] = ()
    pass_line: _Line = ""
    debrief: _List[_Line] = ()
    afterword: _Lesson | None = None
    setting: Annotated[_Table[_RealmPart, _Line], AfterValidator(_setting)] = Field(
        default_factory=dict
    )
    realms: _List[Annotated[_RealmFields, AfterValidator(_realm)]] = ()
    sparks: _Table[_SparkName, _List[_Line]] = Field(default_factory=dict)


def _refusal(field: str, error: ValidationError) -> Refusal:
    """Our sentence for pydantic's first error in this field."""
    fault = error.errors()[0]
    path, limit = fault["loc"], fault.get("ctx", {}).get("max_length")
    key = ".".join([field, *(step for step in path if isinstance(step, str))])
    match fault["type"]:
        case "dict_type" | "model_type":
            return invalid(_("“{key}” must be a table of keys and values.", key=key))
        case "tuple_type":
            return invalid(_("“{key}” must be a list.", key=key))
        case "too_long" if field == "cards":
            return too_many_cards()
        case "too_long":
            return invalid(_("“{key}” can list {most} things at most.", key=key, most=limit))
        case "bool_type":
            return invalid(_("“{key}” must be true or false.", key=key))
        case "int_type" | "greater_than_equal" | "less_than_equal":
            least, most = _RANGES[field]
            message = _("“{key}” must be a whole number from {least} to {most:,}.", key=key)
            return invalid(message.given(least=least, most=most))
        case "string_type" | "missing":
            return invalid(_("“{key}” must be text.", key=key))
        case "string_too_long" if limit == MARKED_CHARACTERS:
            return too_long()
        case "string_too_long":
            message = _("“{key}” is too long: the limit is {limit:,} characters.", key=key)
            return Refusal("too_long", message.given(limit=limit))
    # Half of a surrogate pair has an error type of its own, in a choice and in a text alike.
    if choices := (_KEY_CHOICES if "[key]" in path else _CHOICES).get(field):
        return _not_a_choice(field, fault["input"], get_args(choices))
    return invalid(_("“{key}” holds a control character, which cannot be shown.", key=key))


def _not_a_choice(key: str, value: object, choices: Iterable[str]) -> Refusal:
    message = _("“{key}” cannot be “{value}”. It must be one of: {values}.", key=key)
    return invalid(message.given(value=quoted(value), values=", ".join(choices)))
