"""Real worker processes: their queue, their limits and their deaths."""

import multiprocessing
import os
import signal
import sys
from functools import partial

import gevent
import pytest

from companion.refusal import Refusal
from companion.workers import pool
from companion.workers.child import JobError
from tests.support.hub import PATIENCE
from tests.workers import jobs
from tests.workers.waiting import wait_until


def refusal_of(run, *arguments):
    with pytest.raises(Refusal) as raised:
        run(*arguments)
    return raised.value


def test_a_job_runs_elsewhere_and_its_refusal_or_error_comes_back(workers):
    worker = workers.run("A", os.getpid)
    assert worker != os.getpid()
    body = refusal_of(workers.run, "A", jobs.refuse).body()
    assert body == refusal_of(jobs.refuse).body()
    with pytest.raises(JobError, match="ZeroDivisionError"):
        workers.run("A", partial(divmod, 1, 0))
    assert workers.run("A", os.getpid) == worker


def test_resting_ends_every_process_but_not_one_that_has_a_job(workers):
    job = gevent.spawn(workers.run, "A", os.getpid)
    gevent.sleep(0)
    workers.rest()
    worker = job.get()
    assert workers.run("A", os.getpid) == worker
    workers.rest()
    assert workers.run("A", os.getpid) != worker


def test_a_worker_has_a_low_priority(workers):
    below_normal = 0x4000
    low = below_normal if sys.platform == "win32" else min(jobs.priority() + 10, 19)
    assert workers.run("A", jobs.priority) == low


def test_a_worker_ignores_ctrl_c(workers):
    worker = workers.run("A", os.getpid)
    os.kill(worker, signal.SIGINT)
    assert workers.run("A", os.getpid) == worker


def test_a_job_whose_worker_dies_is_tried_once_more(workers, tmp_path):
    assert workers.run("A", partial(jobs.die_once, tmp_path / "mark")) == "done"
    assert refusal_of(workers.run, "A", partial(os._exit, 1)).code == "internal"
    assert workers.run("A", os.getpid)


def test_a_job_that_takes_too_long_is_given_up(workers, tmp_path, monkeypatch):
    worker = workers.run("A", os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(pool, "QUICK_SECONDS", 0.05)
        endless = partial(jobs.wait_for, tmp_path / "never")
        assert refusal_of(workers.run, "A", endless).code == "too_slow"
    wait_until(lambda: worker not in [child.pid for child in multiprocessing.active_children()])
    assert workers.run("A", os.getpid)


def test_long_jobs_and_full_queues_shut_nobody_else_out(workers, tmp_path):
    gate = tmp_path / "gate"
    slow = partial(workers.run, job=partial(jobs.wait_for, gate), slow=True)
    owners = ["A"] * pool.JOBS_A_LANE + ["B", "C"] * 20
    held = [gevent.spawn(slow, owner) for owner in owners]
    try:
        wait_until(gate.with_suffix(".started").exists)
        assert [refusal_of(slow, owner).code for owner in "AB"] == ["busy", "busy"]
        assert workers.run("A", os.getpid)
        late = gevent.spawn(slow, "D")
    finally:
        gate.touch()
    late.get(timeout=PATIENCE)
    assert sum(job.ready() for job in held) < len(held) / 2
    gevent.joinall(held, timeout=PATIENCE, raise_error=True)


def test_an_idle_worker_retires(workers, monkeypatch):
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0)
    worker = workers.run("A", os.getpid)
    wait_until(lambda: worker not in [child.pid for child in multiprocessing.active_children()])
