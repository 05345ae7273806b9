"""Spreadsheets in their authors' own shapes."""

import pytest

from tests.decks.formats.as_people_write.shapes import questions, shape
from tests.decks.formats.files import as_csv, as_xlsx, complaint, read

SHEETS = {
    "no header": ([["Qui, alors ?"], ["Pourquoi ?"]], questions("Qui, alors ?", "Pourquoi ?")),
    "a header that we do not know": (
        [["Meine Karten"], ["Wer, und warum?"], ["Wo?"]],
        questions("Wer, und warum?", "Wo?"),
    ),
    "types and no header": (
        [["Who?", "question"], ["Meet a rival.", "encounter"], ["Well?", "ending"]],
        ["question: Who?", "encounter: Meet a rival.", "ending: Well?"],
    ),
    "numbers and no header": ([[1, "Who?"], [2, "Why?"]], questions("Who?", "Why?")),
    "numbers from 0": (
        [["No.", "Title", "Text"], [0, "Dawn", "Who?"], [1, "Dusk", "Why?"]],
        questions("Dawn / Who?", "Dusk / Why?"),
    ),
    "numbers under Order": (
        [["Order", "Heading", "Body"], [1, "Dawn", "Who?"], [2, "Dusk", "Why?"]],
        questions("Dawn / Who?", "Dusk / Why?"),
    ),
    "numbers under Card": (
        [["Card", "Title", "Description"], [1, "Dawn", "Who?"], [2, "Dusk", "Why?"]],
        questions("Dawn / Who?", "Dusk / Why?"),
    ),
    "numbers under Carte": (
        [["Type", "Description", "Carte"], ["Question", "Qui ?", 1], ["Coup", "Frappez fort.", 2]],
        ["question: Qui ?", "coup: Frappez fort."],
    ),
    "numbers under Question": (
        [["Question", "Was gefragt wird"], ["Q1", "Wer?"], ["Q2", "Wo?"]],
        questions("Wer?", "Wo?"),
    ),
    "names under Card": (
        [["Card", "What it says"], ["The Well", "Who fell?"], ["The Mule", "Who rode?"]],
        questions("The Well / Who fell?", "The Mule / Who rode?"),
    ),
    "numbers in the cells": (
        [["Questions"], ["1. Who?"], ["2. Why, then?"]],
        questions("Who?", "Why, then?"),
    ),
    "headings between the cards": (
        [["Questions"], ["Who, then?"], ["Encounters"], ["Meet a rival."]],
        ["question: Who, then?", "encounter: Meet a rival."],
    ),
    "short cards beside long notes": (
        [["prompt", "notes"], ["Betrayal", "Best kept for late in the evening."]],
        questions("Betrayal"),
    ),
    "French categories": (
        [
            ["Fin", "Rencontres", "Questions"],
            ["Restez-vous ?", "Un rival.", "Qui ?"],
            ["", "", "Où ?"],
        ],
        ["ending: Restez-vous ?", "encounter: Un rival.", *questions("Qui ?", "Où ?")],
    ),
    "own categories": (
        [["Memories", "Omens"], ["Who sang?", "What burned?"]],
        ["question [Memories]: Who sang?", "question [Omens]: What burned?"],
    ),
    "own categories of uneven length": (
        [["Pasado", "Futuro"], ["¿Quién?", "¿Dónde?"], ["¿Por qué?", ""]],
        [
            "question [Pasado]: ¿Quién?",
            "question [Pasado]: ¿Por qué?",
            "question [Futuro]: ¿Dónde?",
        ],
    ),
    "Spanish": (
        [
            ["Pregunta", "Capítulo", "Tipo"],
            ["¿Quién?", "Otoño", "Presagio"],
            ["Un rival.", "otoño", "Encuentro"],
        ],
        ["question [Presagio] in Otoño: ¿Quién?", "encounter in Otoño: Un rival."],
    ),
    "levels in another language": (
        [
            ["Niveau", "Sujet", "Énoncé"],
            [1, "Mer", "Qui ?"],
            [1, "Sel", "Où ?"],
            [2, "Vent", "Quand ?"],
        ],
        questions("Qui ?", "Où ?", "Quand ?"),
    ),
    "Japanese": (
        [["番号", "質問"], [1, "誰が鍵を持っていますか"], [2, "灯台はどこにありますか"]],
        questions("誰が鍵を持っていますか", "灯台はどこにありますか"),
    ),
    "a type and a category": (
        [["Category", "Type", "Text"], ["Sea", "Coup", "Strike."], ["Land", "", "Who?"]],
        ["coup [Sea]: Strike.", "question [Land]: Who?"],
    ),
    "short cards in categories": (
        [["Places", "Things"], ["The pier", "Rope"]],
        ["question [Places]: The pier", "question [Things]: Rope"],
    ),
    "short cards with numbers": ([[1, "Hunger"], [2, "The pier"]], questions("Hunger", "The pier")),
    "short cards under Name": (
        [["Name", "Category"], ["Hunger", "Threat"]],
        ["question [Threat]: Hunger"],
    ),
    "a column for each act": (
        [["Act 1", "Act 2"], ["Who?", "Why?"]],
        ["question in Act 1: Who?", "question in Act 2: Why?"],
    ),
    "acts between the cards": (
        [["Acte I"], ["Qui, alors ?"], ["Acte II"], ["Où ?"]],
        ["question in Acte I: Qui, alors ?", "question in Acte II: Où ?"],
    ),
    "instructions above the questions": (
        [["Instructions"], ["Read, then pass."], ["Questions"], ["Who?"]],
        ["instruction: Read, then pass.", "question: Who?"],
    ),
    "merged chapters": (
        [["Chapter", "Text"], ["Dawn", "Who?"], ["", "Why?"], ["Dusk", "How?"]],
        ["question in Dawn: Who?", "question in Dawn: Why?", "question in Dusk: How?"],
    ),
    "titles and no header": (
        [[1, "Dawn", "Who?"], [2, "Dusk", "Why?"]],
        questions("Dawn / Who?", "Dusk / Why?"),
    ),
    "own types and no header": (
        [["Omen", "Who?"], ["Dream", "Why?"], ["Omen", "How?"]],
        ["question [Omen]: Who?", "question [Dream]: Why?", "question [Omen]: How?"],
    ),
    "the answers to a form": (
        [
            ["Timestamp", "What would you ask?"],
            ["2024-01-02 10:11", "Who?"],
            ["2024-01-02 10:15", "Why?"],
        ],
        questions("Who?", "Why?"),
    ),
    "an export with a card added": (
        [
            ["text", "chapter", "deck_key", "deck_value"],
            ["Who?", 2],
            ["", "", "chapters.2", "Dusk"],
            ["Why?", "dusk"],
        ],
        ["question in Dusk: Who?", "question in Dusk: Why?"],
    ),
    "ids that repeat": ([["id", "text"], ["a", "Who?"], ["a", "Why?"]], questions("Who?", "Why?")),
}
SAVED = {
    "commas": as_csv,
    "semicolons, all quoted": lambda rows: as_csv(rows, delimiter=";", quoting=1),
    "a workbook": as_xlsx,
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_in_other_words(name, way):
    rows, expected = SHEETS[name]
    assert shape(SAVED[way](rows)) == expected


def test_translations_are_no_categories():
    assert "not clear" in complaint(
        "Anglais,Français,Deutsch\nWho?,Qui ?,Wer?\nWhy?,Pourquoi ?,Warum?"
    )


@pytest.mark.parametrize(
    ("cells", "numbers", "names"),
    [
        (["Act 3", "Act 1", "act 3"], [3, 1, 3], {"1": "Act 1", "3": "Act 3"}),
        (["2. Dusk", "1. Dawn"], [2, 1], {"1": "Dawn", "2": "Dusk"}),
        (["Dusk", "1", "Dawn", "-"], [2, 1, 3, 0], {"2": "Dusk", "3": "Dawn"}),
    ],
)
def test_chapters_go_by_their_numbers_or_else_by_their_first_cards(cells, numbers, names):
    deck = read(as_csv([["text", "chapter"], *(["Who?", cell] for cell in cells)])).deck
    assert ([card.chapter for card in deck.cards], deck.chapters) == (numbers, names)
