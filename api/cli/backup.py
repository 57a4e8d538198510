import os
import tempfile
from pathlib import Path

import click

from api.cli.database import data_dir_option, database_url_option, existing_database
from ledger.backup import write_backup
from ledger.startup import CannotStart, reason


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
@database_url_option
def backup(file: Path, data_dir: Path, database_url: str | None) -> None:
    """Save every campaign, with its members, to a new FILE. The service may be running."""
    if file.exists():
        raise CannotStart(f"{file} already exists, and a backup never overwrites.")
    try:
        # Written aside with mode 0600, as it holds the GM's secrets, and named only once it is whole.
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".backup-") as aside:
            draft = Path(aside) / file.name
            draft.touch(mode=0o600)
            with existing_database(data_dir, database_url) as url, draft.open("wb") as output:
                manifest = write_backup(url, output)
                output.flush()
                os.fsync(output.fileno())
            draft.rename(file)
    except OSError as error:
        raise CannotStart(f"{file} cannot be written: {reason(error)}.") from error
    click.echo(f"Saved {manifest.summary()} to {file}.")
