"""A tag that spells one of the game's topics is that topic, so that a line keeps its card out."""

from functools import cache

from companion.decks.importers.header import label
from companion.decks.safety import TOPICS
from companion.i18n import catalogue, languages


def topic_of(tag: str) -> str:
    return tag if tag in TOPICS else _spellings().get(label(tag), tag)


@cache
def _spellings() -> dict[str, str]:
    return {
        label(spelling): topic
        for topic, name in TOPICS.items()
        for spelling in (topic, *(catalogue(language).say(name) for language in languages()))
    }
