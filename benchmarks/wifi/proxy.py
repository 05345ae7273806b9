"""Poor Wi-Fi on loopback: a TCP proxy that delays, throttles, stalls and cuts its connections.

with Proxy(hub.port, delay=0.15, bits_a_second=1e6) as wifi:
    page.goto(f"http://127.0.0.1:{wifi.port}/")
    wifi.cut()
"""

import asyncio
import socket
import struct
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import count
from typing import Literal, Self

Direction = Literal["up", "down"]
"""Up is from a phone to the hub."""
Overhear = Callable[[int, Direction, bytes], None]
"""Is given each piece that is delivered, with the number of its connection."""

LOOPBACK = "127.0.0.1"
PACKET_BYTES = 1460
"""What a connection may send over a throttled link before the next one has its turn."""
BUFFER_BYTES = 32_768
PIECES_IN_FLIGHT = 44
"""With the buffers, all that a connection holds before its sender has to wait."""
TIMER_SECONDS = 0.002
"""A timer may ring this late without costing a throttled link any of its speed."""


class Link:
    """One direction of the air, which all connections share."""

    def __init__(self, delay: float, bits_a_second: float | None) -> None:
        self.delay, self.bits_a_second = delay, bits_a_second
        self.bytes = 0
        """Delivered so far, without the headers of TCP and IP."""
        self.flowing = asyncio.Event()
        self.flowing.set()
        self._free_at = 0.0

    async def carry(self, size: int) -> None:
        """Waits for this piece's turn. A connection queues one at a time, so they share fairly."""
        if self.bits_a_second:
            now = asyncio.get_running_loop().time()
            start = max(self._free_at, now - TIMER_SECONDS)
            self._free_at = start + 8 * size / self.bits_a_second
            await asyncio.sleep(self._free_at - now)


class Proxy:
    """`delay` is in seconds, and both it and `bits_a_second` hold for each direction.

    It runs in a thread of its own. Each method has taken effect by the time that it returns.
    """

    def __init__(
        self,
        hub_port: int,
        delay: float = 0,
        bits_a_second: float | None = None,
        overhear: Overhear | None = None,
    ) -> None:
        self.up, self.down = Link(delay, bits_a_second), Link(delay, bits_a_second)
        self._hub_port, self._overhear = hub_port, overhear
        self._turn_away: Callable[[socket.socket], None] | None = None
        self._relays: set[asyncio.Task[None]] = set()
        self._sockets: set[socket.socket] = set()
        self._abandoned: set[socket.socket] = set()
        """Cut silently: they stay open, and nobody reads them."""

    def __enter__(self) -> Self:
        self._door = socket.create_server((LOOPBACK, 0), backlog=1024)
        self.port: int = _prepared(self._door).getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._accepting = self._loop.create_task(self._accept())
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def stall(self, direction: Direction | None = None) -> None:
        """Holds everything back until `resume`: in both directions, unless one is named."""
        self._run(self._let_flow(direction, False))

    def resume(self, direction: Direction | None = None) -> None:
        self._run(self._let_flow(direction, True))

    def cut(self, *, silently: bool = False) -> None:
        """Ends every connection and loses what is on its way. Both ends get a reset, or nothing."""
        self._run(self._cut(silently))

    def refuse(self, *, silently: bool = False) -> None:
        """Resets or ignores each new connection until `admit`. With `cut`, a router restarts."""
        self._turn_away = self._ignore if silently else _reset

    def admit(self) -> None:
        self._turn_away = None

    def _run(self, work: Coroutine[None, None, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _link(self, direction: Direction) -> Link:
        return self.up if direction == "up" else self.down

    async def _let_flow(self, direction: Direction | None, flows: bool) -> None:
        for link in [self._link(direction)] if direction else [self.up, self.down]:
            (link.flowing.set if flows else link.flowing.clear)()

    async def _cut(self, silently: bool) -> None:
        if silently:
            self._abandoned |= self._sockets
        for relay in self._relays:
            relay.cancel()
        await asyncio.gather(*self._relays, return_exceptions=True)

    async def _close(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        await self._cut(silently=False)
        for end in (*self._sockets, *self._abandoned):
            _reset(end)
        self._door.close()

    async def _accept(self) -> None:
        for number in count():
            try:
                phone, _address = await self._loop.sock_accept(self._door)
            except ConnectionError:
                continue
            if self._turn_away:
                self._turn_away(phone)
            else:
                hub = socket.socket()
                self._start(self._relay(number, phone, hub), {phone, hub})

    def _start(self, work: Coroutine[None, None, None], ends: set[socket.socket]) -> None:
        def finish(relay: asyncio.Task[None]) -> None:
            self._relays.remove(relay)
            self._sockets -= ends
            broken = relay.cancelled() or relay.exception()
            for end in ends - self._abandoned:
                (_reset if broken else socket.socket.close)(end)

        self._sockets |= ends
        relay = self._loop.create_task(work)
        self._relays.add(relay)
        relay.add_done_callback(finish)

    def _ignore(self, phone: socket.socket) -> None:
        async def until_it_gives_up() -> None:
            while await self._loop.sock_recv(phone, BUFFER_BYTES):
                pass

        self._start(until_it_gives_up(), {_prepared(phone)})

    async def _relay(self, number: int, phone: socket.socket, hub: socket.socket) -> None:
        # Loopback has shaken hands at once, which over the air takes a round trip.
        for link in (self.up, self.down):
            await asyncio.sleep(link.delay)
        await self._loop.sock_connect(_prepared(hub), (LOOPBACK, self._hub_port))
        async with asyncio.TaskGroup() as both:
            both.create_task(self._forward(number, "up", _prepared(phone), hub))
            both.create_task(self._forward(number, "down", hub, phone))

    async def _forward(
        self, number: int, direction: Direction, source: socket.socket, sink: socket.socket
    ) -> None:
        link, loop = self._link(direction), self._loop
        flying: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue(PIECES_IN_FLIGHT)

        async def take() -> None:
            piece = None
            while piece != b"":
                size = PACKET_BYTES if link.bits_a_second else BUFFER_BYTES
                try:
                    piece = await loop.sock_recv(source, size)
                except ConnectionError:
                    # What it sent before its reset still arrives.
                    piece = b""
                await link.carry(len(piece))
                await flying.put((loop.time() + link.delay, piece))

        async def deliver() -> None:
            while True:
                due, piece = await flying.get()
                await asyncio.sleep(due - loop.time())
                await link.flowing.wait()
                if not piece:
                    break
                link.bytes += len(piece)
                if self._overhear:
                    self._overhear(number, direction, piece)
                with suppress(ConnectionError):
                    await loop.sock_sendall(sink, piece)
            with suppress(OSError):
                sink.shutdown(socket.SHUT_WR)

        async with asyncio.TaskGroup() as both:
            both.create_task(take())
            both.create_task(deliver())


def _prepared(end: socket.socket) -> socket.socket:
    end.setblocking(False)
    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    for buffer in (socket.SO_RCVBUF, socket.SO_SNDBUF):
        end.setsockopt(socket.SOL_SOCKET, buffer, BUFFER_BYTES)
    return end


def _reset(end: socket.socket) -> None:
    linger_for_no_time = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    with end, suppress(OSError):
        end.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger_for_no_time)
