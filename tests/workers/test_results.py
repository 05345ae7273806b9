"""Equal things are made once, and nothing is kept for long."""

from itertools import count

import gevent
import pytest

from companion.workers import results
from companion.workers.results import Results


@pytest.fixture
def make():
    numbers = count()

    def next_number():
        gevent.sleep(0)
        return b"%d" % next(numbers)

    return next_number


def test_callers_share_a_result_while_it_is_made_and_after(make):
    kept = Results()
    callers = [gevent.spawn(kept.shelf("A").once, "key", make) for _ in range(3)]
    assert [caller.get() for caller in callers] == [b"0"] * 3
    assert kept.shelf("A").once("key", make) == b"0"
    assert [kept.shelf("A").once("other", make), kept.shelf("B").once("key", make)] == [b"1", b"2"]


def test_forgetting_drops_what_is_kept_and_what_is_being_made(make):
    kept = Results()
    kept.shelf("A").once("done", make)
    kept.shelf("A").once("begun", lambda: kept.forget("A") or make())
    assert not kept._kept
    assert [kept.shelf("A").once(key, make) for key in ("done", "begun")] == [b"2", b"3"]


def test_a_result_that_lingers_is_kept_for_so_long_after_each_use(make):
    shelf = Results().shelf("A")
    assert shelf.once("key", make, linger=3600) == shelf.once("key", make, linger=0.001) == b"0"
    gevent.sleep(0.01)
    assert shelf.once("key", make) == b"1"


def test_a_failure_is_not_kept(make):
    shelf = Results().shelf("A")
    with pytest.raises(ZeroDivisionError):
        shelf.once("key", lambda: 1 / 0)
    assert shelf.once("key", make) == b"0"


@pytest.mark.parametrize(("limit", "value"), [("KEPT_BYTES", 1), ("KEPT_SECONDS", 0)])
def test_the_oldest_result_goes(make, monkeypatch, limit, value):
    monkeypatch.setattr(results, limit, value)
    shelf = Results().shelf("A")
    shelf.once("old", make), shelf.once("new", make)
    gevent.sleep(0.002)
    assert shelf.once("old", make) == b"2"
