"""A realm that goes on: the sequel's opening, its legacy cards, and the book of reigns."""

import json
from dataclasses import replace

import pytest

from companion.bidi import isolate
from companion.decks.model.built_in import built_in_deck
from companion.decks.model.deck import Card, Deck
from companion.decks.story import heritage
from companion.decks.story.mode import StoryMode
from companion.game import Viewer
from tests.decks.story.seasons import OneDeck, Seasons, end_in, played
from tests.decks.story.table import as_sent

OUTCOMES = ["unopposed", "vote", "run_off", "lots", "joint_rule", "civil_war", "empty"]
CONTENDERS = {"Ann": "Aldith", "Ben": "Berold", "Cas": "Cressida", "Dee": "Dunstan"}
COUP = Card("coup", "You strike. How?", "coup", "The Bitter Cup")
OWN = Deck(
    2,
    "Own",
    (
        Card("premise", "A ship needs a captain.", "instruction"),
        Card("ship", "Name the ship.", "instruction", asks=("kingdom",)),
        Card("crew", "Who are you?", "instruction", asks=("contenders",)),
        *(Card(f"q{n}", "Why?") for n in range(6)),
        COUP,
        Card("letters", "Write.", "encounter", letters=True),
        Card("plot", "{plotter} hit {victim} in “{old_coup}”. Why?", legacy=("any",)),
        Card("owed", "{debtor} owes {creditor}. What?", legacy=("any",)),
        Card("past", "{Old_monarch} is gone. Who cares?", legacy=("any",)),
        Card("end", "It is over.", "ending"),
    ),
)


def own_deck(deck=OWN):
    return Seasons(mode=StoryMode(OneDeck(deck)), deck="own", opening="full")


def named(table):
    table.do("Ann", "describe_realm", {"kingdom": "Marrow", "look": "Fens", "portrait": "Stern"})
    for seat, name in CONTENDERS.items():
        table.do(seat, "describe_contender", {"seat": seat, "name": name})
    return table


def go_on(seasons, outcome="vote", language="en"):
    end_in(seasons.table, outcome)
    seasons.leave(going_on=True)
    return seasons.start(language)


def legacy(table):
    story = table.story
    return {card.id: story.worded(card.text) for card in story.pile if card.legacy}


def take_back(table, passage):
    table.do("Cas", "x_card")
    table.do("Cas", "x_pick", passage=passage)


@pytest.mark.parametrize("deck", ["built-in", "built-in-retirement", "built-in-comedy"])
@pytest.mark.parametrize("outcome", OUTCOMES)
def test_every_outcome_has_its_sequel_with_no_blank_on_any_card(deck, outcome):
    seasons = Seasons(deck=deck)
    table = named(seasons.start())
    while table.story.finished_cards < 10:
        table.step()
    table = go_on(seasons, outcome)
    realm, first = table.story.realm, table.story.scene.card
    assert (realm["kingdom"], realm["look"], realm["portrait"]) == ("Marrow", "Fens", "")
    assert outcome in first.legacy
    crowned = outcome not in ("civil_war", "empty")
    assert realm["monarch"] in (("Aldith", "Berold") if crowned else ("",))
    assert ("monarch" in first.asks) != crowned
    cards = played(table.until("claim"))
    assert any(outcome in card.legacy for card in cards[:3])
    assert not any(card.legacy and {outcome, "any"}.isdisjoint(card.legacy) for card in cards)
    assert 0.25 <= sum(bool(card.legacy) for card in cards) / len(cards) <= 0.4
    for card in (scene.card for scene in table.story.scenes):
        texts = (card.title, card.text, card.follow_up, card.ask_first, *card.parts, *card.picks)
        assert "{" not in table.story.worded(" ".join(texts), "Ann")


def test_legacy_cards_name_the_last_storys_people_and_keep_their_names_as_text():
    seasons = own_deck()
    table = named(seasons.start())
    reader = table.lays("coup")
    plotter, target = CONTENDERS[reader], table.targets(reader, "cast")[0]
    table.do(reader, "cast", target=target)
    table.do(target, "describe_contender", {"seat": target, "name": "דן *{monarch}*"})
    table.until("draw").story.scene.mark = "debt"
    victim = isolate("דן *{monarch}*")
    assert legacy(go_on(seasons)) == {
        "plot": f"{plotter} hit {victim} in “The Bitter Cup”. Why?",
        "owed": f"{plotter} owes {victim}. What?",
        "past": "The old Queen is gone. Who cares?",
    }


def test_a_coup_that_the_x_card_removed_is_in_no_legacy_card_and_no_book():
    seasons = own_deck()
    table = seasons.start()
    table.do(table.lays("coup"), "cast")
    table.until("draw").do("Ben", "x_card")
    table.do("Ben", "x_remove")
    assert list(legacy(go_on(seasons))) == ["past"]
    assert COUP.title not in repr(seasons.book()) + seasons.table.on_disk()


