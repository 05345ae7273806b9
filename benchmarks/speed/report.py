"""Taking a benchmark's parts in turn, and printing their rows with the hardware."""

import shutil
import signal
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

import click

from benchmarks.games import table
from benchmarks.speed import machine
from benchmarks.speed.measures import Row, cells
from benchmarks.speed.processes import RunError, install_driver


def report(
    names: Iterable[str], measure: Callable[[str, Path], Iterable[Row]], folder: str | None = None
) -> NoReturn:
    """`measure` is given a part's name and a temporary folder, which is inside `folder`."""
    if sys.platform != "linux" or not shutil.which("npm"):
        raise click.ClickException("The benchmark needs Linux, Node and npm.")
    # So that being stopped also stops the servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    install_driver()
    rows, failed = [["measure", "target", "measured", "met"]], False
    with TemporaryDirectory(dir=folder) as place:
        hardware = machine.describe(Path(place))
        for name in names:
            click.echo(f"Measuring: {name}", err=True)
            try:
                rows += map(cells, measure(name, Path(place)))
            except RunError as error:
                rows.append([name, "", f"not measured: {error}", ""])
                failed = True
    click.echo(f"{table(*rows)}\n{hardware}")
    sys.exit(failed)
