"""What a deck was read as, in a form that is short to write down."""

from tests.decks.formats.files import read

LIGHT, FOG, WINDOW = (
    "Who kept the light before you?",
    "What did you see in the fog?",
    "Why is one window bricked up?",
)


def shape(content):
    """Each card in a line, such as “encounter [Omen] in Spring: The Well / Who?”."""
    deck = read(content).deck
    return [
        card.kind
        + (f" [{card.label}]" if card.label else "")
        + (f" in {deck.chapters.get(str(card.chapter), card.chapter)}" if card.chapter else "")
        + f": {card.title + ' / ' if card.title else ''}{card.text}"
        for card in deck.cards
    ]


def questions(*written):
    return [f"question: {text}" for text in written]


def guesses(content):
    found = read(content)
    assert all(guess in found.warnings for guess in found.guesses)
    return list(map(str, found.guesses))
