"""What a hub hands to its workers, and how they live and die with it."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path

import pypdfium2
import pytest

from tests.support.clients import http, refusal
from tests.support.hub import Hub, wait_until

LETTERS = {
    "title": "Letters",
    "cards": [{"kind": "encounter", "text": f"Write {n}.", "letters": True} for n in range(9)],
}


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    """Not the shared one, since these tests freeze and kill its workers."""
    with Hub(tmp_path_factory.mktemp("workers")) as running:
        yield running


@pytest.fixture
def party(gather, hub, rng):
    deck = http(hub, "POST", "/api/decks", {"deck": LETTERS}, hub.owner_key).json()["id"]
    party = gather("Ann", "Bo", "Cy", deck=deck).start()
    party.play_until(lambda view: view["step"] == "tell", rng)
    return party


def proc(pid, name):
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except OSError:
        return ""


def children(hub):
    """With a zombie's empty command line, a child counts as gone."""
    pids = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
    parent = f"\nPPid:\t{hub.process.pid}\n"
    return [pid for pid in pids if parent in proc(pid, "status") and proc(pid, "cmdline")]


def workers(hub):
    return [pid for pid in children(hub) if "spawn_main" in proc(pid, "cmdline")]


@contextmanager
def frozen(hub):
    """Meanwhile, only what has been made already can be served."""
    pids = workers(hub)
    assert pids
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield pids
    finally:
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


def chronicle(party, client, form):
    answer = party.http("GET", f"/chronicle.{form}", token=client.token)
    assert answer.ok, answer.text
    if form != "pdf":
        return answer.text
    return " ".join(
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(answer.content)
    )


def ask_meanwhile(threads, party, form):
    """Return once the request is in the hub: later ones are served in the order that they came."""
    asked = threads.submit(chronicle, party, party.screen, form)
    for _request in range(10):
        assert party.http("GET", "").ok
    return asked


@pytest.mark.parametrize("form", ["json", "md", "html", "pdf"])
def test_a_chronicle_is_never_anothers_and_never_holds_what_was_erased(party, form):
    writers = [phone for phone in party.phones if phone.moves("letter")]
    writers[0].play("letter", "Burn this")
    readers = [c for c in [*writers, *party.clients] if "Burn this" in chronicle(party, c, form)]
    assert readers == writers * 2
    party.phones[0].play("x_card")
    party.phones[0].play("x_remove")
    assert not any("Burn this" in chronicle(party, writer, form) for writer in writers)


def test_equal_requests_are_made_once(party, hub):
    def fetch():
        paths = [f"/api/tables/{party.code}/chronicle.{form}" for form in ("pdf", "json")]
        answers = [http(hub, "GET", path, token=party.screen.token) for path in paths]
        owners = {"token": hub.owner_key}
        answers.append(http(hub, "GET", "/api/decks/built-in-en/export/csv", **owners))
        answers.append(http(hub, "POST", "/api/decks/import", data=b"Who?\nWhy?", **owners))
        return [answer.content for answer in answers if answer.ok]

    # More than a queue would hold, if each were a job.
    with ThreadPoolExecutor(30) as phones:
        first, *others = phones.map(lambda _phone: fetch(), range(30))
    assert len(first) == 4
    assert all(other == first for other in others)
    with frozen(hub):
        assert fetch() == first


def test_tables_play_on_while_a_job_waits_and_an_erasure_overtakes_it(party, hub):
    party.phones[0].play("note", "An unwelcome note")
    with ThreadPoolExecutor() as threads:
        with frozen(hub):
            asked = ask_meanwhile(threads, party, "md")
            party.phones[1].play("x_card")
            party.phones[1].play("x_remove")
            assert not asked.done()
        assert "unwelcome" not in asked.result()


def test_a_full_queue_refuses_at_once(party, hub):
    with ThreadPoolExecutor(30) as threads, frozen(hub):
        wanted = product(("md", "json", "html"), ("en", "fr", "es"), party.phones)
        asked = [
            threads.submit(party.http, "GET", f"/chronicle.{form}?language={to}", token=phone.token)
            for form, to, phone in list(wanted)[:25]
        ]
        (done,) = wait_until(lambda: [request for request in asked if request.done()])
        assert refusal(done.result()) == (503, "busy")


def test_the_hub_survives_the_death_of_its_workers(party, hub):
    with ThreadPoolExecutor() as threads, frozen(hub) as pids:
        asked = ask_meanwhile(threads, party, "md")
        for pid in pids:
            os.kill(pid, signal.SIGKILL)
        assert "Ann" in asked.result()
    assert "Ann" in chronicle(party, party.screen, "json")


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_a_worker_starts_when_it_is_needed_and_dies_with_the_hub(own_hub, ending):
    assert not children(own_hub)
    owner = {"token": own_hub.owner_key}
    long = {"title": "Long", "cards": [{"text": "Who? " * 400}] * 2000}
    deck = http(own_hub, "POST", "/api/decks", {"deck": long}, **owner).json()["id"]
    (worker,), started = workers(own_hub), children(own_hub)
    with ThreadPoolExecutor() as threads:
        threads.submit(http, own_hub, "GET", f"/api/decks/{deck}/export/pdf", **owner)
        wait_until(lambda: "State:\tR" in proc(worker, "status"), "the worker to start printing")
        own_hub.process.send_signal(getattr(signal, ending))
        own_hub.process.wait()
    wait_until(lambda: not any(proc(pid, "cmdline") for pid in started), "the workers to end")


def test_hard_bots_think_in_a_worker_and_play_on_without_it(own_hub, gather):
    party = gather("Ann", on=own_hub, mode="henry", bots="hard", pace=0, guide=False).start()
    party.phones[0].play("step_out")
    wait_until(lambda: workers(own_hub), "a worker to start")
    with frozen(own_hub):
        shown = len(party.screen.views)
        wait_until(lambda: len(party.screen.views) > shown + 1, "the bots to move")
    assert "Traceback" not in own_hub.log
