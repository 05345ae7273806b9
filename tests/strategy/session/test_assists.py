"""Hints, undo, the guide and the replay."""

import pytest

from companion.game import Player, Viewer
from companion.refusal import Refusal
from companion.strategy.core.events import Event
from companion.strategy.session.journal import Line, write_page
from tests.strategy.games import pick
from tests.strategy.table import (
    AMBUSH,
    ASSASSIN,
    BANQUET,
    FAVOUR,
    GUARD,
    GUNPOWDER,
    MODE,
    PICKPOCKET,
    RAPIER,
    RECORD,
    RELIC,
    WINE,
    Deal,
    Table,
    as_sent,
    keys,
)

GUIDED = next(preset.options for preset in MODE.presets if preset.key == "guided")


def test_a_hint_names_a_listed_move_and_says_why_to_its_asker_alone():
    ann, _bea = table = Table(["aragon", "parr"], bodyguards=False, hints=True)
    ann.has(hand=[ASSASSIN])
    others = table.seen_by_all_but(ann)
    assert ann.view["hint"] is None
    ann.does("hint")
    assert ann.view["hint"]["label"] == "Play Hired Assassin on Henry"
    assert ann.view["hint"]["text"] == "If Henry died now, the chance that you would win is 100%."
    assert table.seen_by_all_but(ann) == others
    ann.plays(ASSASSIN, on=table.henry)
    assert ann.view["hint"] is None


def test_the_table_can_switch_each_help_off():
    ann, bea = table = Table(2, hints=False, notebook=False, undo=False, replay=False)
    ann.plays(RAPIER)
    assert not ann.moves("hint") + ann.moves("undo")
    assert ann.view["notebook"] is None
    ann.kills(table.henry)
    with pytest.raises(Refusal, match="no replay"):
        table.game.stills(table.journal)
    assert not any("frame" in page for page in table.journal)
    assert bea.view["lesson"] is None


def test_undo_takes_back_the_last_move_once_and_says_so():
    ann, bea, _cat = table = Table(undo=True)
    ann.plays(RAPIER)
    ann.plays(WINE, on=bea)
    assert not bea.moves("undo")
    ann.does("undo")
    assert (ann.hand, ann.front, bea.doses) == ([WINE], [RAPIER], 0)
    assert ann.can(WINE)
    assert not ann.moves("undo")
    assert table.events()[-1]["text"] == "Ann takes a move back."


@pytest.mark.parametrize("victim", ["a guard", "a wife"])
def test_a_killing_blow_that_was_undone_is_in_neither_the_chronicle_nor_the_replay(victim):
    ann, bea, *_others = table = Table(4, undo=True, replay=True)
    if victim == "a wife":
        target = bea.has(face="boleyn", health=1)
    else:
        target = table.guards[0].has(protection=0, health=1)
    ann.has(face="aragon").plays(AMBUSH, on=target)
    assert not target.alive
    # A page that tells of no new event of the game may come between a move and its undo.
    aside = Line(table.game.session.public_events, Event(bea.place, "clue", 1, None, None, (), 0))
    table.journal.append(write_page(table.state, [aside]))
    ann.does("undo")
    ann.kills(table.henry)

    facts = table.game.chronicle(Viewer(), table.journal).facts
    assert [fall["seat"] for fall in facts["falls"]] == [table.henry.seat]
    assert [event["target"] for event in table.events("fall")] == [table.henry.seat]
    assert table.events("learn", seat=bea.seat)
    steps = [table.game.replay(still) for still in table.game.stills(table.journal)]
    first = steps[0]
    figures = [figure for step in steps for figure in (*step["seats"], *step["guards"])]
    assert {figure["seat"] for figure in figures if not figure["alive"]} == {table.henry.seat}
    assert first["next_fall"] == len(steps) - 1


def test_an_attack_can_be_undone_until_it_is_answered():
    ann, bea, _cat = Table(poker_face=True, undo=True)
    bea.has(hand=[GUARD])
    ann.plays(AMBUSH, on=bea)
    assert ann.moves("undo")
    bea.does("block")
    assert not ann.moves("undo") + bea.moves("undo")


@pytest.mark.parametrize(
    ("card", "aimed", "hers"),
    [
        (FAVOUR, False, {}),
        (BANQUET, False, {}),
        (RECORD, True, {}),
        (PICKPOCKET, True, {"hand": [WINE]}),
        (GUNPOWDER, False, {"hand": [WINE]}),
        (AMBUSH, True, {"hand": [WINE]}),
        (AMBUSH, True, {"hand": [GUARD]}),
        (AMBUSH, True, {"front": [RELIC]}),
        (AMBUSH, True, {"health": 1}),
    ],
)
def test_a_move_that_revealed_something_or_used_chance_cannot_be_undone(card, aimed, hers):
    ann, bea, _cat = Table(undo=True)
    bea.has(**hers)
    ann.plays(card, on=bea if aimed else None)
    assert not ann.moves("undo")


