from dataclasses import replace

import pytest

from companion.game import Player
from companion.refusal import Refusal
from tests.decks.story.table import MODE, SCREEN, Table


def test_r1_instructions_are_read_in_turn_clockwise():
    table = Table(players=3, first="Ben")
    readers = []
    for _ in range(4):
        assert table.public["card"]["kind"] == "instruction"
        readers.append(table.awaited)
        table.do(table.awaited, "next")
    assert readers == ["Ben", "Cas", "Ann", "Ben"]


def test_r1_the_hub_picks_who_starts_if_the_host_does_not():
    assert {Table(3, seed, first=None).awaited for seed in range(20)} == {"Ann", "Ben", "Cas"}


def test_r1_one_player_is_too_few():
    ann, ben = Player("a", "Ann"), Player("b", "Ben")
    assert "two players" in str(MODE.blocker([ann], {}))
    assert MODE.blocker([ann, ben], {}) is None


def test_r1_the_host_can_skip_to_the_kingdom():
    table = Table()
    assert "skip_to_kingdom" not in table.kinds("Ben")
    table.do("Ann", "skip_to_kingdom")
    assert "kingdom" in table.public["card"]["asks"]
    assert "skip_to_kingdom" not in table.kinds("Ann")


def test_r2_twelve_cards_teach_the_game_and_invent_the_kingdom():
    table, cards = Table(), {}
    while table.public["phase"] == "opening":
        cards[table.public["card"]["id"]] = table.public["card"]
        table.step()
    asked = [field for card in cards.values() for field in card["asks"]]
    assert asked[:7] == ["kingdom", "look", "society", "monarch", "style", "portrait", "ailment"]
    assert [card["place"] for card in cards.values()] == [[n, 12] for n in range(1, 13)]
    assert {"The X-card", "Passing"} <= {card["title"] for card in cards.values()}


def test_r3_each_player_presents_a_contender():
    table, speakers = Table().until("introduce"), []
    while table.story.step == "introduce":
        speakers.append(table.awaited)
        table.do(table.awaited, "introduced")
    assert speakers == ["Cas", "Dee", "Ann", "Ben"]
    assert table.awaited == "Dee"


def showing(text):
    table = Table()
    table.lays("q17")
    table.story.scene.card = replace(table.story.scene.card, text=text)
    return table


def test_r4_cards_use_the_names_and_grammar_noted_on_any_phone():
    table = showing("{Monarch} left {kingdom}. Why {was she|was he|were they} sad?")
    assert table.public["card"]["text"] == "The Queen left the realm. Why was she sad?"
    table.do("Dee", "describe_realm", {"kingdom": "Veyra", "monarch": "Osric", "style": "his"})
    assert table.public["card"]["text"] == "Osric left Veyra. Why was he sad?"
    table.do("Ben", "describe_realm", {"monarch": "", "style": "their"})
    assert table.public["card"]["text"] == "The monarch left Veyra. Why were they sad?"


def test_r4_a_name_with_braces_stays_as_typed():
    table = showing("Count the corners of {kingdom}.")
    table.do("Ann", "describe_realm", {"kingdom": "{monarch} {a|b|c} {0}"})
    assert "corners of {monarch} {a|b|c} {0}." in table.public["card"]["text"]


def test_r4_notes_on_cards_and_players_can_be_corrected_later():
    table = Table()
    table.lays("q01")
    table.do("Cas", "note", "A blight")
    table.do("Cas", "note", "A slip")
    scene = table.public["card"]["scene"]
    table.lays("q02")
    table.do(SCREEN, "amend", {"scene": scene, "note": 0, "text": "A flood"})
    table.do("Ben", "amend", {"scene": scene, "note": 1, "text": ""})
    table.do("Ben", "describe_contender", {"seat": "Ann", "note": "Limps"})
    assert table.played()[0]["notes"] == ["A flood"]
    assert table.public["seats"][0]["contender"]["note"] == "Limps"


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("note", None),
        ("note", " "),
        ("note", "x" * 2001),
        ("line", 3),
        ("amend", {"scene": 99, "text": "x"}),
        ("amend", {"scene": 1, "note": 0, "text": "x"}),
        ("describe_realm", {"kingdom": "Veyra", "style": "its"}),
        ("describe_realm", {"look": "Hills", "kingdom": "x" * 41}),
        ("describe_realm", {"weather": "Wet"}),
        ("describe_contender", {"seat": ["Ann"], "name": "x"}),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(kind, value):
    table = Table()
    before = table.game.dump()
    with pytest.raises(Refusal):
        table.do("Ben", kind, value)
    assert table.game.dump() == before
