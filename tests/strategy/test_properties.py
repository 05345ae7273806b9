"""What holds at every step of every game, and of every saved one."""

import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from companion.game import Player, Viewer
from companion.options import defaults
from companion.strategy.settings import conflict
from companion.strategy.steps import STEPS, Prompt
from tests.strategy.games import (
    COVERING,
    GAMES,
    allowed_pairs,
    answers,
    deal,
    pairs_in,
    pick,
    played,
)
from tests.strategy.table import MODE, SICKNESS, Deal, as_sent

SAMPLES = Path(__file__).parents[1] / "samples"
PROMPTS = sorted(kind for kind, step in STEPS.items() if issubclass(step, Prompt))


def all_cards(court):
    board = court.board
    cards = Counter(court.deck + board.discards + court.retired)
    cards.update(dish.card for dish in board.banquet if dish.taker is None)
    for figure in board.figures:
        cards.update(court.hand(figure) + figure.front)
        cards.update(SICKNESS for status in figure.statuses if status == "sweating")
    return cards


def check(game):
    court, board = game.sitting.court, game.sitting.court.board
    assert all_cards(court) == Counter(board.terms.copies)
    assert board.deck_size == len(court.deck)
    assert 0 <= board.authority <= board.terms.most_authority
    for figure in board.figures:
        held = court.hand(figure)
        assert figure.hand_size == len(held)
        assert 0 <= figure.health <= figure.most_health
        assert len(set(figure.front)) == len(figure.front)
        assert (figure.alive and figure.role == "courtier") or not held + figure.front
        assert figure.alive or not figure.doses
    movers = [chair for chair in game.sitting.chairs if advancing(game, chair.seat)]
    assert len(movers) == (0 if game.over else 1)


def advancing(game, seat):
    return [move for move in game.moves(Viewer(seat)) if answers(move)]


def test_the_games_hold_every_allowed_pair_of_options_and_every_kind_of_prompt():
    usual = defaults(MODE.options)
    allowed = allowed_pairs(lambda options: not conflict(usual | options))
    assert set().union(*map(pairs_in, COVERING)) == set(allowed)
    assert len(deal("largest-claimants").players) == 10
    assert {moment.prompt for name in GAMES for moment in played(name)} == {*PROMPTS, None}


@pytest.mark.parametrize("name", GAMES)
def test_every_step_is_sound_and_the_same_whether_or_not_the_game_was_ever_loaded(name):
    table = deal(name)
    for moment in played(name):
        check(table.game)
        assert table.game.dump() == moment.snapshot
        if not table.game.over:
            pick(table).perform()


def test_views_that_inherit_their_parts_are_those_of_a_freshly_loaded_game():
    table = Deal(wives=4, seed=3, notebook=True, asking=True, ghosts=True, favourites=1)
    viewers = [Viewer(), *(Viewer(player.seat) for player in table.players)]
    for move in range(300):
        if move == 40:
            table.game.carry_on([replace(each, name=f"{each.name} II") for each in table.people])
        kept, fresh = table.game.views(viewers), MODE.load(table.game.dump()).views(viewers)
        assert as_sent(list(kept.values())) == as_sent(list(fresh.values()))
        if not table.game.over:
            pick(table).perform()
    assert not all(figure.alive for figure in table.board.figures)


def test_bots_have_names_in_the_tables_language_that_no_player_has():
    def names(language, person):
        game = MODE.new([Player("p", person)], defaults(MODE.options), "seed", 0, language)
        return {seat["name"] for seat in as_sent(game.view(Viewer()))["seats"]}

    assert names("en", "linnet") == {"Henry", "linnet", "Marigold", "Bryony"}
    assert names("fr", "Ann") == {"Henry", "Ann", "Linotte", "Capucine"}


@pytest.mark.parametrize("kind", PROMPTS)
def test_a_saved_game_of_format_1_loads_and_plays_on(kind):
    snapshot = (SAMPLES / f"henry-1-{kind}.json").read_text("utf-8")
    game, rng = MODE.load(snapshot), random.Random(0)
    assert (json.loads(snapshot)["format"], game.sitting.court.prompt.kind) == (1, kind)
    while not game.over:
        check(game)
        rng.choice(advancing(game, game.sitting.seat(game.sitting.court.prompt.who))).perform()
    assert as_sent(game.view(Viewer()))["result"]["text"]


def test_a_journal_of_format_1_is_still_read():
    game = MODE.load((SAMPLES / "henry-1-play.json").read_text("utf-8"))
    journal = (SAMPLES / "henry-1-journal.jsonl").read_text("utf-8").splitlines()
    events = as_sent(game.chronicle(Viewer(), journal).facts["events"])
    assert events[0]["text"] == "Round 1."
    assert events[-1] == as_sent(game.view(Viewer()))["log"][-1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format":1', '"format":2', "format"),
        ('"deck":', '"dock":', "deck"),
        ('"kind":"play"', '"kind":"plea"', "plea"),
        ('"modules":[]', '"modules":["jousting"]', "jousting"),
    ],
)
def test_a_newer_or_damaged_snapshot_is_refused(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        MODE.load(Deal().game.dump().replace(old, new))
