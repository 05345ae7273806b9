"""“Give me an idea”: written sparks for a field or a card, which only the asker sees (R23).

Asking is no move. It changes nothing and uses none of the game's chance, so nobody can tell.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from companion.decks.model.deck import Card
from companion.decks.model.matching import mentions
from companion.decks.story import languages, x_card
from companion.decks.story.state import CONTENDER_FIELDS, NAME_FIELDS, REALM_FIELDS, Ideas, Story
from companion.i18n import _
from companion.refusal import NAME_LIMIT, NOTE_LIMIT, Refusal, invalid

FIELDS = (*(f for f in REALM_FIELDS if f != "style"), *CONTENDER_FIELDS, "letter", "headline")
A_FEW = 3
"""How many a screen shows at once."""


def set_aside(story: Story) -> None:
    """Move a new story's sparks and ready realms out of what every move saves."""
    deck = story.deck
    story.ideas = Ideas(
        general={key: texts for key, texts in deck.sparks.items() if key not in deck.setting},
        cards={card.id: card.sparks for cards in _stacks(story) for card in cards if card.sparks},
        realms={str(number): realm for number, realm in enumerate(deck.realms, 1)},
    )
    story.deck = replace(deck, sparks={}, realms=())
    for cards in _stacks(story):
        cards[:] = [replace(card, sparks=()) for card in cards]


def forget_removed_cards(story: Story) -> None:
    kept = {card.id for card in story.cards}
    if not kept.issuperset(story.ideas.cards):
        cards = {key: texts for key, texts in story.ideas.cards.items() if key in kept}
        story.ideas = replace(story.ideas, cards=cards)


def for_field(story: Story, seat: str | None, field: str) -> list[str]:
    if field not in FIELDS:
        message = _("“{name}” must be one of: {values}.", name="field", values=", ".join(FIELDS))
        raise invalid(message)
    # With those that an X-card is hiding.
    taken = {sheet.get(field) for sheet in map(story.sheet, (None, *story.present))}
    story = x_card.as_shown(story)
    longest = NAME_LIMIT if field in NAME_FIELDS else NOTE_LIMIT
    offered = _fit_to_show(story, _general(story, seat, field), seat)
    return [spark for spark in offered if spark not in taken and len(spark) <= longest]


def for_card(story: Story, seat: str | None, card_id: str) -> list[str]:
    """A card's own sparks speak to its reader, so its cast get the deck's general ones first."""
    card, reader, cast = _visible(story, seat, card_id)
    own = story.ideas.cards.get(card.id, ())
    if seat not in cast:
        written = [*own, *_general(story, seat, card.kind)]
    elif card.kind == "coup" and story.laid and story.scene.card.id == card.id:
        written = _general(story, seat, "question" if story.step == "ask" else "reply") or [*own]
    else:
        written = [*_general(story, seat, card.kind), *own]
    return _fit_to_show(x_card.as_shown(story), written, reader)


def _visible(story: Story, seat: str | None, card_id: str) -> tuple[Card, str | None, list[str]]:
    """The card, its reader and its cast. A hidden card is refused just as an unknown one is."""
    hidden = x_card.scene_at_stake(story) if story.pause else None
    for scene in story.scenes:
        if scene.card.id == card_id and scene is not hidden:
            return scene.card, scene.holder, scene.cast
    for card in story.contender(seat).hand if seat else ():
        if card.id == card_id:
            return card, seat, []
    raise Refusal("not_found", _("That card is not on the table, or in your hand."))


def _general(story: Story, seat: str | None, key: str) -> list[str]:
    """Each seat starts further down the list, so that neighbours are not given the same idea."""
    written = list(story.ideas.general.get(key, ()))
    if not written or (key == "ailment" and story.avoids_illness):
        return []
    Random(f"{story.chance.seed}:sparks:{key}").shuffle(written)
    place = story.contenders.index(story.contender(seat)) if seat else 0
    start = place * A_FEW % len(written)
    return written[start:] + written[:start]


def _fit_to_show(story: Story, written: Iterable[str], reader: str | None) -> list[str]:
    """A spark would describe a veiled topic, so veils keep it out as lines do."""
    topics = story.lines + story.veils
    fit = (s for s in written if not any(languages.mentions(story, s, topic) for topic in topics))
    worded = dict.fromkeys(story.worded(spark, reader) for spark in fit)
    # A name that has been filled in may touch a topic too.
    return [spark for spark in worded if not any(mentions(spark, topic) for topic in topics)]


def _stacks(story: Story) -> Iterator[list[Card]]:
    """Every card that is yet to be laid down, but for the end card."""
    yield from (story.instructions, story.pile)
    yield from (chapter.cards for chapter in story.chapters)
    yield from (contender.hand for contender in story.contenders)
