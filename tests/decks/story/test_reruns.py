"""No reruns: what a table remembers of its cards, lines and veils."""

from collections import Counter
from pathlib import Path

import pytest

from companion.decks.model.built_in import built_in_deck
from companion.decks.model.deck import PLAYED_KINDS, SPICES, Card, Deck
from companion.decks.story.mode import StoryMode
from companion.decks.story.past import digest
from tests.decks.story.seasons import OneDeck, Seasons, ids, played
from tests.decks.story.table import MODE

CARDS = built_in_deck().of_kind(*PLAYED_KINDS)
SAMPLES = Path(__file__).parents[2] / "samples/story-1"


def with_cards(count, **options):
    deck = Deck(2, "Small", tuple(Card(f"card-{n}", f"Why {n}?") for n in range(count)))
    return Seasons(2, mode=StoryMode(OneDeck(deck)), deck="own", **options)


@pytest.mark.parametrize("hand", [1, 3])
@pytest.mark.parametrize("players", [2, 3, 10])
def test_two_medium_games_share_no_card_and_a_third_repeats_only_what_it_must(players, hand):
    usable = ids(card for card in CARDS if card.fewest_players <= players)
    for seed in range(3):
        seasons = Seasons(players, seed, hand=hand)
        first, second, third = games = [seasons.play() for _game in range(3)]
        assert not ids(first) & ids(second)
        assert ids(first + second + third) == usable
        for cards in games if hand == 1 else ():
            kinds = [card.kind for card in cards]
            assert all({*SPICES} <= {*kinds[at : at + 10]} for at in range(len(kinds) - 9))


def test_whatever_the_seed_the_longest_medium_game_leaves_enough_of_each_kind():
    for seed in range(200):
        pile = [card for card in Seasons(2, seed).table.story.pile if card.fewest_players <= 2]
        assert min(Counter(card.kind for card in pile[22:]).values()) >= 3


def test_when_cards_must_repeat_the_longest_unseen_come_first():
    seasons = with_cards(26, length="short")
    first, second, third = seasons.play(), seasons.play(), seasons.play()
    unseen = 26 - len(first + second)
    assert not ids(third[:unseen]) & ids(first + second)
    assert ids(third[unseen:][: len(first)]) <= ids(first)


@pytest.mark.parametrize("way", ["removed", "swapped", "stopped during the pause"])
def test_what_the_x_card_took_never_comes_back_and_leaves_only_a_digest(way):
    seasons = with_cards(5)
    seasons.play()
    table = seasons.start()
    (table.draws if way == "swapped" else table.lays)("card-3")
    table.do(table.awaited, "x_card")
    if way == "removed":
        table.do("Ben", "x_remove")
    assert ("card-3" in table.on_disk()) == (way == "stopped during the pause")
    seasons.leave()
    assert "card-3" not in seasons.memory.dump()
    for _game in range(2):
        assert ids(seasons.play()) == {"card-0", "card-1", "card-2", "card-4"}


def test_the_count_of_fresh_cards_does_not_betray_an_unseen_swap():
    def counts(swap):
        seasons = with_cards(5)
        table = seasons.start()
        if swap:
            table.do(table.draws("card-4"), "redraw")
            table.do(table.awaited, "lay")
        else:
            table.lays("card-0")
        for game in (seasons.leave, seasons.play, seasons.play):
            game()
            yield seasons.lobby()["box"]["fresh"]

    assert list(counts(swap=True)) == list(counts(swap=False)) == [4, 0, 0]


def test_a_deck_that_has_lost_every_card_goes_straight_to_its_end():
    seasons = with_cards(1, total_minutes=30)
    table = seasons.start()
    table.do(table.draws("card-0"), "redraw")
    seasons.leave()
    assert played(seasons.start().until("done")) == []


def test_lines_and_veils_hold_until_the_host_lifts_them_in_the_lobby():
    seasons = Seasons()
    seasons.start().do("Ben", "line", "violence")
    seasons.table.do("Cas", "veil", "Spiders")
    seasons.leave()
    assert seasons.lobby()["lines"] == [{"topic": "violence", "label": "Violence"}]
    assert not any("violence" in card.tags for card in seasons.play())
    next(m for m in seasons.memory.moves() if m.about == {"topic": "violence"}).perform()
    story = seasons.start().story
    assert (story.lines, story.veils) == ([], ["Spiders"])


@pytest.mark.parametrize("step", ["tell", "done"])
def test_a_story_saved_by_version_1_is_remembered_without_what_it_removed(step):
    seasons = Seasons()
    game = seasons.table.game = MODE.load((SAMPLES / f"{step}.json").read_text("utf-8"))
    removed, seen = game.story.pile.pop().id, ids(played(seasons.table))
    seasons.leave()
    assert seasons.lobby()["box"]["fresh"] == len(CARDS) - len(seen) < len(CARDS)
    assert digest(removed) in seasons.memory.past.of("built-in").struck
    assert set(seasons.start().story.stale) == seen