@pytest.mark.parametrize("seed", range(3))
def test_the_guide_holds_the_bots_at_first_and_its_hints_play_a_whole_game(seed):
    table = Deal(seed=seed, people=[Player("Ann", "Ann")], henry="bot", **GUIDED)
    ann, taught = table.courtiers[0], []
    while not table.game.over:
        if lesson := ann.view["lesson"]:
            taught.append(lesson["key"])
            ann.does("understood")
        elif hint := ann.view["hint"]:
            assert hint["text"].endswith(".")
            (move,) = [m for m in ann.moves(hint["kind"]) if hint.items() >= m.about.items()]
            table.change(move.perform)
        else:
            table.tick()
    assert taught[:3] == ["crown", "identity", "turn"]
    assert len(taught) == len(set(taught))


def test_the_guide_explains_poison_protection_authority_and_fortune_as_they_come_up():
    ann, bea, _cat = table = Table(guide=True)

    def lessons():
        read = set()
        while lesson := ann.view["lesson"]:
            read.add(lesson["key"])
            ann.does("understood")
        return read

    assert not lessons() & {"poison", "protection", "authority", "fortune"}
    ann.plays(WINE, on=bea)
    assert lessons() == {"poison"}
    ann.plays(AMBUSH, on=table.guards[0])
    assert lessons() == {"protection"}
    ann.plays(RELIC)
    assert lessons() == {"fortune"}
    table.turn_of(table.henry)
    assert lessons() == {"authority"}


def test_a_game_without_the_guide_has_a_primer_that_tells_no_courtier_from_another():
    cast = ["aragon", "parr", ("mary_boleyn", 1.5)]
    ann, *others = table = Table(cast, favourites=1, hints=True)
    primer = ann.view["role"]["primer"]
    assert all(other.view["role"]["primer"] == primer for other in others)
    assert "“Hint”" in primer[-1]
    assert "Authority" in table.henry.view["role"]["primer"][-1]
    assert "“Hint”" not in Table(hints=False).courtiers[0].view["role"]["primer"][-1]
    assert Table(guide=True).courtiers[0].view["role"]["primer"] == []


def test_the_chronicle_tells_who_fell_to_whom_and_how():
    ann, bea, cat, dot, eve, flo = table = Table(6)
    ann.plays(WINE, on=bea.has(health=1))
    ann.kills(dot)
    table.turn_of(cat).plays(AMBUSH, on=eve.has(health=1))
    cat.plays("sickness")
    table.fortune("daggers")
    flo.has(health=1)
    table.end_turn()
    table.turn_of(ann).has(health=1).plays(AMBUSH, on=table.guards[0])
    chronicle = table.game.chronicle(Viewer(), table.journal)
    assert [fall["text"] for fall in as_sent(chronicle.facts["falls"])] == [
        "Dot fell in round 1, in a duel with Ann.",
        "Bea fell in round 1, poisoned by Ann.",
        "Eve fell in round 1, when Cat used Ambush.",
        "Flo fell in round 1, to the Sweating Sickness.",
        "Ann fell in round 2, when Left Guard hit back.",
    ]
    assert sum(len(entry.notes) for entry in chronicle.sections[0].entries) == 5


def test_bots_wait_until_the_opening_lessons_are_read():
    table = Deal(people=[Player("Hal", "Hal")], guide=True)
    assert (table.game.due(), table.public["waiting"]) == (None, ["Hal"])
    assert [move.kind for move in table.henry.moves() if move.advances] == ["understood"]
    table.henry.does("understood")
    assert table.game.due() is not None


def test_the_replay_shows_every_secret_at_every_step_once_the_game_is_over():
    table = Deal(quick=True, replay=True)
    with pytest.raises(Refusal, match="not over"):
        table.game.stills(table.journal)
    hands = {0: {player.seat: player.hand for player in table.players}}
    while not table.game.over:
        table.change(pick(table).perform)
        hands[len(table.journal) - 1] = {p.seat: sorted(p.secrets.hand) for p in table.players}
    ending = as_sent(table.game.view(Viewer()))
    steps = [as_sent(table.game.replay(still)) for still in table.game.stills(table.journal)]
    for step, held in hands.items():
        assert {seat: keys(steps[step]["hands"][seat]) for seat in held} == held
    assert all(seat["identity"] for seat in steps[0]["seats"])
    assert steps[0]["log"][-1]["text"] == "Ann draws 2 cards."
    told = [event for step in steps for event in step["log"] if event["private"]]
    assert told
    assert all(" is told: " in event["text"] and event["cue"] != "cards" for event in told)
    alive = [sum(seat["alive"] for seat in step["seats"]) for step in steps]
    falls = [step for step in range(1, len(steps)) if alive[step] < alive[step - 1]]
    assert [steps[step]["next_fall"] for step in (0, *falls)] == [*falls, None]
    assert steps[-1]["seats"] == ending["seats"]
    assert as_sent(table.game.view(Viewer())) == ending
