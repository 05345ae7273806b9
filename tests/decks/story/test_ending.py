import pytest

from companion.game import Player
from tests.decks.story.table import SCREEN, Table


def outcome(table):
    result = table.public["result"]
    return result["outcome"], result["winners"]


def tied_twice(seed=0):
    table = Table(seed=seed).claims("Ann", "Ben")
    table.votes(Ann="Ann", Ben="Ben", Cas="Ann", Dee="Ben")
    table.votes(Ann="Ben", Ben="Ann", Cas="Ann", Dee="Ben")
    return table


@pytest.mark.parametrize(("length", "depth"), [("short", 10), ("medium", 20), ("long", 30)])
def test_r14_the_end_card_lies_within_two_of_its_depth(length, depth):
    depths = {Table(seed=seed, length=length).story.depth for seed in range(40)}
    assert depths == set(range(depth - 2, depth + 3))
    table = Table(length=length, hand=3).until("claim")
    assert len(table.played()) == table.story.depth
    assert table.public["card"]["title"] == "Her Majesty is Dead"


def test_r14_the_end_waits_until_everyone_has_held_a_card():
    table = Table(players=10, length="short")
    table.story.depth = 8
    assert len(table.until("claim").played()) == 10


def test_r14_only_finished_cards_count():
    table = Table(length="short")
    table.lays("q01")
    table.do("Ann", "x_card")
    table.do("Ann", "x_remove")
    assert len(table.until("claim").played()) == table.story.depth


def test_r14_the_end_card_comes_when_the_deck_runs_out():
    table = Table().until("draw")
    del table.story.pile[3:]
    assert len(table.until("claim").played()) == 3


def test_r15_the_clock_starts_with_the_first_draw_and_cuts_no_scene_short():
    table = Table(minutes=45).until("draw")
    table.wait(3600)
    table.lays("q01")
    assert table.public["candle"] == {
        "burnt": 0,
        "minutes_left": 45,
        "paused": False,
        "ending": False,
    }
    table.wait(9 * 60)
    assert table.public["candle"] == {
        "burnt": 0.2,
        "minutes_left": 36,
        "paused": False,
        "ending": False,
    }
    table.wait(3600)
    table.do("Ann", "finish")
    table.do("Ben", "draw")
    assert table.public["card"]["kind"] == "ending"


def test_r15_the_host_pauses_the_clock_and_adds_time():
    table = Table(minutes=10)
    table.lays("q01")
    table.do("Ann", "pause_clock")
    table.wait(3600)
    table.do("Ann", "resume_clock")
    table.do("Ann", "add_time")
    table.wait(60)
    assert table.public["candle"]["minutes_left"] == 14


def test_r15_the_candle_does_not_tell_the_true_depth():
    shallow, deep = Table(length="short"), Table(length="short")
    shallow.story.depth, deep.story.depth = 8, 12
    while shallow.story.finished_cards < 8:
        shallow.step()
        deep.step()
        assert shallow.public == deep.public
    assert 0.5 < deep.public["candle"]["burnt"] < 1


def test_r16_claims_go_round_from_the_one_who_drew_the_end():
    table = Table()
    table.lays("q01")
    table.do("Ann", "finish")
    table.do("Ann", "call_end")
    table.do("Ben", "draw")
    for seat in ["Ben", "Cas", "Dee", "Ann"]:
        assert table.public["waiting"] == [seat]
        table.do(seat, "seize" if seat == "Cas" else "decline")
    assert [seat["seizes"] for seat in table.public["seats"]] == [False, False, True, False]


def test_r17_ballots_are_secret_changeable_and_erased_once_counted():
    table = Table().claims("Ann", "Ben")
    table.votes(Cas="Ann")
    others = [table.view(seat) for seat in (None, "Ann")]
    assert not any(move.advances for move in table.moves("Cas"))
    table.votes(Cas="Ben")
    assert [table.view(seat) for seat in (None, "Ann")] == others
    table.votes(Ann="Ann", Ben="Ben", Dee="Ben")
    assert table.public["vote"]["counts"] == [{"Ann": 1, "Ben": 3}]
    assert outcome(table) == ("vote", ["Ben"])
    swapped = Table().claims("Ann", "Ben")
    swapped.votes(Ann="Ben", Ben="Ben", Cas="Ben", Dee="Ann")
    assert swapped.on_disk() == table.on_disk()


def test_r17_the_table_can_forbid_voting_for_yourself():
    assert Table().claims("Ann", "Ben").targets("Ann", "vote") == ["Ann", "Ben"]
    assert Table(self_vote=False).claims("Ann", "Ben").targets("Ann", "vote") == ["Ben"]


def test_r18_a_single_claimant_is_crowned_without_a_vote():
    assert outcome(Table().claims("Cas")) == ("unopposed", ["Cas"])


def test_r18_with_no_claimant_the_table_says_what_becomes_of_the_realm():
    table = Table().claims()
    assert (outcome(table), table.story.step) == (("empty", []), "fate")


def test_r18_a_tie_goes_to_a_run_off_with_no_votes_for_oneself():
    table = Table().claims("Ann", "Ben", "Cas")
    table.votes(Ann="Ann", Ben="Ben", Cas="Ann", Dee="Ben")
    assert table.targets("Ann", "vote") == ["Ben"]
    assert table.targets("Cas", "vote") == ["Ann", "Ben"]
    table.votes(Ann="Ben", Ben="Ann", Cas="Ann", Dee="Ann")
    assert outcome(table) == ("run_off", ["Ann"])