def test_a_coup_that_is_removed_when_it_comes_again_leaves_the_legacy_cards_and_the_book():
    seasons = own_deck()
    table = seasons.start()
    table.do(table.lays("coup"), "cast")
    table.until("draw")
    table = go_on(seasons)
    assert "plot" in legacy(table)
    table.story.pile = [card for card in table.story.pile if card.id in ("coup", "plot", "past")]
    table.story.stale.clear()
    table.do(table.lays("coup"), "x_card")
    table.do("Ben", "x_remove")
    assert list(legacy(table)) == ["past"]
    assert COUP.title not in repr(seasons.book())
    seasons.leave()
    assert COUP.title not in seasons.start().on_disk()


def test_a_ready_realm_follows_a_change_of_deck_and_language_and_can_still_be_taken_back():
    look = {each: built_in_deck(each, "comedy").realms[0].look for each in ("en", "fr", "es")}
    seasons = Seasons(deck="built-in-comedy")
    table = seasons.start()
    while not table.moves("Ann", "choose_realm"):
        table.step()
    table.do("Ann", "choose_realm", realm="1")
    end_in(table, "vote")
    seasons.leave(going_on=True)
    seasons.options["deck"] = "built-in"
    lobby = as_sent(seasons.memory.view(table.players, seasons.options, "fr"), "fr")
    assert built_in_deck("fr", "comedy").realms[0].kingdom in lobby["reign"]["title"]
    table = seasons.start("fr")
    assert table.public["realm"]["look"] == look["fr"]
    assert table.view_in("es", "Ben")["realm"]["look"] == look["es"]
    take_back(go_on(seasons, language="fr"), "realm:look")
    games = [*seasons.games, table.game]
    for copies in ([game.in_language("es") for game in games], games):
        reigns = seasons.mode.book(copies, Viewer()).facts["earlier_reigns"]
        assert [reign["realm"]["look"] for reign in reigns] == ["", ""]


def test_an_x_card_after_the_last_epilogue_is_waited_for_and_obeyed():
    seasons = Seasons()
    table = named(seasons.start())
    end_in(table, "vote")
    table.do("Cas", "x_card")
    assert seasons.memory.way_on(table.game) is None
    table.do("Cas", "x_pick", passage="contender:Ann")
    assert seasons.memory.way_on(table.game)
    seasons.leave(going_on=True)
    assert "Aldith" not in seasons.start().on_disk() + repr(seasons.book())


def test_an_inherited_text_that_is_taken_back_leaves_the_book_and_stays_out():
    seasons = own_deck()
    table = named(seasons.start())
    reader = table.lays("coup")
    table.do(reader, "cast", **({} if reader == "Ann" else {"target": "Ann"}))
    table = go_on(seasons)
    assert "Aldith" in legacy(table)["plot"]
    take_back(table, "realm:monarch")
    take_back(table, "realm:look")
    for text in ("Aldith", "Fens"):
        assert text not in repr(seasons.book()) + table.on_disk()
    seasons.leave()
    assert seasons.lobby()["reign"]["number"] == 2
    for text in ("Aldith", "Fens"):
        assert text not in seasons.memory.dump() + seasons.start().on_disk()


@pytest.mark.parametrize("outcome", ["vote", "empty"])
def test_a_deck_with_no_sequel_opening_gets_one_card_and_asks_only_what_is_new(outcome):
    seasons = own_deck()
    named(seasons.start())
    table = go_on(seasons, outcome)
    card = table.public["card"]
    assert ("Aldith" in card["text"]) == (outcome == "vote") == (card["asks"] == [])
    assert [card.id for card in table.story.instructions] == ["crew"]


def test_a_deck_with_a_setting_tells_only_a_first_reign():
    seasons = Seasons(deck="built-in-england1553")
    end_in(seasons.start(), "vote")
    seasons.leave(going_on=True)
    assert seasons.options["deck"] == "built-in"
    assert built_in_deck().title in seasons.lobby()["reign"]["note"]
    assert seasons.memory.blocker(seasons.options) is None
    assert seasons.memory.blocker(seasons.options | {"deck": "built-in-england1553"})
    assert seasons.start().story.realm["kingdom"] == "England"


def test_a_story_with_no_throne_has_no_sequel():
    seasons = own_deck(replace(OWN, ending="read"))
    assert seasons.memory.way_on(seasons.start().until("done").game) is None


def test_the_book_shows_a_letter_of_an_earlier_reign_only_to_its_two_writers():
    seasons = own_deck()
    table = seasons.start()
    reader = table.lays("letters")
    other = table.targets(reader, "cast")[0]
    table.do(reader, "cast", target=other)
    table.do(reader, "letter", "Burn this")
    go_on(seasons)
    for seat in (None, *table.seats):
        book = seasons.book(seat)
        for form in (repr(book.sections), json.dumps(as_sent(book.facts))):
            assert ("Burn this" in form) == (seat in (reader, other))


def test_a_book_holds_the_latest_twelve_reigns():
    seasons = own_deck()
    seasons.start()
    for _reign in range(heritage.REIGNS_IN_A_BOOK + 1):
        sequel = go_on(seasons, "unopposed").story.sequel
    assert (sequel.reign, sequel.earlier) == (14, list(range(3, 14)))
