"""What a step of a replay costs, at each end of a long game and in a short one.

python -m benchmarks.replay
"""

import random
import signal
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import click

from benchmarks.games import table
from benchmarks.isolation.clients import Phone, Table, request
from benchmarks.speed import machine
from benchmarks.speed.processes import RunError, hub

TIMED_STEPS = 20
MOST_TIMES = 2
OPTIONS = {"henry": "person", "wives": 5, "pace": 0, "guide": False}


def play(port: int, moves: int) -> Table:
    """Six people talk, undo and aim at nobody for so many moves. Then bots finish the game."""
    played, rng = Table(port, 6, "henry", "", **OPTIONS), random.Random(0)
    played.play("start")
    phones = played.clients[1:]
    for _move in range(moves):
        played.catch_up()
        if played.screen.view["status"] == "over":
            break
        phone, move = _choose(phones, rng)
        names = request(port, "GET", f"{played.path}/phrasebook")[1] if "takes" in move else None
        phone.send(move["id"], names and rng.choice(names["names"])["key"])
    for phone in phones:
        played.catch_up()
        phone.send(phone.move_id("step_out"))
    while played.screen.view["status"] != "over":
        time.sleep(0.05)
        played.catch_up()
    played.close()
    return played


def _choose(phones: list[Phone], rng: random.Random) -> tuple[Phone, Any]:
    listed = [(phone, move) for phone in phones for move in phone.view["moves"]]
    asides = [each for each in listed if each[1]["kind"] in ("claim", "undo")]
    onward = [each for each in listed if each[1]["advances"]]
    gentle = [each for each in onward if "target" not in each[1]]
    return rng.choice(asides if asides and rng.random() < 0.1 else gentle or onward)


def ask(port: int, played: Table, step: int) -> tuple[float, int]:
    """Return the milliseconds that it took, and how many steps there are."""
    start = time.perf_counter()
    status, answer = request(port, "GET", f"{played.path}/replay?step={step}")
    if status != 200:
        raise RunError(answer["error"]["message"])
    return 1000 * (time.perf_counter() - start), answer["steps"]


def measure(port: int, moves: int) -> list[list[str]]:
    short, long = play(port, 0), play(port, moves)
    with_start, short_steps = ask(port, short, 0)
    opening, steps = ask(port, long, 0)
    # In turns, and each only once, since the hub keeps a step that it has made.
    turns = [
        [ask(port, *each)[0] for each in ((long, n), (long, steps - n), (short, n))]
        for n in range(1, min(TIMED_STEPS + 1, short_steps, steps // 2))
    ]
    first, last, in_short = (median(times) for times in zip(*turns, strict=True))
    return [
        _compared(f"the last of {steps:,} steps, against the first", last, first),
        _compared(f"the same, against a game of {short_steps:,} steps", last, in_short),
        ["the first request, which reads the journal", f"{opening:.0f} ms", ""],
        ["the short game's, which also starts a worker", f"{with_start:.0f} ms", ""],
    ]


def _compared(what: str, ours: float, other: float) -> list[str]:
    measured = f"**{ours / other:.2f} times** ({ours:.1f} ms against {other:.1f})"
    return [what, measured, "yes" if ours <= MOST_TIMES * other else "**no**"]


@click.command(help=__doc__)
@click.option("--moves", default=2000, type=click.IntRange(100), help="Before bots take over.")
@click.option("--limit", default=240, help="Seconds after which the run gives up.")
def main(moves: int, limit: int) -> None:
    if sys.platform != "linux":
        raise click.ClickException("The benchmark needs Linux.")
    # So that being stopped, or running out of time, also stops the hub.
    for stop in (signal.SIGTERM, signal.SIGALRM):
        signal.signal(stop, signal.default_int_handler)
    signal.alarm(limit)
    with TemporaryDirectory() as place:
        hardware = machine.describe(Path(place))
        with hub(Path(place, "hub")) as server:
            rows = measure(server.port, moves)
    click.echo(f"{table(['measure', 'measured', 'met'], *rows)}\n{hardware}")


if __name__ == "__main__":
    main()
