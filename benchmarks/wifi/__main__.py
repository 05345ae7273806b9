"""How the hub and its pages fare on poor Wi-Fi. Prints rows of docs/performance.md.

python -m benchmarks.wifi
"""

import shutil
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.games import table
from benchmarks.speed import machine
from benchmarks.speed.measures import cells
from benchmarks.speed.processes import RunError
from benchmarks.wifi.driving import install_driver
from benchmarks.wifi.measures import PARTS, Run
from companion.ports import allow_many_connections


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, help="Run just this part.")
@click.option("--games", default=5, type=click.IntRange(1, 20), help="Of each kind, for `bytes`.")
@click.option("--seconds", default=100, type=click.IntRange(35), help="For `cuts` and `taps`.")
@click.option("--tables", default=100, type=click.IntRange(1, 200), help="For `crowd`.")
def main(only: tuple[str, ...], **sizes: int) -> None:
    if sys.platform != "linux" or not shutil.which("npm"):
        raise click.ClickException("The benchmark needs Linux, Node and npm.")
    # So that being stopped also stops the hub and the driver.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    allow_many_connections()
    install_driver()
    rows, failed = [["measure", "target", "measured", "met"]], False
    with TemporaryDirectory() as place:
        hardware = machine.describe(Path(place))
        for name in only or PARTS:
            click.echo(f"Measuring: {name}", err=True)
            try:
                rows += map(cells, PARTS[name](Run(Path(place), **sizes)))
            except RunError as error:
                rows.append([name, "", f"not measured: {error}", ""])
                failed = True
    click.echo(f"{table(*rows)}\n{hardware}")
    sys.exit(failed)


if __name__ == "__main__":
    main()