def test_r18_two_voters_skip_the_run_off():
    table = Table(players=2).claims("Ann", "Ben")
    table.votes(Ann="Ann", Ben="Ben")
    assert table.story.step == "settle"


@pytest.mark.parametrize(("agreed", "crowned"), [("joint_rule", 2), ("civil_war", 0), ("lots", 1)])
def test_r18_the_host_enters_what_the_table_makes_of_a_second_tie(agreed, crowned):
    table = tied_twice()
    assert "settle" not in table.kinds("Ben")
    table.do(SCREEN, "settle", outcome=agreed)
    how, winners = outcome(table)
    assert (how, len(winners)) == (agreed, crowned)
    assert set(winners) <= {"Ann", "Ben"}


def test_r18_the_lot_can_fall_on_either_of_the_tied():
    crowned = set()
    for table in map(tied_twice, range(8)):
        table.do(SCREEN, "settle", outcome="lots")
        crowned.update(table.public["result"]["winners"])
    assert crowned == {"Ann", "Ben"}


def test_r18_with_the_host_away_anyone_enters_it():
    table = tied_twice()
    table.set_away("Ann")
    table.do("Dee", "settle", outcome="joint_rule")
    assert table.public["result"]["title"] == "Long live Ann and Ben!"


def test_r19_each_gives_an_epilogue_and_the_chronicle_holds_the_story():
    table = Table()
    table.do("Ann", "describe_realm", {"kingdom": "Veyra"})
    table.lays("e01")
    table.do("Ann", "cast", target="Dee")
    table.do("Ben", "note", "Eel pie")
    table.claims("Ben")
    for seat in ["Cas", "Dee", "Ann", "Ben"]:
        assert not table.game.over
        table.do(seat, "finish")
    assert table.game.over
    told = table.chronicle()
    dinner = told["cards"][0]
    assert (dinner["holder"], dinner["cast"], dinner["notes"]) == ("Ann", ["Dee"], ["Eel pie"])
    assert (told["realm"]["kingdom"], told["result"]["winners"]) == ("Veyra", ["Ben"])
    assert [contender["seizes"] for contender in told["contenders"]] == [False, True, False, False]


def test_r17_whoever_leaves_and_joins_again_has_no_ballot_left_and_gets_no_other():
    table = Table().claims("Ann", "Ben")
    table.votes(Dee="Ben")
    table.seat([*table.players[:3], Player("Dee again", "Dee")])
    assert not table.moves("Dee again", "vote")
    assert "after the end card" in table.view("Dee again")["vote"]["note"]
    table.votes(Ann="Ann", Ben="Ben", Cas="Ann")
    assert table.public["vote"]["counts"] == [{"Ann": 2, "Ben": 1}]


def test_r17_whoever_sits_down_during_the_claims_does_not_vote():
    table = Table(players=3).until("draw")
    table.do(SCREEN, "call_end")
    table.do(table.awaited, "draw")
    table.seat([*table.players, Player("Zed", "Zed")])
    while table.story.step == "claim":
        table.do(table.awaited, "seize")
    assert table.public["waiting"] == ["Ann", "Ben", "Cas"]


def test_r17_a_ballot_stands_while_its_voter_has_only_stepped_out():
    table = Table(players=3).claims("Ann", "Ben")
    table.votes(Cas="Ben")
    table.set_away("Cas")
    table.votes(Ann="Ann", Ben="Ben")
    assert table.public["result"]["winners"] == ["Ben"]


def test_r18_every_screen_announces_a_run_off_and_the_tied_are_told_why_not_themselves():
    table = Table().claims("Ann", "Ben")
    assert table.view("Ann")["vote"]["note"] is None
    table.votes(Ann="Ann", Ben="Ben", Cas="Ann", Dee="Ben")
    table.votes(Cas="Ann")
    assert all("run-off" in table.view(seat)["headline"] for seat in (None, *table.seats))
    assert "nobody votes for themselves" in table.view("Ann")["vote"]["note"]
    assert table.view("Dee")["vote"]["note"] is None


@pytest.mark.parametrize("hand", [1, 3])
def test_r5_a_short_game_always_has_an_encounter_and_a_coup(hand):
    for seed in range(12):
        table = Table(players=2, seed=seed, length="short", hand=hand).until("draw")
        table.story.depth = 8
        table.story.pile.sort(key=lambda card: card.kind != "question")
        while table.until("draw").story.phase == "play":
            table.do(table.awaited, "draw")
            if table.story.step != "choose":
                break
            # These readers play a question whenever they may.
            offered = sorted(move.about["card"] for move in table.moves(table.awaited, "lay"))
            table.do(table.awaited, "lay", card=offered[-1])
        kinds = [card["kind"] for card in table.played()]
        assert (len(kinds), set(kinds)) == (8, {"question", "encounter", "coup"})


@pytest.mark.parametrize("kind", ["redraw", "x_card"])
@pytest.mark.parametrize("called", [False, True])
def test_r15_a_card_swapped_after_time_is_up_brings_the_end_card(called, kind):
    table = Table(minutes=1)
    reader = table.draws("q01")
    if called:
        table.do(SCREEN, "call_end")
    else:
        table.wait(61)
    assert (table.public["candle"]["ending"], table.public["candle"]["minutes_left"]) == (True, 0)
    table.do(reader, kind)
    assert table.public["card"]["kind"] == "ending"
