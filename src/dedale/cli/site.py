"""`dedale site`: writes the page as plain files, with Python inside."""

from functools import partial
from pathlib import Path

import click

from dedale.cli.options import algorithm_option, pruning_option, push_option, takes_maze
from dedale.cli.overwriting import check_in_folder, force_option
from dedale.cli.progress import working
from dedale.cli.serve import opening_search
from dedale.cli.translation import Command, asked_language, tell
from dedale.formats.reading import FileReading
from dedale.language import DedaleError
from dedale.marking.exercises.handout import Handout


@click.command(cls=Command)
@click.argument("folder", metavar="folder")
@pruning_option
@takes_maze(on_page=True, puzzles=True)
@algorithm_option
@push_option
@click.option("--exercises", metavar="folder")
@force_option
def site(
    reading: FileReading,
    folder: str,
    algorithm: str | None,
    push: str,
    exercises: str | None,
    force: bool,
) -> None:
    from dedale.hosts.site.folder import update_folder
    from dedale.hosts.site.writing import INDEX, site_files

    search = opening_search(reading, algorithm, push)
    published = handouts_in(Path(exercises), Path(folder)) if exercises else []
    with working(tell("export.working")):
        files = site_files(reading, search, asked_language(), published)
    update_folder(Path(folder), files, partial(check_in_folder, folder, force=force))
    size = sum(map(len, files.values()))
    click.echo(tell("cli.site_written", name=str(Path(folder, INDEX)), size=round(size / 1e6, 1)))


def handouts_in(exercises: Path, site_folder: Path) -> list[Handout]:
    """They come in the order of their files' names. One that has a mistake stops the command."""
    from dedale.cli.exercise import review_of
    from dedale.hosts.runner import Children

    if exercises.resolve().is_relative_to(site_folder.resolve()):
        raise DedaleError("error.exercises_in_site", name=str(exercises))
    paths = sorted(path for path in exercises.glob("*.py") if not path.name.startswith("."))
    if not paths:
        raise DedaleError("error.no_exercises", name=str(exercises))
    with Children() as children:
        reviews = [review_of(str(path), children) for path in paths]
    return [review.handout for review in reviews if review.handout]
