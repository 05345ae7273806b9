"""Pasted lists and documents in their authors' own shapes."""

import json

import pytest

from tests.decks.formats.as_people_write.shapes import FOG, LIGHT, questions, shape
from tests.decks.formats.files import read, texts, warnings

TEXTS = {
    "bullets": ("* Who?\n+ Why?\n• [x] When?", questions("Who?", "Why?", "When?")),
    "other numbers": (
        "(1) Qui ?\n#2 - Où ?\n3.Quand ?\nQ4: Quoi ?",
        questions("Qui ?", "Où ?", "Quand ?", "Quoi ?"),
    ),
    "numbers and a space": ("1 Who?\n2 Why?\n3 When?", questions("Who?", "Why?", "When?")),
    "a wrapped item": (
        "1. Who waited at\nthe gate?\n2. Why?",
        questions("Who waited at the gate?", "Why?"),
    ),
    "years": ("1066. Who fell?\n1415. Who won?", questions("1066. Who fell?", "1415. Who won?")),
    "numbers that are words": (
        "3 knights ride. Why?\n4 return. How?",
        questions("3 knights ride. Why?", "4 return. How?"),
    ),
    "bare headings": (
        "Règles :\nLisez à voix haute.\n\nQuestions\nQui ?\n"
        "\nRencontres\nUn rival.\n\nFin\nRestez-vous ?",
        [
            "instruction: Lisez à voix haute.",
            "question: Qui ?",
            "encounter: Un rival.",
            "ending: Restez-vous ?",
        ],
    ),
    "underlined and bold headings": (
        "Salt\n====\n\nQuestions\n---------\nWho?\nWhy?\n\n**Coups**\n\n- Strike.",
        [*questions("Who?", "Why?"), "coup: Strike."],
    ),
    "chapters": (
        "# Salt\n## Spring\n- Who?\n### Coups\n- Strike.\n## Autumn\n- Why?\n## The end\nWell?",
        [
            "question in Spring: Who?",
            "coup in Spring: Strike.",
            "question in Autumn: Why?",
            "ending: Well?",
        ],
    ),
    "own types": (
        "## Fragen\n- Wer?\n## Omen\n- Was brennt?",
        ["question: Wer?", "question [Omen]: Was brennt?"],
    ),
    "a heading for each card": (
        "# Salt\n\n### The Well\n\nIt is dry.\n\nWho knew?\n\n### The Mule\nWho rode\nit home?",
        questions("The Well / It is dry.\n\nWho knew?", "The Mule / Who rode it home?"),
    ),
    "acts with no marks": (
        "Act 1: Dawn\nWho?\nAct 2: Dusk\nWhy?",
        ["question in Act 1: Dawn: Who?", "question in Act 2: Dusk: Why?"],
    ),
    "chapters from Word": (
        "Spring\n1.\tWho?\n2.\tHow?\nAutumn\n1.\tWhy?",
        ["question in Spring: Who?", "question in Spring: How?", "question in Autumn: Why?"],
    ),
    "numbered headings": (
        "## 1. Rules\n- Read.\n## 2. Questions\n- Who?",
        ["instruction: Read.", "question: Who?"],
    ),
    "a remark under one heading": (
        "## Who?\n## Why?\nGo slowly.\n## How?",
        questions("Who?", "Why? / Go slowly.", "How?"),
    ),
    "headings that are cards": ("## Who?\n## Why?", questions("Who?", "Why?")),
    "a list within a card": (
        "- Who?\n  - And why?\n- When?",
        questions("Who?\n• And why?", "When?"),
    ),
    "a list within a chapter": (
        "- Spring\n  - Who?\n- Autumn\n  - Why?",
        ["question in Spring: Who?", "question in Autumn: Why?"],
    ),
    "a colon in a list": (
        "- Coup: Strike.\n- Tell us: who is #1?",
        ["coup: Strike.", "question: Tell us: who is #1?"],
    ),
    "a Markdown table": (
        "| Type | Text |\n|---|:---:|\n| Coup | Strike. |\n| | Who? |",
        ["coup: Strike.", "question: Who?"],
    ),
    "speech": (
        '"Who goes there?"\nWhat do you answer?',
        questions('"Who goes there?"', "What do you answer?"),
    ),
    "JSON records": (
        json.dumps([{"n": 1, "Category": "Omen", "prompt": "Who?", "tags": ["war"]}, "Why?"]),
        ["question [Omen]: Who?", "question: Why?"],
    ),
    "JSON lists by kind": (
        json.dumps({"name": "Salt", "coups": ["Strike."], "omens": ["Who?"], "ending": "Well?"}),
        ["coup: Strike.", "question [omens]: Who?", "ending: Well?"],
    ),
    "JSON chapters": (
        json.dumps({"chapters": [{"name": "Spring", "cards": [{"text": "Who?"}]}]}),
        ["question in Spring: Who?"],
    ),
    "JSON rows": (json.dumps([["type", "text"], ["coup", "Strike."]]), ["coup: Strike."]),
    "JSON with a remark": ('// Exported in May\n["Who?"]', questions("Who?")),
    "YAML from a web page": ("title:\xa0Salt\ncards:\n\xa0\xa0-\xa0Who?", questions("Who?")),
    "remarks above a column": (
        '# Exported\n# By me\n"Who, then?"\nWhy?',
        questions("Who, then?", "Why?"),
    ),
    "remarks above a header": ("# Exported\n# By me\ntext\nWho?", questions("Who?")),
    "numbers as a spreadsheet shows them": (
        "Card,Description,Chapter\n1E+00,Who?,1E+00\n2E+00,Why?,\uff11",
        ["question in 1: Who?", "question in 1: Why?"],
    ),
    "our own format as JSON": (
        json.dumps({"format": 1, "cards": [{"text": "<b>Who?", "chapter": 1}]}),
        ["question in 1: <b>Who?"],
    ),
    "YAML that is not what it seems": (
        "cartes:\n  - No\n  - Tell us: why?\n  - Who is #1 here?\n"
        "  - Why? # a remark\n  - |\n    Two\n    lines",
        questions("No", "Tell us: why?", "Who is #1 here?", "Why?", "Two\nlines"),
    ),
    "YAML records": (
        "- text: Who?\n  type: Omen\n- text: Strike.\n  type: coup",
        ["question [Omen]: Who?", "coup: Strike."],
    ),
    "YAML chapters": (
        "chapters:\n  Spring:\n    - Who?\n  Autumn: [Why?]",
        ["question in Spring: Who?", "question in Autumn: Why?"],
    ),
}


