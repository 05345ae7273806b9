"""What tables cost once everyone has left them, and what waking one takes.

python -m benchmarks.idle
"""

import os
import re
import resource
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.games import table
from benchmarks.isolation.clients import Table, request
from benchmarks.speed import machine
from benchmarks.speed.processes import RunError, hub
from companion.ports import allow_many_connections

MOST_MEGABYTES, MOST_OF_A_CORE = 30, 0.01
SETTLING_SECONDS, WATCHED_SECONDS = 30, 30
HEARTBEAT_SECONDS = 1
WOKEN = 100

Open = Callable[..., Table]


def lobby(open_table: Open) -> Table:
    return open_table("story")


def story(open_table: Open, **options: object) -> Table:
    opened = open_table("story", **options)
    opened.lay_a_card()
    return opened


def timed_story(open_table: Open) -> Table:
    return story(open_table, total_minutes=90)


def finished_story(open_table: Open) -> Table:
    opened = open_table("story", length="short")
    while opened.screen.view["status"] != "over":
        opened.advance()
    return opened


def henry(open_table: Open, **options: object) -> Table:
    opened = open_table("henry", wives=5, guide=False, **options)
    opened.play("start")
    return opened


def bots(open_table: Open, level: str = "normal") -> Table:
    """Everyone steps out, so there is always a bot to move."""
    opened = henry(open_table, bots=level)
    for phone in opened.clients[1:]:
        phone.catch_up()
        phone.send(phone.move_id("step_out"))
    return opened


def hard_bots(open_table: Open) -> Table:
    return bots(open_table, "hard")


MIX = (lobby, lobby, story, story, timed_story, timed_story, finished_story, henry, bots, hard_bots)


def family(pid: int) -> Iterator[int]:
    """A process and all that it has started."""
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in children.read_text().split():
                yield from family(int(child))


def megabytes(pid: int) -> float:
    with suppress(OSError):
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1e6
    return 0


def processor_seconds(pid: int) -> float:
    """With those of its children that have ended."""
    with suppress(OSError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return 0


def total(measure: Callable[[int], float], pid: int) -> float:
    return sum(map(measure, family(pid)))


def visit(open_table: Open, count: int, *, together: bool) -> list[str]:
    """Open so many tables and leave them, one by one or all at once. Return their paths."""
    paths, attended, answered_at = [], [], time.monotonic()
    for play in islice(cycle(MIX), count):
        attended.append(opened := play(open_table))
        paths.append(opened.path)
        if not together:
            attended.pop().close()
        elif time.monotonic() > answered_at + HEARTBEAT_SECONDS:
            for each in attended:
                each.catch_up()
            answered_at = time.monotonic()
    for each in attended:
        each.close()
    return paths


def milliseconds_to_answer(port: int, path: str) -> float:
    start = time.perf_counter()
    if request(port, "GET", path)[0] != 200:
        raise RunError("a table did not wake")
    return 1000 * (time.perf_counter() - start)


def measure(folder: Path, tables: int, players: int, *, together: bool) -> list[str]:
    with hub(folder) as server:
        links = (re.search(rb"#key=(\S+)", line) for line in server.output)
        key = next(filter(None, links))[1].decode()
        time.sleep(1)
        empty = total(megabytes, server.pid)

        def open_table(mode: str, **options: object) -> Table:
            return Table(server.port, players, mode, key, **options)

        paths = visit(open_table, tables, together=together)
        left = total(megabytes, server.pid)
        time.sleep(SETTLING_SECONDS)
        settled, own = total(megabytes, server.pid), megabytes(server.pid)
        before = total(processor_seconds, server.pid)
        time.sleep(WATCHED_SECONDS)
        share = (total(processor_seconds, server.pid) - before) / WATCHED_SECONDS
        waking = [milliseconds_to_answer(server.port, path) for path in paths[:WOKEN]]
    met = settled - empty <= MOST_MEGABYTES, share < MOST_OF_A_CORE
    return [
        f"{tables:,} tables, left {'all at once' if together else 'one by one'}",
        f"**{settled - empty:.0f} MB** over an empty hub's {empty:.0f}, of which "
        f"{settled - own:.0f} in other processes ({left - empty:.0f} as the last was left)",
        f"**{share:.2%}**",
        f"{median(waking):.1f} ms; the slowest {max(waking):.1f}",
        "; ".join("yes" if each else "**no**" for each in met),
    ]


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(["apart", "together"]), help="Run just this part.")
@click.option("--tables", default=1000, type=click.IntRange(10), help="Opened and left.")
@click.option("--players", default=3, type=click.IntRange(3, 5), help="At each, with a screen.")
@click.option("--limit", default=1200, help="Seconds after which the run gives up.")
@click.option("--folder", type=click.Path(exists=True, file_okay=False), help="For the data.")
def main(only: str | None, tables: int, players: int, limit: int, folder: str | None) -> None:
    if sys.platform != "linux":
        raise click.ClickException("The benchmark needs Linux.")
    # So that being stopped, or running out of time, also stops the hub.
    for stop in (signal.SIGTERM, signal.SIGALRM):
        signal.signal(stop, signal.default_int_handler)
    signal.alarm(limit)
    allow_many_connections()
    rows = [["measure", "resident memory", "of a core", "a request that wakes a table", "met"]]
    with TemporaryDirectory(dir=folder) as place:
        hardware = machine.describe(Path(place))
        for part in [only] if only else ["apart", "together"]:
            click.echo(f"Measuring: {part}", err=True)
            rows.append(measure(Path(place, part), tables, players, together=part == "together"))
    click.echo(f"{table(*rows)}\n{hardware}")


if __name__ == "__main__":
    main()
