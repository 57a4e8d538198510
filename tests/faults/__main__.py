"""The long run: python -m tests.faults --faults 100 --seed 7"""

import sys
import tempfile

import click

from tests.faults.harness import play_through, schedule
from tests.faults.rig import Rig


@click.command(context_settings={"show_default": True})
@click.option("--faults", default=100, type=click.IntRange(1))
@click.option("--seed", default=1)
def main(faults, seed):
    """Play against two instances while they, PostgreSQL and their connections fail, and check what is left."""
    with tempfile.TemporaryDirectory() as folder, Rig(folder) as rig:
        report = play_through(rig, seed, schedule(seed, faults))
    click.echo(report)
    sys.exit(bool(report.violations))


main()
