"""A card's face: its texts as a player reads them, with the table's names filled in."""

from functools import lru_cache

from typing_extensions import TypedDict

from companion.decks.model import markup
from companion.decks.model.deck import Card, Kind
from companion.decks.model.emblems import shown_emblem
from companion.decks.model.grammar import Wording

# The card on the table is worded again at every move, in every language.
_read = lru_cache(maxsize=1024)(markup.read)


class RunView(TypedDict):
    text: str
    bold: bool
    italic: bool


class CardFace(TypedDict):
    id: str
    kind: Kind
    label: str
    emblem: str
    title: str
    text: str
    rich: list[list[RunView]]
    back: str


def paragraphs(text: str, wording: Wording) -> list[list[markup.Run]]:
    text, wording = wording.translate(text)
    # Names go in last, so that an asterisk in one is no markup.
    return [
        [markup.Run(wording.name(text), bold, italic) for text, bold, italic in runs]
        for runs in _read(wording.inflect(text))
    ]


def spoken(text: str, wording: Wording) -> str:
    return markup.unmarked(paragraphs(text, wording)) if text else ""


def face(card: Card, wording: Wording) -> CardFace:
    if wording.translations and card.text not in wording.translations:
        # An author's card may happen to share its title with one of ours.
        wording = Wording(wording.style, wording.words, wording.names)
    body = paragraphs(card.text, wording)
    return {
        "id": card.id,
        "kind": card.kind,
        "label": wording.translations.get(card.label, card.label),
        "emblem": shown_emblem(card.emblem),
        "title": spoken(card.title, wording),
        "text": markup.unmarked(body),
        "rich": [
            [{"text": text, "bold": bold, "italic": italic} for text, bold, italic in runs]
            for runs in body
        ],
        "back": spoken(card.back, wording),
    }
