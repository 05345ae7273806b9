"""Table talk, by people and by bots, and what the fallen foretell."""

import random
from collections import Counter

import pytest

from companion.game import Player, Viewer
from companion.refusal import Refusal
from companion.strategy.bots import table_talk
from companion.strategy.content import remarks
from companion.strategy.session.conversation import Conversation
from companion.strategy.session.hearsay import REMARKS_A_ROUND
from tests.strategy.table import AMBUSH, RAPIER, TALK, WINE, WIVES, Deal, Table, as_sent


def said(table):
    return [event["text"] for event in table.events("talk")]


def claims(talk):
    return [(claim["seat"], claim["identity"]["key"], claim["lied"]) for claim in talk["claims"]]


def truces(table):
    return [
        (each["seat"], each["target"], each["agreed"]) for each in table.public["talk"]["truces"]
    ]


def agree(proposer, other):
    proposer.says("offer_truce", other.seat)
    other.does("accept_truce", on=proposer)


def test_anyone_speaks_out_of_turn_and_no_remark_advances_the_game():
    ann, bea, cat = table = Table()
    bea.says("claim", "parr")
    cat.says("accuse", {"target": bea.seat, "identity": "aragon"})
    table.henry.says("offer_truce", cat.seat)
    assert said(table)[:2] == [
        "Bea declares: “I am Catherine Parr, last in line and no threat.”",
        "Cat points at Bea: “You are Catherine of Aragon. You pray in Spanish!”",
    ]
    assert table.public["log"] == table.events()
    assert len({event["id"] for event in table.public["log"]}) == 3
    assert table.awaited is ann
    assert cat.moves("accept_truce")
    assert not any(move.advances for each in table for move in each.moves(*TALK))


def test_a_claim_is_judged_only_once_she_is_face_up_and_a_later_truth_does_not_undo_a_lie():
    ann, bea, cat = table = Table()
    ann.says("claim", "aragon")
    bea.says("claim", "parr")
    bea.says("claim", "boleyn")
    cat.says("claim", "howard")
    hidden = [("Ann", "aragon", None), ("Bea", "boleyn", None), ("Cat", "howard", None)]
    assert claims(table.public["talk"]) == claims(bea.view["talk"]) == hidden
    ann.kills(bea)
    assert claims(table.public["talk"]) == [
        ("Ann", "aragon", False),
        ("Bea", "parr", True),
        ("Cat", "howard", None),
    ]
    assert not ann.moves("claim")


def test_the_replay_has_each_claim_from_the_step_at_which_it_was_made():
    ann, bea, _cat = table = Table(replay=True)
    ann.plays(RAPIER)
    bea.says("claim", "parr")
    ann.kills(table.henry)
    steps = [as_sent(table.game.replay(still)) for still in table.game.stills(table.journal)[:3]]
    assert [claims(step["talk"]) for step in steps] == [[], *[[("Bea", "parr", True)]] * 2]
    assert [event["text"] for event in steps[1]["log"]] == said(table)


@pytest.mark.parametrize(
    ("kind", "value", "cause"),
    [
        ("claim", "henry", "identity"),
        ("claim", "mary_boleyn", "identity"),
        ("claim", ["parr"], "identity"),
        ("accuse", "Bea", "target"),
        ("accuse", {"target": "Bea"}, "identity"),
        ("accuse", {"target": "Ann", "identity": "parr"}, "another living courtier"),
        ("accuse", {"target": "Hal", "identity": "parr"}, "another living courtier"),
        ("offer_truce", "left-guard", "another living player"),
        ("offer_truce", None, "another living player"),
    ],
)
def test_a_remark_that_makes_no_sense_is_refused_with_its_cause(kind, value, cause):
    ann, _bea, _cat = table = Table()
    before = table.game.dump()
    with pytest.raises(Refusal, match=cause):
        ann.says(kind, value)
    assert table.game.dump() == before


def test_a_player_has_a_few_remarks_a_round_but_can_always_answer():
    ann, bea, _cat = table = Table()
    ann.plays(RAPIER)
    log = table.public["log"]
    for name in WIVES[:REMARKS_A_ROUND]:
        bea.says("claim", name)
    assert (bea.moves(*TALK), bea.view["voice"]["left"]) == ([], 0)
    assert table.public["log"][: len(log)] == log
    agree(ann, bea)
    bea.does("break_truce", on=ann)
    assert not bea.moves(*TALK)
    table.turn_of(ann)
    assert bea.view["voice"]["left"] == REMARKS_A_ROUND


def test_an_undo_survives_talk_and_unsays_nothing():
    ann, bea, _cat = table = Table(undo=True)
    agree(ann, bea)
    ann.plays(WINE, on=bea)
    bea.says("claim", "parr")
    ann.does("undo")
    table.end_turn()
    assert bea.doses == 0
    assert claims(table.public["talk"]) == [("Bea", "parr", None)]
    assert said(table)[-1].startswith("Bea declares")
    assert truces(table) == [("Ann", "Bea", True)]


