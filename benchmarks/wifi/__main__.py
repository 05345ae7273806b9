"""How the hub and its pages fare on poor Wi-Fi. Prints rows of docs/performance.md.

python -m benchmarks.wifi
"""

import click

from benchmarks.speed.report import report
from benchmarks.wifi.measures import PARTS, Run
from companion.ports import allow_many_connections


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, help="Run just this part.")
@click.option("--games", default=5, type=click.IntRange(1, 20), help="Of each kind, for `bytes`.")
@click.option("--seconds", default=100, type=click.IntRange(35), help="For `cuts` and `taps`.")
@click.option("--tables", default=100, type=click.IntRange(1, 200), help="For `crowd`.")
def main(only: tuple[str, ...], **sizes: int) -> None:
    allow_many_connections()
    report(only or PARTS, lambda name, place: PARTS[name](Run(place, **sizes)))


if __name__ == "__main__":
    main()
