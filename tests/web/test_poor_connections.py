"""Over real sockets: patches, a phone that falls behind, and a tap that is sent again."""

import json
import socket
from contextlib import closing

import pytest

from companion.web.sockets import UNCONFIRMED_PATCHES, UNCONFIRMED_VIEWS
from tests.support.clients import http, open_socket
from tests.support.hub import PATIENCE, wait_until


def events(client):
    return [json.loads(frame[2:]) for frame in client.frames if frame.startswith("42")]


def rename(client, times):
    for number in range(times):
        client.play("rename", f"Name {number}")


def test_a_client_that_asks_gets_one_view_and_then_numbered_patches(gather):
    party = gather("Ann")
    (ann,) = party.phones
    twin = party.connect(ann.token, patches=True)
    rename(ann, 2)
    assert twin.view == ann.view
    twin.socket.send('42["resync"]')
    wait_until(lambda: len(twin.views) == 4)
    ann.play("lock")
    assert twin.view == ann.view
    assert [(event, body.get("base")) for event, body in events(twin)] == [
        ("view", None),
        ("patch", 0),
        ("patch", 1),
        ("view", None),
        ("patch", 0),
    ]
    assert {event for event, _body in events(ann)} == {"view"}


@pytest.mark.parametrize(
    ("patches", "window"), [(True, UNCONFIRMED_PATCHES), (False, UNCONFIRMED_VIEWS)]
)
def test_a_client_that_falls_behind_gets_the_latest_state_and_no_backlog(gather, patches, window):
    party = gather("Ann")
    slow = party.connect(patches=patches)
    slow.answers_pings = False
    rename(party.phones[0], window + 10)
    wait_until(lambda: len(slow.views) >= window and slow.pings)
    slow.socket.send("3")
    wait_until(lambda: slow.views[-1]["people"] == party.screen.view["people"])
    assert len(slow.views) == window + 1


def test_an_answer_never_overtakes_a_view_that_was_held_back(gather):
    party = gather("Ann")
    slow = party.connect(patches=True)
    slow.answers_pings = False
    rename(party.phones[0], UNCONFIRMED_PATCHES + 2)
    assert slow.view["people"] == party.screen.view["people"]


def test_a_client_that_reads_nothing_holds_nobody_up_and_loses_nothing(gather, hub):
    """Its views are so large that the network's buffers fill."""
    party = gather("Ann", "Bo").start()

    def write_notes(count):
        for _note in range(count):
            party.phones[0].play("note", "👑" * 2000)

    write_notes(20)
    with closing(socket.socket()) as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
        line.connect(("127.0.0.1", hub.port))
        deaf = open_socket(hub, socket=line)
        deaf.send("40" + json.dumps({"table": party.code}))
        write_notes(20)
        line.settimeout(PATIENCE)
        for frame in deaf:
            if frame.startswith("42") and len(json.loads(frame[2:])[1]["card"]["notes"]) == 40:
                break
        assert json.loads(frame[2:])[1]["card"] == party.screen.view["card"]


def test_a_tap_that_is_sent_again_is_acknowledged_and_not_taken_twice(gather):
    party = gather("Ann", "Bo").start()
    ann, bo = party.phones
    note = {"id": ann.moves("note")[0]["id"], "value": "Once", "tap": "first"}
    x_card = {"id": bo.moves("x_card")[0]["id"], "tap": "second"}
    assert ann.send(note) == {"ok": True}
    party.reconnect()
    assert ann.send(note) == {"ok": True}
    assert ann.view["card"]["notes"] == ["Once"]
    assert ann.send(note | {"tap": "another"})["error"]["code"] == "stale"

    assert bo.send(x_card) == {"ok": True}
    bo.play("x_keep")
    assert bo.send(x_card) == {"ok": True}
    assert bo.view["pause"] is None


def test_a_refused_tap_is_refused_again(gather):
    (ann,) = gather("Ann").phones
    tap = {"id": ann.moves("rename")[0]["id"], "value": "", "tap": "first"}
    assert [ann.send(tap)["error"]["code"] for _ in range(2)] == ["invalid"] * 2


@pytest.mark.parametrize("tap", ["", "x" * 65, 7, ["a"]], ids=str)
def test_a_bad_tap_is_refused_by_name(gather, tap):
    (ann,) = gather("Ann").phones
    error = ann.send({"id": ann.moves("lock")[0]["id"], "tap": tap})["error"]
    assert (error["code"], "tap" in error["message"], ann.view["locked"]) == (
        "invalid",
        True,
        False,
    )


def test_a_bad_handshake_is_refused_without_a_traceback(hub):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
    answer = http(hub, "GET", "/socket.io/?EIO=4&transport=websocket", headers=upgrade)
    assert answer.status_code == 400
    assert "Traceback" not in hub.log