def test_a_truce_binds_nobody_and_the_table_hears_who_broke_it():
    ann, bea, _cat = table = Table()
    agree(bea, ann)
    ann.plays(AMBUSH, on=bea)
    table.end_turn()
    assert bea.lost == 1
    assert (said(table)[-1], truces(table)) == ("Ann has struck Bea, despite their truce.", [])


def test_an_offer_can_be_refused_lapses_after_the_next_round_and_ends_with_a_fall():
    ann, bea, cat = table = Table()
    ann.says("offer_truce", bea.seat)
    assert not ann.moves("accept_truce")
    bea.does("refuse_truce", on=ann)
    ann.says("offer_truce", cat.seat)
    agree(bea, cat)
    table.turn_of(ann)
    assert truces(table) == [("Ann", "Cat", False), ("Bea", "Cat", True)]
    table.turn_of(ann).kills(bea)
    assert (truces(table), cat.moves("accept_truce", "break_truce")) == ([], [])


def test_a_bot_answers_a_truce_at_once_and_keeps_its_pace():
    answers = set()
    for seed in range(12):
        table = Deal(3, seed, people=[Player("Ann", "Ann")], henry="bot", pace=2)
        ann, bot, _other = table
        table.end_turn()
        due, table.now = table.game.due(), 1.5
        ann.says("offer_truce", bot.seat)
        assert table.game.due() == due == 2
        assert table.events("talk")[-1]["who"] == bot.seat
        answers.add(tuple(truces(table)))
    assert answers == {(), (("Ann", "bot-1", True),)}


def bots_play(seed):
    table = Deal(4, seed, people=[], henry="bot", pace=0, bots="random")
    lines = []
    while not table.game.over and table.board.round <= 3:
        table.game.tick()
        lines += [line for line in table.game.session.log if line not in lines]
    return [line.event for line in lines]


def test_bots_talk_now_and_then_and_play_the_same_as_if_they_did_not(monkeypatch):
    games = [bots_play(seed) for seed in range(6)]
    spoken = [[event for event in game if remarks.is_remark(event)] for game in games]
    assert {remarks.CLAIM.key, remarks.ACCUSE.key} <= {e.kind for game in spoken for e in game}
    assert max(len(game) for game in spoken) <= 12
    monkeypatch.setattr(Conversation, "follow", lambda _self, _lines: None)
    assert bots_play(0) == [event for event in games[0] if not remarks.is_remark(event)]


def test_a_bot_makes_any_claim_from_any_identity_and_speaks_as_often_from_each():
    table = Table(2)
    bot, silences = table.courtiers[0], set()
    for identity in WIVES:
        bot.secrets.identity = identity
        seen = table.state.observe(bot.place)
        made = [table_talk.on_own_turn(seen, {}, (), random.Random(n)) for n in range(600)]
        names = Counter(remark.name for remark in made if remark)
        assert set(names) == set(WIVES)
        assert names[identity] < names.total() / 2
        silences.add(tuple(remark is None for remark in made))
    assert len(silences) == 1


def test_a_bot_puts_no_words_in_the_mouth_of_someone_who_is_away():
    ann, bea, _cat = table = Table(pace=0)
    table.set_away(bea)
    for name in WIVES[:REMARKS_A_ROUND]:
        ann.says("accuse", {"target": bea.seat, "identity": name})
    assert {event["who"] for event in table.events("talk")} == {ann.seat}


def test_the_fallen_cry_out_and_foretell_and_the_end_says_who_foresaw_it():
    ann, bea, cat, dot = table = Table(4)
    assert not bea.moves("predict", "cry")
    ann.kills(bea)
    ann.kills(cat)
    assert {move.kind for move in bea.moves(*TALK)} == {"cry", "predict"}
    assert {move.about["target"] for move in bea.moves("predict")} == {"Hal", "Ann", "Dot"}
    bea.does("cry", item="avenge")
    assert said(table) == ["Bea cries from the grave: “Will nobody avenge me?”"]
    bea.does("predict", on=table.henry)
    cat.does("predict", on=dot)
    table.turn_of(ann)
    cat.does("predict", on=ann)
    assert cat.view["voice"]["prediction"] == "Ann"
    ann.kills(table.henry)
    told = ["Cat foresaw it in round 2.", "Bea had backed Henry."]
    assert [each["text"] for each in table.public["predictions"]] == told
    sections = table.game.chronicle(Viewer(), table.journal).sections
    assert told in [as_sent(section.entries[0].notes) for section in sections]
    assert not bea.moves(*TALK)


def test_the_phrasebook_has_every_name_that_the_options_allow_whoever_was_dealt():
    books = [as_sent(Deal(2, seed, favourites=1).game.phrasebook()) for seed in range(2)]
    names = {name["key"]: name for name in books[0]["names"]}
    assert books[0] == books[1]
    assert (list(names)[:6], len(names)) == (WIVES, 11)
    assert names["mary_boleyn"]["claim"] == "I am no wife of his. I am Mary Boleyn."
