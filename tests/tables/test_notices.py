"""When a table sees the organiser's notice, and when it no longer does."""

import time
from unittest.mock import patch

import pytest

from companion.tables.notices import read_notice


def announce(evening, **notice):
    return evening.hub.announce(read_notice(notice))


def seen(evening):
    notice = evening.look()["notice"]
    return notice and notice["text"]


def test_a_notice_shows_for_two_minutes_and_then_never_again(evening):
    ann = evening.join("Ann")
    assert announce(evening, text="Pizza") == (1, 0)
    evening.wait(119)
    assert seen(evening) == "Pizza"
    evening.wait(2)
    assert seen(evening) is None
    ann.disconnect()
    assert seen(evening) is None


@pytest.mark.parametrize("in_memory", [True, False])
def test_a_sleeping_table_sees_it_on_waking_with_the_minutes_that_are_left(evening, in_memory):
    ann = evening.join("Ann")
    ann.disconnect()
    if not in_memory:
        evening.put_away()
    assert announce(evening, minutes=10) == (1, 1)
    evening.wait(4 * 60 + 5)
    ann.connect()
    evening.wait(119)
    assert seen(evening) == "6 minutes left."
    evening.wait(2)
    assert seen(evening) is None


def test_a_phone_that_only_looked_connected_has_not_seen_it(evening):
    ann = evening.join("Ann")
    announce(evening, text="Pizza")
    evening.wait(10)
    ann.disconnect()
    evening.wait(5 * 60)
    assert seen(evening) == "Pizza"


@pytest.mark.parametrize(("notice", "minutes"), [({"minutes": 5}, 5), ({"text": "Pizza"}, 30)])
def test_a_notice_waits_only_while_it_can_be_true(evening, notice, minutes):
    announce(evening, **notice)
    evening.wait(minutes * 60 - 20)
    assert seen(evening)
    evening.wait(21)
    assert seen(evening) is None


def test_a_notice_does_not_outlast_a_night_with_the_laptop_shut(evening):
    announce(evening, text="Pizza")
    with patch("time.time", return_value=time.time() + 8 * 3600):
        assert seen(evening) is None


@pytest.mark.parametrize("awake", [True, False])
def test_a_notice_does_not_come_back_after_a_restart(evening, awake):
    ann = evening.join("Ann")
    if not awake:
        ann.disconnect()
    announce(evening, minutes=10)
    evening.restart()
    assert seen(evening) is None
