"""The measures. Each part takes its timings, and words them as rows of the table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import Any, NamedTuple

from benchmarks.speed import archive, first_load
from benchmarks.speed.processes import drive, hub, rival

GAMES = {"story": "Story", "henry": "Henry"}
FINISHED_TABLES = 5000
TABLES_BESIDE_BOTS, BOT_TABLES = 100, 20

Taps = Sequence[Mapping[str, float]]


@dataclass(frozen=True)
class Run:
    folder: Path
    deadline: float
    moves: int
    seconds: int
    tables: int

    def drive(self, scenario: str, **settings: object) -> Any:
        return drive(scenario, self.deadline, **settings)


class Finding(NamedTuple):
    text: str
    met: bool


class Row(NamedTuple):
    measure: str
    target: str
    findings: Sequence[Finding]


def cells(row: Row) -> list[str]:
    measured = "<br>".join(finding.text for finding in row.findings)
    met = "<br>".join("yes" if finding.met else "**no**" for finding in row.findings)
    return [row.measure, row.target, measured, met]


def one_table(run: Run) -> Iterator[Row]:
    findings = []
    with hub(run.folder / "hub") as us, rival(run.folder / "rival") as them:
        for mode, name in GAMES.items():
            ports = {"hub": us.port, "rival": them.port}
            patched, whole, theirs = run.drive("versusRival", **ports, mode=mode, moves=run.moves)
            for form, ours in (("patches", patched), ("whole views", whole)):
                ratio = p95_ms(ours) / p95_ms(theirs)
                text = (
                    f"{name}, {form}: {p95_ms(ours):.1f} ms against {p95_ms(theirs):.1f}, "
                    f"**{ratio:.2f} times** (medians {median_ms(ours):.1f} "
                    f"and {median_ms(theirs):.1f}; "
                    f"messages of {_kilobytes(ours):.1f} and {_kilobytes(theirs):.1f} KB)"
                )
                findings.append(Finding(text, ratio <= 1))
    yield Row("1 table, each game, 95th percentile", "at most boardgame.io's", findings)


def hall(run: Run) -> Iterator[Row]:
    with hub(run.folder / "hub") as server:
        sizes = {"tables": run.tables, "botTables": 0, "seconds": run.seconds}
        (found,) = run.drive("hall", hub=server.port, pid=server.pid, **sizes)
    taps, megabytes = found["taps"], found["peakBytes"] / 1e6
    cost = f"median {median_ms(taps):.1f}; {found['cpuMs'] / len(taps):.1f} ms of CPU a move"
    yield Row(
        f"{run.tables} tables, a move a second each, 95th percentile",
        "at most 50 ms, in at most 300 MB",
        [
            Finding(f"**{p95_ms(taps):.1f} ms** ({cost})", p95_ms(taps) <= 50),
            Finding(f"**{megabytes:.0f} MB** at the peak", megabytes <= 300),
        ],
    )


def bots(run: Run) -> Iterator[Row]:
    with hub(run.folder / "hub") as server:
        sizes = {"tables": TABLES_BESIDE_BOTS, "botTables": BOT_TABLES, "seconds": run.seconds}
        alone, beside = run.drive("hall", hub=server.port, pid=server.pid, **sizes)
    before, during = p95_ms(alone["taps"]), p95_ms(beside["taps"])
    text = (
        f"{during:.1f} ms against {before:.1f}, **{during / before:.2f} times** "
        f"({beside['botMoves'] / run.seconds:.0f} bots' moves a second)"
    )
    yield Row(
        f"{TABLES_BESIDE_BOTS} tables while `hard` bots play at {BOT_TABLES} more, 95th percentile",
        "at most twice the time without them",
        [Finding(text, during <= 2 * before)],
    )


def growth(run: Run) -> Iterator[Row]:
    findings = []
    with hub(run.folder / "long") as server:
        for mode, name in GAMES.items():
            early, late = run.drive("longGame", hub=server.port, mode=mode, games=2)
            findings.append(_growth(name, early, late))
    with hub(run.folder / "full") as server:
        run.drive("finishedGames", hub=server.port)
    archive.multiply(run.folder / "full", FINISHED_TABLES)
    with hub(run.folder / "empty") as empty, hub(run.folder / "full") as full:
        taps = run.drive("twoHubs", hubs=[empty.port, full.port], moves=run.moves // 2)
    yield Row(
        f"the 500th move of a game; a hub with {FINISHED_TABLES:,} finished tables (medians)",
        "at most 1.5 times the cost of the 10th; of an empty hub",
        [*findings, _growth(f"{FINISHED_TABLES:,} tables", *taps)],
    )


def load(run: Run) -> Iterator[Row]:
    with hub(run.folder / "hub") as server:
        sent = first_load.bytes_sent(server.port)
    findings = []
    for (mode, language), sizes in sent.items():
        fonts = sum(size for path, size in sizes.items() if path.endswith(".woff2"))
        text = (
            f"{GAMES[mode]}, `{language}`: **{sizes.total() / 1000:.0f} KB** "
            f"(from {len(sizes)} addresses; {fonts / 1000:.0f} KB are fonts)"
        )
        findings.append(Finding(text, sizes.total() <= first_load.LIMIT_BYTES))
    yield Row("a phone's first load, fonts included", "at most 300 KB sent", findings)


def start(run: Run) -> Iterator[Row]:
    times = []
    for attempt in range(5):
        with hub(run.folder / str(attempt)) as server:
            times.append(server.seconds_to_start)
    text = f"**{median(times):.2f} s** (the median of 5; the slowest took {max(times):.2f})"
    yield Row("start, to the QR code", "at most 2 s", [Finding(text, median(times) <= 2)])


PARTS: dict[str, Callable[[Run], Iterator[Row]]] = {
    "table": one_table,
    "hall": hall,
    "bots": bots,
    "growth": growth,
    "load": load,
    "start": start,
}


def _growth(name: str, before: Taps, after: Taps) -> Finding:
    ratio = median_ms(after) / median_ms(before)
    text = (
        f"{name}: {median_ms(after):.1f} ms against {median_ms(before):.1f}, **{ratio:.2f} times**"
    )
    return Finding(text, ratio <= 1.5)


def p95_ms(taps: Taps) -> float:
    return quantiles([tap["ms"] for tap in taps], n=20)[-1]


def median_ms(taps: Taps) -> float:
    return median(tap["ms"] for tap in taps)


def _kilobytes(taps: Taps) -> float:
    return fmean(tap["bytes"] for tap in taps) / 1000
