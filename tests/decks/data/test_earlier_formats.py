"""Decks and games that were saved in earlier formats."""

from pathlib import Path
from typing import get_args

import pytest

from companion.decks.story.state import Step
from tests.decks.formats.files import read
from tests.decks.story.table import MODE, Table

ROOT = Path(__file__).parents[3]


def test_the_example_in_the_docs_is_a_deck():
    page = (ROOT / "docs/decks.md").read_text(encoding="utf-8")
    deck = read(page.split("```toml")[1].split("```")[0]).deck
    assert [card.kind for card in deck.cards] == ["instruction", "coup", "ending"]


def test_a_game_saved_in_format_1_plays_on():
    table = Table()
    table.game = MODE.load((ROOT / "tests/samples/story-1.json").read_text(encoding="utf-8"))
    table.now = table.story.now
    assert table.public["card"]["notes"] == ["A poisoned glove"]
    assert table.until("done").chronicle()["realm"]["kingdom"] == "Veyra"


@pytest.mark.parametrize("step", [*get_args(Step), "pause"])
def test_a_game_saved_in_format_1_at_any_step_plays_on(step):
    table = Table()
    table.game = MODE.load((ROOT / f"tests/samples/story-1/{step}.json").read_text("utf-8"))
    table.now, table.players = table.story.now, [each.player for each in table.story.contenders]
    assert ("pause" if table.public["pause"] else table.public["step"]) == step
    assert table.until("done").public["result"]


def test_a_deck_of_format_1_opens():
    deck = read((ROOT / "tests/samples/deck-1.toml").read_bytes()).deck
    assert (deck.title, deck.cards[1].cast) == ("A Small Deck", "one")


def test_the_notes_of_a_game_saved_in_format_1_outlive_its_next_save():
    table = Table()
    table.game = MODE.load((ROOT / "tests/samples/story-1.json").read_text(encoding="utf-8"))
    table.now = table.story.now
    table.do("Ann", "veil", "war")
    table.restart()
    assert table.public["card"]["notes"] == ["A poisoned glove"]


@pytest.mark.parametrize("step", ["pause", "ballot"])
def test_a_game_saved_in_format_2_plays_on(step):
    table = Table()
    table.game = MODE.load((ROOT / f"tests/samples/story-2/{step}.json").read_text("utf-8"))
    table.now = table.story.now
    table.wait(21)
    assert table.until("done").public["realm"]["kingdom"] == "Veyra"


def test_a_game_whose_cards_were_saved_apart_is_the_same_game():
    whole, numbered, cards = (
        (ROOT / f"tests/samples/{name}.json").read_text("utf-8")
        for name in ("story-2/pause", "story-2-numbered/pause", "cards-1")
    )
    assert MODE.load(numbered, {"cards": cards}).story == MODE.load(whole).story
    with pytest.raises(ValueError, match="a card is missing"):
        MODE.load(numbered)
