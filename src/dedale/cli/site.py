"""`dedale site`: writes the page as plain files, with Python inside."""

from functools import partial
from pathlib import Path

import click

from dedale.cli.options import algorithm_option, push_option, takes_maze
from dedale.cli.replacing import check_in_folder, force_option
from dedale.cli.serve import opening_search
from dedale.cli.translation import Command, asked_language, tell
from dedale.formats.reading import Reading


@click.command(cls=Command)
@click.argument("folder", metavar="folder")
@takes_maze(on_page=True)
@algorithm_option
@push_option
@force_option
def site(reading: Reading, folder: str, algorithm: str | None, push: str, force: bool) -> None:
    from dedale.site.writing import INDEX, write_site

    search = opening_search(reading, algorithm, push)
    confirm = partial(check_in_folder, folder, force=force)
    size = write_site(Path(folder), reading, search, asked_language(), confirm)
    click.echo(tell("cli.site_written", name=str(Path(folder, INDEX)), size=round(size / 1e6, 1)))
