"""How fast the hub is, over real sockets. Prints the table of docs/performance.md.

python -m benchmarks.speed
"""

import time
from collections.abc import Iterable
from pathlib import Path

import click

from benchmarks.speed.measures import PARTS, Row, Run
from benchmarks.speed.processes import RunError
from benchmarks.speed.report import report


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, help="Run just this part.")
@click.option("--moves", default=300, type=click.IntRange(20), help="Timed at a single table.")
@click.option("--seconds", default=15, type=click.IntRange(1), help="For each of the hall's rows.")
@click.option("--tables", default=250, type=click.IntRange(5, 400), help="In the hall.")
@click.option("--limit", default=400, help="Seconds after which the run gives up.")
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False),
    help="Where to keep the data meanwhile. It should be on a real disk.",
)
def main(only: tuple[str, ...], limit: int, folder: str | None, **sizes: int) -> None:
    deadline = time.monotonic() + limit

    def measure(name: str, place: Path) -> Iterable[Row]:
        if time.monotonic() > deadline:
            raise RunError("out of time")
        return PARTS[name](Run(place / name, deadline, **sizes))

    report(only or PARTS, measure, folder)


if __name__ == "__main__":
    main()
