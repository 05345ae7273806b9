"""The proxy that stands for poor Wi-Fi does to connections what it says."""

import select
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress

import pytest

from benchmarks.wifi.proxy import LOOPBACK, Proxy

Connect = Callable[[], tuple[socket.socket, socket.socket]]


@pytest.fixture
def door() -> Iterator[socket.socket]:
    with socket.create_server((LOOPBACK, 0)) as door:
        door.settimeout(10)
        yield door


@pytest.fixture
def wifi(door: socket.socket) -> Iterator[Proxy]:
    with Proxy(door.getsockname()[1], delay=0.002, bits_a_second=50e6) as wifi:
        yield wifi


@pytest.fixture
def connect(door: socket.socket, wifi: Proxy) -> Iterator[Connect]:
    """Gives the phone's end of a new connection, and the hub's."""
    with ExitStack() as stack:

        def connect() -> tuple[socket.socket, socket.socket]:
            phone = stack.enter_context(socket.create_connection((LOOPBACK, wifi.port), 10))
            hub = stack.enter_context(door.accept()[0])
            hub.settimeout(10)
            return phone, hub

        yield connect


def read_all(end: socket.socket) -> bytes:
    return b"".join(iter(lambda: end.recv(65536), b""))


def passes(source: socket.socket, sink: socket.socket) -> bool:
    source.sendall(b"?")
    return sink.recv(1) == b"?"


def is_quiet(*ends: socket.socket) -> bool:
    return not select.select(ends, [], [], 0.05)[0]


def is_reset(end: socket.socket) -> bool:
    try:
        # Under Wine, a reset arrives as an orderly end.
        return end.recv(1) == b"" and sys.platform == "win32"
    except ConnectionError:
        return True


def test_bytes_arrive_whole_and_are_counted(wifi: Proxy, connect: Connect) -> None:
    phone, hub = connect()
    view = bytes(range(256)) * 100
    assert passes(phone, hub)
    hub.sendall(view)
    hub.close()
    assert read_all(phone) == view
    assert (wifi.up.bytes, wifi.down.bytes) == (1, len(view))


def test_a_stall_holds_one_direction_back_and_loses_nothing(wifi: Proxy, connect: Connect) -> None:
    phone, hub = connect()
    wifi.stall("down")
    hub.sendall(b"held")
    assert passes(phone, hub)
    assert is_quiet(phone)
    wifi.resume()
    assert phone.recv(4) == b"held"


def test_a_stall_makes_the_sender_wait(wifi: Proxy, connect: Connect) -> None:
    _phone, hub = connect()
    wifi.down.bits_a_second = None
    wifi.stall()
    hub.settimeout(0.3)
    with pytest.raises(TimeoutError):
        hub.sendall(bytes(16_000_000))


def test_a_large_message_does_not_hold_up_another_connection(wifi: Proxy, connect: Connect) -> None:
    (_greedy, its_hub), (phone, hub) = connect(), connect()
    wifi.down.bits_a_second = 100_000
    its_hub.sendall(bytes(30_000))
    assert passes(hub, phone)
    assert wifi.down.bytes < 30_000


def test_a_cut_resets_both_ends(wifi: Proxy, connect: Connect) -> None:
    ends = connect()
    assert passes(*ends)
    wifi.cut()
    assert all(map(is_reset, ends))
    assert passes(*connect())


def test_a_silent_cut_tells_neither_end(wifi: Proxy, connect: Connect) -> None:
    phone, hub = connect()
    wifi.cut(silently=True)
    phone.sendall(b"lost")
    assert passes(*connect())
    assert is_quiet(phone, hub)
    phone.close()
    assert is_quiet(hub)


def test_new_connections_are_refused_until_admitted(wifi: Proxy, connect: Connect) -> None:
    wifi.refuse()
    # The reset may come even before connecting has returned.
    with suppress(ConnectionResetError), socket.create_connection((LOOPBACK, wifi.port), 10) as end:
        assert is_reset(end)
    wifi.admit()
    assert passes(*connect())


def test_a_connection_that_is_refused_silently_never_gets_through(
    wifi: Proxy, door: socket.socket
) -> None:
    wifi.refuse(silently=True)
    with socket.create_connection((LOOPBACK, wifi.port), 10) as phone:
        phone.sendall(b"lost")
        assert is_quiet(phone, door)