@pytest.mark.parametrize("name", TEXTS)
def test_a_text_in_other_words(name):
    text, expected = TEXTS[name]
    assert shape(text) == expected


MARKS = [
    ("**1.** ", "**2.** "), ("[1] ", "[2] "), ("1° ", "2° "), ("1.- ", "2.- "), ("1️⃣ ", "2️⃣ "),
    ("a) ", "b) "), ("I. ", "II. "), ("1.1 ", "1.2 "), ("1.\n", "2.\n"),
    *((bullet, bullet) for bullet in ("\uf0b7\t", "\uf0b7 ", "o\t", "-", "– ", "☐ ", "➢ ", "→ ")),
]  # fmt: skip


@pytest.mark.parametrize(("first", "second"), MARKS)
def test_the_marks_of_a_pasted_list_are_left_out(first, second):
    assert shape(f"{first}{LIGHT}\n{second}{FOG}") == questions(LIGHT, FOG)


@pytest.mark.parametrize(
    "lines",
    [
        [LIGHT, "Finish this sentence:", FOG],
        ["Describe your room:", "Name your rival:", "Tell us a secret:"],
        ["Memory", "Omen", "Rules", "Dream", "End", "Fire"],
        ["**Betrayal**", "**Hunger**", "**Rope**"],
        ["1 wish is left. Which?", "2 keys are lost. Whose?", "3 ships sank. Why?"],
        ["Day 1: you arrive", "Day 2: you leave", FOG],
        ["A locked door", LIGHT, FOG],
        ["— Qui va là ?", LIGHT, FOG],
        ["A. Smith owes you. What?", "J. Doe is dead. Why?"],
    ],
    ids=lambda lines: lines[0],
)
def test_a_plain_list_is_taken_for_nothing_cleverer(lines):
    assert shape("\n".join(lines)) == questions(*lines)


def test_a_heading_with_no_cards_is_not_lost_without_a_word():
    said = "These headings have no cards under them, and were skipped: Hunger."
    assert said in warnings("## Hunger\n## Spring\n- Who?\n- Why?")


def test_what_a_document_says_about_its_deck_is_no_card():
    found = read(
        "---\nauthor: Me\n---\n# Salt\nFor three.\n## Questions\nWho?\n## Credits\nMy aunt."
    )
    deck = found.deck
    assert (deck.title, deck.author, deck.blurb) == ("Salt", "Me", "For three.")
    assert (deck.credits, [card.text for card in deck.cards]) == ("My aunt.", ["Who?"])


@pytest.mark.parametrize("sum_", ["5*3*2", "2**3 or 4**2", "5 * 3 * 2"])
def test_a_sum_stays_as_typed_in_every_format(sum_):
    assert texts(sum_) == texts(f'[[cards]]\ntext = "{sum_}"') == [sum_]
