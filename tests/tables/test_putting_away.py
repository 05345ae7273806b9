"""A table that nobody is at is put away, and wakes as if it had stayed."""

import gc
import json
import random
import re
import weakref
from io import BytesIO
from itertools import count
from unittest.mock import patch

import pytest

from companion.refusal import Refusal
from companion.strategy.session.thinking import THINKING_SECONDS
from companion.tables import cupboard, joining
from companion.tables.client import Client
from companion.tables.notices import read_notice
from companion.tables.tokens import digest
from companion.workers.errands import Errands
from tests.tables.evening import OPTIONS, Device, Evening

SWEEP_SECONDS = 5


@pytest.fixture
def timed(monkeypatch):
    monkeypatch.setitem(OPTIONS, "story", {"total_minutes": 60})


def leave(evening):
    for device in evening.devices:
        if device.client:
            device.disconnect()


def stay_away(evening, seconds):
    """The hub looks for unused tables meanwhile."""
    for _sweep in range(seconds // SWEEP_SECONDS):
        evening.wait(SWEEP_SECONDS)
        evening.hub.put_away_unused()


def minutes_left(evening):
    return evening.look()["candle"]["minutes_left"]


def a_night(folder, mode, seed, *, tidy):
    """Random moves, requests and breaks, between which everyone leaves. Return all that is seen."""
    folder.mkdir()
    rng, seen, wakings = random.Random(seed), [], 0
    ids = count()
    with (
        Evening(folder, mode, seed=str(seed)) as evening,
        patch("companion.tables.seating.new_id", lambda: f"seat{next(ids)}"),
    ):
        phones = [evening.join(name) for name in ("Ann", "Bea", "Cat")]
        phones[1].add_guest("Gus")
        phones[0].play("start")
        for _step in range(40):
            moves = [(phone, move) for phone in phones for move in phone.view["moves"]]
            odd = ("x_card", "take_break", "take_host", "pause_clock", "resume_clock", "undo")
            kinds = odd if rng.random() < 0.3 else ()
            if fit := [
                (p, m) for p, m in moves if m["kind"] in kinds or (not kinds and m["advances"])
            ]:
                phone, move = rng.choice(fit)
                phone.send(move)
            if rng.random() < 0.4:
                leave(evening)
                for _while in range(3):
                    evening.wait(rng.choice([1.3, 7.1, 31.7, 97.3]))
                    if tidy:
                        evening.put_away()
                wakings += evening.hub.at_rest
                (row,) = evening.hub.overview()
                seen.append([row["minutes_left"], len(row["petitions"])])
                for phone in phones:
                    phone.connect()
            evening.wait()
            seen += [evening.table.countdown(), *(comparable(phone.view) for phone in phones)]
    return seen, wakings


def comparable(view):
    """Without what is random: the ids of moves, pins, coats of arms and the code."""
    text = json.dumps(view | {"moves": [move | {"id": ""} for move in view["moves"]]})
    return json.loads(re.sub(r'"(pin|arms|code)": "?\w+"?', '"random": 0', text))


@pytest.mark.parametrize(("mode", "seed"), [("story", 1), ("story", 2), ("henry", 3)])
def test_a_game_is_the_same_whether_or_not_it_is_put_away(tmp_path, timed, monkeypatch, mode, seed):
    # Bots do stop at a table that is put away, so at this one they never keep anyone waiting.
    monkeypatch.setitem(OPTIONS, "henry", {"bots": "easy", "pace": 0, "wives": 4})
    stayed, _none = a_night(tmp_path / "stayed", mode, seed, tidy=False)
    woken, wakings = a_night(tmp_path / "woken", mode, seed, tidy=True)
    assert wakings >= 5
    for expected, got in zip(stayed, woken, strict=True):
        assert got == expected


def test_a_table_goes_only_once_nobody_has_used_it_for_a_while(evening):
    evening.join("Ann")
    stay_away(evening, 60)
    leave(evening)
    for _request in range(6):
        stay_away(evening, 10)
        assert not evening.hub.at_rest
        evening.hub.table(evening.code)
    stay_away(evening, 15)
    assert evening.hub.at_rest
    assert not evening.timers


@pytest.mark.parametrize("mode", ["story", "henry"])
def test_it_is_freed_without_a_search_for_cycles(tmp_path, mode):
    with Evening(tmp_path, mode) as evening:
        evening.begin("Ann", "Bea", "Cat")
        leave(evening)
        parts = [weakref.ref(part) for part in (evening.table, evening.table.session.game)]
        gc.disable()
        evening.callback(gc.enable)
        assert evening.put_away()
        assert [part() for part in parts] == [None, None]


def test_the_candle_burns_while_the_hub_runs_and_not_while_it_is_off(timed, evening):
    evening.begin("Ann", "Bea", "Cat")
    leave(evening)
    stay_away(evening, 10 * 60 + 10)
    assert [row["minutes_left"] for row in evening.hub.overview()] == [50]
    assert evening.hub.at_rest
    evening.now += 3600
    evening.restart()
    assert minutes_left(evening) == 50
    evening.wait(60)
    assert minutes_left(evening) == 49


def test_a_refused_change_does_not_turn_back_the_candle_of_a_table_that_woke(timed, evening):
    evening.begin("Ann", "Bea", "Cat")
    leave(evening)
    stay_away(evening, 10 * 60 + 10)
    with pytest.raises(Refusal):
        joining.take_seat(evening.table, "Ann", None)
    assert minutes_left(evening) == 50


def test_it_stays_for_an_x_card_so_that_the_tapper_can_still_keep_the_card(evening):
    ann, _bea, _cat = evening.begin("Ann", "Bea", "Cat")
    ann.play("x_card")
    leave(evening)
    assert not evening.put_away()
    ann.connect().play("x_keep")
    assert evening.table.countdown() is None


def test_a_request_expires_in_the_hall_and_still_counts_against_its_address(evening):
    ann, thief = evening.join("Ann"), Device(evening)
    for _try in range(4):
        request = thief.ask(ann.seat)
        joining.withdraw(evening.table, ann.seat, digest(request.token))
    thief.ask(ann.seat)
    leave(evening)
    stay_away(evening, 200)
    assert evening.hub.at_rest
    assert [row["petitions"] for row in evening.hub.overview()] == [[]]
    with pytest.raises(Refusal, match="Too many requests"):
        thief.ask(ann.seat)


def test_a_notice_that_was_seen_ends_while_the_table_is_away(evening):
    evening.join("Ann")
    evening.hub.announce(read_notice({"text": "Pizza"}))
    evening.wait(30)
    leave(evening)
    stay_away(evening, 100)
    assert evening.hub.at_rest
    assert evening.look()["notice"] is None


def test_the_last_taps_are_still_known(evening):
    taken = []
    for _sending in range(2):
        evening.table.taps.once("unanswered", lambda: taken.append("an X-card"))
        assert evening.put_away()
    assert len(taken) == 1


def test_a_member_of_the_audience_keeps_it_awake(evening):
    token = joining.join_audience(evening.table, "Mo", None)
    with patch("gevent.spawn"):
        evening.restart()
        evening.table.admit(Client(digest(token), lambda *_: None, lambda: None))
    assert not evening.put_away()


@pytest.mark.parametrize(("bots", "first_move"), [("normal", 0), ("hard", THINKING_SECONDS)])
def test_bots_wait_and_then_go_on_at_their_pace(tmp_path, monkeypatch, bots, first_move):
    patience = []
    monkeypatch.setattr(Errands, "send", lambda _self, _errand, seconds: patience.append(seconds))
    monkeypatch.setitem(OPTIONS, "henry", {"bots": bots, "pace": 2, "wives": 4, "guide": False})
    with Evening(tmp_path, "henry") as evening:
        (ann,) = evening.begin("Ann")
        ann.play("step_out")
        before = evening.look()["log"]
        leave(evening)
        assert evening.put_away()
        evening.wait(600)
        assert evening.look()["log"] == before
        moments = []
        while evening.ring(605):
            moments.append(evening.now - 600)
        assert moments == pytest.approx([first_move + 2 * n for n in range(3)], abs=0.001)
        assert evening.look()["log"] != before
        assert all(seconds > 0 for seconds in patience)


def test_only_so_many_unused_tables_are_held_and_none_that_is_in_use_goes(evening, monkeypatch):
    monkeypatch.setattr(cupboard, "UNUSED_TABLES", 3)
    evening.join("Ann")
    hub, attended = evening.hub, evening.table
    held, _token = hub.create("story", {})
    with hub.holding(held):
        made = [weakref.ref(hub.create("story", {})[0]) for _table in range(6)]
    assert [bool(table()) for table in made] == [False] * 3 + [True] * 3
    assert (evening.table, hub.table(held.record.code)) == (attended, held)


def test_a_request_keeps_its_table_while_its_body_is_on_the_way(evening):
    gone = []

    class SlowBody(BytesIO):
        def readinto(self, buffer):
            gone.append(evening.put_away())
            return super().readinto(buffer)

    answer = evening.http().post(
        f"/api/tables/{evening.code}/seats",
        input_stream=SlowBody(b'{"name": "Ann"}'),
        content_type="application/json",
    )
    assert (answer.status_code, set(gone)) == (201, {False})
    assert evening.put_away()


def test_a_table_that_was_put_away_cannot_save_over_the_one_that_woke(evening):
    stale = evening.table
    assert evening.put_away()
    evening.join("Ann")
    with pytest.raises(Refusal):
        joining.take_seat(stale, "Bea", None)
    evening.restart()
    assert [person["name"] for person in evening.look()["people"]] == ["Ann"]


def test_a_table_that_is_deleted_while_away_leaves_nothing_behind(timed, evening):
    evening.begin("Ann", "Bea", "Cat")
    leave(evening)
    stay_away(evening, 30)
    assert evening.store.clock(evening.code) == pytest.approx(30)
    evening.hub.delete([evening.code])
    stay_away(evening, 10)
    assert not evening.store.clock(evening.code)
    with pytest.raises(Refusal, match="No table"):
        evening.hub.table(evening.code)
