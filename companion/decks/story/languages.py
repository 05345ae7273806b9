"""A story as a guest reads it in their own language. The rules only ever see the table's."""

from dataclasses import asdict, dataclass, replace
from functools import cache, lru_cache
from itertools import product

from companion.decks.model import grammar, matching
from companion.decks.model.built_in import KEYS_BY_OPTION, built_in_deck, built_in_languages
from companion.decks.model.deck import Card
from companion.decks.model.translations import Translation, source_of, translation
from companion.decks.story.state import Story
from companion.i18n import Text, in_each_language

_OUR_NAMES = ("old_monarch", "old_coup")
"""Those of a sequel's names that may have come from the deck, and not from a player."""


@dataclass(kw_only=True)
class Translated(Story):
    """A copy for showing. Its cards are the table's, and are translated as they are worded."""

    translation: Translation

    def wording(self, reader: str | None = None) -> grammar.Wording:
        own, say = super().wording(reader), self.translation
        return grammar.Wording(own.style, own.words, own.names, say.texts, say.words)

    def translated(self, text: str) -> str:
        return self.translation(text)


def in_language(story: Story, language: str) -> Story:
    """What players have written stays as it is, but for the untouched texts of a ready realm."""
    if (key := _source(story)) is None:
        return story
    shown = Translated(**vars(story), translation=translation(key, language))
    translate_names(shown, language)
    return shown


def translate_names(story: Story, language: str) -> None:
    """Put what a deck gave the realm, in this reign or an earlier one, into this language."""
    keys = decks(story)
    story.realm = {name: realm_text(keys, text, language) for name, text in story.realm.items()}
    if sequel := story.sequel:
        names = dict(sequel.names)
        for key, name in product(keys, names.keys() & _OUR_NAMES):
            names[name] = translation(key, language)(names[name])
        story.sequel = replace(sequel, names=names)


def realm_text(keys: list[str], text: str, language: str) -> str:
    """Translated only if one of these built-in decks gave it."""
    key = next((key for key in keys if text and text in _realm_texts(key)), None)
    return translation(key, language)(text) if key else text


def decks(story: Story) -> list[str]:
    """The built-in decks of this realm's reigns."""
    keys = [*(story.sequel.decks if story.sequel else ()), _source(story)]
    return [key for key in dict.fromkeys(keys) if key]


def versions(story: Story, text: str) -> set[str]:
    return {text, *(say(text) for say in _translations(story))}


def worded_versions(story: Story, text: str) -> set[str]:
    copies = (Translated(**vars(story), translation=say) for say in _translations(story))
    return {each.worded(text) for each in (story, *copies)}


def everywhere(story: Story, text: str) -> Text:
    """A text of the deck for the label of a move, which is listed once for all languages."""
    return _everywhere(_source(story), text)


@lru_cache(maxsize=64)
def _everywhere(key: str | None, text: str) -> Text:
    """The same one each time, so that its move is seen not to have changed."""
    return in_each_language(lambda language: translation(key, language)(text) if key else text)


def is_translation(story: Story, seen: object, text: str) -> bool:
    """Whether `seen` is how a guest may have read `text`."""
    return any(say(text) == seen for key in decks(story) for say in _editions(key))


def touches(story: Story, card: Card, topic: str) -> bool:
    """In any language, since a topic may be typed in one and the card read in another."""
    return matching.touches(card, topic, story.deck.words) or any(
        matching.touches(say.of_card(card), topic, say.words)
        for say in _to_search(story, topic)
        if say(card.text) != card.text
    )


def mentions(story: Story, text: str, topic: str) -> bool:
    searched = {text, *(say(text) for say in _to_search(story, topic))}
    return any(matching.mentions(version, topic) for version in searched)


def _to_search(story: Story, topic: str) -> list[Translation]:
    return [] if matching.is_false_friend(topic) else _translations(story)


def _source(story: Story) -> str | None:
    return KEYS_BY_OPTION.get(story.source) or source_of(story.deck)


def _translations(story: Story) -> list[Translation]:
    return _editions(key) if (key := _source(story)) else []


@cache
def _editions(key: str) -> list[Translation]:
    return [translation(key, language) for language in built_in_languages(key)]


@cache
def _realm_texts(key: str) -> frozenset[str]:
    decks = [built_in_deck(language, key) for language in built_in_languages(key)]
    realms = [asdict(realm) for deck in decks for realm in deck.realms]
    sheets = [*realms, *(deck.setting for deck in decks)]
    return frozenset(text for sheet in sheets for name, text in sheet.items() if name != "style")
