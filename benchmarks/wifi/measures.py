"""The measures on poor Wi-Fi. Each part runs its scenarios, and words them as rows of the table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median
from tempfile import mkdtemp
from typing import Any

from benchmarks.speed.measures import GAMES, Finding, Row, p95_ms
from benchmarks.speed.processes import hub
from benchmarks.wifi.driving import drive
from companion.web.sockets import UNCONFIRMED_PATCHES

SCENARIO_SECONDS = 600

TABLES = {
    "Story": {"mode": "story", "options": {}, "people": 6},
    "Henry": {"mode": "henry", "options": {"henry": "person", "wives": 5}, "people": 6},
    "Henry, one person and bots": {"mode": "henry", "options": {"pace": 0.02}, "people": 1},
}
POOR_AIR = {"delay": 0.15, "bits_a_second": 1e6}
HALL_AIR = {"delay": 0.02, "bits_a_second": 50e6}
ON_TIME_MS = 600
CUTS = {False: "reset", True: "silent"}
OUTAGES = [(False, 3), (True, 3), (False, 30), (True, 45)]
"""Whether each is silent, and its seconds. In the long ones, the hub puts the tables away."""
SLOW_PHONES: dict[str, dict[str, object]] = {
    "at 32 kbit/s": {"air": {"bits_a_second": 32_000}, "stalls": False, "seconds": 15, "rounds": 1},
    "stalled for 4 s": {"air": {}, "stalls": True, "seconds": 4, "rounds": 4},
    "stalled for 15 s": {"air": {}, "stalls": True, "seconds": 15, "rounds": 1},
}
BACKLOG = UNCONFIRMED_PATCHES + 1
"""What the hub sends before it holds back, and then the latest state."""

Found = Mapping[str, Any]


@dataclass(frozen=True)
class Run:
    folder: Path
    games: int
    seconds: int
    tables: int

    def drive(self, scenario: str, **settings: object) -> Any:
        """Against a new hub."""
        with hub(Path(mkdtemp(dir=self.folder))) as server:
            limit = SCENARIO_SECONDS + self.seconds
            return drive(scenario, limit, hub=server.port, pid=server.pid, **settings)


def sizes(run: Run) -> Iterator[Row]:
    findings = []
    for name, table in TABLES.items():
        games = run.drive("wholeGames", **table, games=run.games)
        screens, phones = [game[0] for game in games], [p for game in games for p in game[1:]]
        whole, patched = (fmean(_bytes(phones, kind)) / 1000 for kind in ("whole", "patched"))
        worst = min(_saving([phone]) for phone in phones)
        # A phone that the hub held back was spared some messages, which would flatter the patches.
        spared = sum(p["whole"]["messages"] - p["patched"]["messages"] for p in phones)
        text = (
            f"{name}: **1/{_saving(phones):.1f}** ({patched:,.0f} KB against {whole:,.0f}; "
            f"the worst phone 1/{worst:.1f}; the TV 1/{_saving(screens):.1f}"
            f"{f'; {spared} fewer messages' if spared > 0 else ''})"
        )
        findings.append(Finding(text, _saving(phones) >= 8))
    yield Row("bytes to a phone over a game", "at most an eighth of whole views", findings)


def cuts(run: Run) -> Iterator[Row]:
    tables = _play_through_cuts(run, run.seconds, seconds_apart=30)
    yield Row(
        "150 ms each way, 1 Mbit/s for the table, a cut every 30 s",
        "95% of moves on every connected phone in 0.6 s; none lost or doubled",
        [*(_promptness(*table) for table in tables.items()), _exactness(list(tables.values()))],
    )


def taps(run: Run) -> Iterator[Row]:
    tables = _play_through_cuts(run, run.seconds, seconds_apart=0)
    findings = [_exactness(list(tables.values()))]
    yield Row("the same with a cut at every move", "none lost or doubled", findings)


def crowd(run: Run) -> Iterator[Row]:
    outages = [{"silently": silently, "seconds": seconds} for silently, seconds in OUTAGES]
    returns = run.drive("routerRestarts", tables=run.tables, air=HALL_AIR, outages=outages)
    findings = [
        _arrivals(f"{seconds} s away, {CUTS[silently]}", found)
        for (silently, seconds), found in zip(OUTAGES, returns, strict=True)
    ]
    yield Row(f"{returns[0]['phones']} phones reconnect at once", "all current in 10 s", findings)


def slow(run: Run) -> Iterator[Row]:
    findings = []
    for name, settings in SLOW_PHONES.items():
        found = run.drive("slowPhone", mode="henry", **settings)
        ratio = p95_ms(found["troubled"]) / p95_ms(found["calm"])
        text = (
            f"{name}: the others **{ratio:.2f} times**, over {len(found['troubled'])} moves; it is "
            f"current after **{found['backlog']} messages**, {found['currentMs'] / 1000:.1f} s "
            f"(reconnections: {found['redials']})"
        )
        met = ratio <= 1.5 and found["backlog"] <= BACKLOG and not found["strayViews"]
        findings.append(Finding(text, met))
    target = f"the others' 95th percentile at most 1.5 times; at most {BACKLOG} messages behind"
    yield Row("a slow phone at a busy table", target, findings)


PARTS: dict[str, Callable[[Run], Iterator[Row]]] = {
    "bytes": sizes,
    "cuts": cuts,
    "taps": taps,
    "crowd": crowd,
    "slow": slow,
}


def _bytes(sockets: Sequence[Found], kind: str) -> list[int]:
    return [pair[kind]["bytes"] for pair in sockets]


def _saving(sockets: Sequence[Found]) -> float:
    return sum(_bytes(sockets, "whole")) / sum(_bytes(sockets, "patched"))


def _play_through_cuts(run: Run, seconds: int, seconds_apart: int) -> dict[str, Found]:
    cases = {
        f"{name}, {kind}": {"mode": mode, "silently": silently}
        for mode, name in GAMES.items()
        for silently, kind in CUTS.items()
    }
    schedule = {"seconds": seconds, "secondsApart": seconds_apart}
    found = run.drive("playThroughCuts", air=POOR_AIR, cases=[*cases.values()], **schedule)
    return dict(zip(cases, found, strict=True))


def _promptness(name: str, table: Found) -> Finding:
    moves, returns = table["moves"], table["returnsMs"]
    connected = [move["connectedMs"] for move in moves if move["connectedMs"] is not None]
    share = fmean(ms <= ON_TIME_MS for ms in connected)
    overall = fmean(move["allMs"] is not None and move["allMs"] <= ON_TIME_MS for move in moves)
    text = (
        f"{name}: **{share:.0%}** of {len(connected)} (median {median(connected) / 1000:.2f} s); "
        f"{overall:.0%} of {len(moves)} counting all phones; current again "
        f"{median(returns) / 1000:.1f} s after a cut, and {max(returns) / 1000:.1f} at worst"
    )
    return Finding(text, share >= 0.95)


def _exactness(tables: Sequence[Found]) -> Finding:
    moves = [move for table in tables for move in table["moves"]]
    faults = {
        "lost": sum(move["timesMade"] == 0 for move in moves),
        "doubled": sum(move["timesMade"] > 1 for move in moves),
        "answered with an error": sum(move["refusal"] is not None for move in moves),
        "views unlike the hub's": sum(table["strayViews"] for table in tables),
    }
    counts = ", ".join(f"**{count}** {fault}" for fault, count in faults.items())
    text = f"Of {len(moves)} taps over {sum(table['cuts'] for table in tables)} cuts: {counts}"
    return Finding(text, not any(faults.values()))


def _arrivals(name: str, found: Found) -> Finding:
    seconds = sorted(ms / 1000 for ms in found["arrivalsMs"])
    if missing := found["phones"] - len(seconds):
        return Finding(f"{name}: **{missing}** are not current after a minute", False)
    busiest = max(sum(start <= other < start + 1 for other in seconds) for start in seconds)
    text = (
        f"{name}: **{seconds[-1]:.1f} s** (the first {seconds[0]:.1f}, half by "
        f"{median(seconds):.1f}, at most {busiest} in a second; "
        f"{found['cpuMs'] / len(seconds):.1f} ms of CPU a phone)"
    )
    return Finding(text, seconds[-1] <= 10)
