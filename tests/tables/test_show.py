"""The hub's part in the show: TVs, the teach, and requests to the herald."""

import json

import pytest

from companion.refusal import Refusal
from companion.tables.client import Client
from companion.tables.show import TEACH_WAIT_SECONDS, read_report
from companion.tables.tokens import digest


def report(device, **flags):
    device.evening.table.hear_tv(device.client, read_report(flags))


@pytest.fixture
def tv(evening):
    report(evening.maker.connect())
    return evening.maker


@pytest.fixture
def phones(evening):
    return [evening.join(name) for name in ("Ann", "Bea", "Cy")]


def test_a_table_with_no_tv_is_offered_nothing(evening, phones):
    evening.maker.connect()
    assert "show" not in phones[0].view
    assert not phones[0].moves("teach")


def test_only_a_host_starts_and_skips_the_teach(tv, phones):
    host, guest, _ = phones
    assert not guest.moves("teach")
    host.play("teach")
    assert guest.view["show"]["teaching"]
    assert not guest.moves("skip_teach")
    tv.play("skip_teach")
    assert not guest.view["show"]["teaching"]


@pytest.mark.parametrize("kind", ["start", "set_mode"])
def test_the_teach_ends_when_the_table_moves_on(tv, phones, kind):
    tv.play("teach")
    phones[0].play(kind)
    assert not tv.view["show"]["teaching"]


def test_the_tv_ends_the_teach_when_it_has_given_it(tv):
    tv.play("teach")
    report(tv, staging=True)
    report(tv, teaching=True)
    assert tv.view["show"]["teaching"]
    report(tv)
    assert not tv.view["show"]["teaching"]


@pytest.mark.parametrize("still_teaching", [True, False])
def test_the_teach_waits_for_a_tv_that_is_cut_off_briefly(evening, tv, phones, still_teaching):
    tv.play("teach")
    report(tv, teaching=True)
    tv.disconnect()
    evening.wait(5)
    assert tv.connect().view["show"]["teaching"]
    report(tv, teaching=still_teaching)
    evening.wait(TEACH_WAIT_SECONDS)
    assert phones[0].view["show"]["teaching"] == still_teaching


def test_phones_are_told_when_the_tv_goes_and_its_teach_does_not_resume(evening, tv, phones):
    sent = []
    phone = Client(digest(phones[0].token), lambda _, body: sent.append(body), lambda: None)
    evening.table.admit(phone)
    tv.play("teach")
    tv.disconnect()
    evening.wait(TEACH_WAIT_SECONDS + 1)
    view = json.loads(sent[-1])
    assert "show" not in view
    assert not {"teach", "skip_teach"} & {move["kind"] for move in view["moves"]}
    report(tv.connect())
    assert not tv.view["show"]["teaching"]


def test_a_table_remembers_which_games_it_knows(evening, tv, phones):
    assert not tv.view["show"]["familiar"]
    tv.play("start")
    tv.play("abandon")
    evening.restart()
    report(tv.connect())
    assert tv.view["show"]["familiar"]
    tv.play("set_mode")
    assert not tv.view["show"]["familiar"]


def test_a_reading_needs_a_voice_and_does_not_tell_who_asked(evening, tv, phones):
    tv.play("start")
    assert not phones[1].moves("read_aloud")
    report(tv, herald=True)
    before = [phone.view for phone in phones]
    phones[1].play("read_aloud")
    for phone, view in zip(phones, before, strict=True):
        assert phone.view == {**view, "show": {**view["show"], "readings": 1}}
    assert "read_aloud" not in {move["kind"] for move in evening.look()["moves"]}


@pytest.mark.parametrize("body", [None, {"staging": 1}, {"volume": True}])
def test_a_bad_report_is_refused(body):
    with pytest.raises(Refusal):
        read_report(body)
