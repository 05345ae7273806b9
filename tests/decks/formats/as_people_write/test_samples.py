"""Whole files in their authors' own shapes, which follow no template."""

import pytest

from tests.decks.formats.as_people_write.shapes import FOG, LIGHT, WINDOW, questions, shape
from tests.decks.formats.files import read, sample

SAMPLES = {
    "one-column.csv": questions(
        "Who let the bees out, and why?",
        "What did you bury under the pear tree?",
        'Which neighbour calls you "the heir", and is it a joke?',
        "Name two debts.\nWhich will you never pay?",
    ),
    "column-per-category.csv": [
        *questions(
            "Where did you sleep last night?", "What do you always carry?", "Who taught you to row?"
        ),
        "encounter: You share a boat with another player. Play the scene.",
        "encounter: You and another player are snowed in. Play the scene.",
        "coup: You cut a rival's nets. How?",
        "coup: You bought a rival's debt. What do you ask?",
    ],
    "numbered-cards.csv": [
        *questions("Who rang the harbour bell at midnight?", "What did the tide bring back?"),
        "encounter: You share the night watch with another player. Play the scene.",
    ],
    "deck-category-question.csv": [
        "question [Past] in Deck 1: Who first called you a liar?",
        "question [Present] in Deck 1: What are you hiding in the cellar?",
        "question [Future] in Deck 2: Whom will you ask for help?",
    ],
    "own-types.csv": [
        "question [Memory] in Spring: Which song did the old keeper hum?",
        "question [Omen] in Spring: Why did the lamp burn green?",
        "question [Memory] in Autumn: Who mended your first net?",
    ],
    "notes.md": [
        "instruction: Take turns to read a card aloud.",
        "instruction: Anyone may touch the X-card.",
        *questions(LIGHT, "What did you see in the fog, and whom did you tell?", WINDOW),
        "ending: The light goes out. Do you stay?",
    ],
    "numbered.txt": questions(LIGHT, FOG, WINDOW),
    "list.json": questions(LIGHT, FOG, WINDOW),
    "list.yaml": questions(LIGHT, FOG),
    "sums-and-twins.csv": questions("The vault measures 5*3*2 paces. What is in it?", LIGHT, LIGHT),
    "other-scripts.csv": questions(
        "灯台の鍵を持っているのは誰ですか？",
        "من أطفأ المصباح؟",
        "Who sent the 🦉?",
    ),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples(name, encoding):
    text = sample(f"as-people-write/{name}")
    saved = text if encoding == "utf-8" else text.replace("\n", "\r\n")
    assert shape(saved.encode(encoding)) == SAMPLES[name]


@pytest.mark.parametrize("name", ["notes.md", "list.yaml"])
def test_a_file_can_give_the_deck_its_title(name):
    assert read(sample(f"as-people-write/{name}")).deck.title == "The Lighthouse"
