"""What an author is told, in any format: guesses, twins and refusals."""

import json

import pytest

from tests.decks.formats.as_people_write.shapes import guesses
from tests.decks.formats.files import complaint, sample, warnings


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('"Who, then?"\nWhy?', "This sheet seems to have no header"),
        ("Nr,Wortlaut\n1,Wer?\n2,Wo?", "Row 1 was read as the header."),
        ("Card,Description\n1,Who?", "The cards were read from the column “Description”."),
        ("Questions,Coups\nWho?,Strike.", "read as a list of cards: Questions, Coups."),
        ("type,text\nEncouter,Meet.", "played as questions, with their own label: Encouter."),
        ("text,group\nWho?,Dusk\nWhy?,Dawn", "in the order of their first cards: Dusk, Dawn."),
        ("1. Who?\n2. Why?", "The numbers in front of the cards were left out."),
        ("Dawn:\nWho?\nDusk:\nWhy?", "These were read as headings, and not as cards: Dawn, Dusk."),
        ("1. Who?\n2. Why?\n\nWant more?", "outside the list, but were read as cards: 4."),
        ("Love\nDeath\ntext\nWho?", "Row 3 was read as the header."),
        ("text,group\nWho?,Dusk\nHow?,\nWhy?,Dawn", "the chapter of the card above it."),
        ("Salt\nWho?\nWhy?", "Line 1 was read as the deck’s title."),
        ("1,A,Who?\n1,B,Why?\n2,C,Well?", "This was read as a Story Synth sheet"),
    ],
)
def test_a_guess_is_told(content, said):
    assert any(said in guess for guess in guesses(content))


@pytest.mark.parametrize("name", ["plain.csv", "story-synth.csv", "tenkiwi.tsv", "pasted.txt"])
def test_a_file_that_follows_a_template_needs_no_guess(name):
    assert guesses(sample(name)) == []


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (sample("as-people-write/sums-and-twins.csv"), "Rows 3 and 4 are the same."),
        ("Who?\nWhy?\n\nwho ?\nWho?", "The cards on lines 1, 4, and 5 are the same."),
        ('["Who?", "Why?", "Who?"]', "Cards 1 and 3 are the same."),
        ("Who?\n" * 12, "2 more cards have a twin."),
    ],
)
def test_twins_are_warned_of(content, said):
    assert said in warnings(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('["Who?",\n"Why?"', "Line 2: This is not valid JSON."),
        ("[" * 70_000, "This is not valid JSON."),
        ('{"questions": ["Who?"], "questions": ["Why?"]}', "“questions” is there twice."),
        ('cards:\n  - Who?\n  - "Run," she said.', "Line 3: This is not valid YAML."),
        ("cards:\n  - &a Who?\n  - *a", "Line 2: This is not valid YAML."),
        ("cards:\n  - " + "[" * 100_000, "Line 2: This is not valid YAML."),
        ("cards:\n" + "  - Who?\n" * 2001, "the limit is 2,000"),
        (json.dumps({"a" * 100_000: ["Who?"] * 200}), "5 MB"),
        (json.dumps(["Who?", "a" * 5001]), "Card 2: This card is too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_list_is_refused_with_its_cause(content, cause):
    assert cause in complaint(content)
