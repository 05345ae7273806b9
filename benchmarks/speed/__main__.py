"""How fast the hub is, over real sockets. Prints the table of docs/performance.md.

python -m benchmarks.speed
"""

import shutil
import signal
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.games import table
from benchmarks.speed import machine
from benchmarks.speed.measures import PARTS, Run, cells
from benchmarks.speed.processes import RunError, install_driver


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
    if sys.platform != "linux" or not shutil.which("npm"):
        raise click.ClickException("The benchmark needs Linux, Node and npm.")
    # So that being stopped also stops the servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    install_driver()
    deadline, failed = time.monotonic() + limit, False
    rows = [["measure", "target", "measured", "met"]]
    with TemporaryDirectory(dir=folder) as place:
        hardware = machine.describe(Path(place))
        for name in only or PARTS:
            click.echo(f"Measuring: {name}", err=True)
            try:
                if time.monotonic() > deadline:
                    raise RunError("out of time")
                rows += map(cells, PARTS[name](Run(Path(place, name), deadline, **sizes)))
            except RunError as error:
                rows.append([name, "", f"not measured: {error}", ""])
                failed = True
    click.echo(f"{table(*rows)}\n{hardware}")
    sys.exit(failed)


if __name__ == "__main__":
    main()
