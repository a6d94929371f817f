"""`dedale watch`: the page, on a learner's own function."""

from pathlib import Path
from typing import Any

import click

from dedale.cli.options import Whole, takes_maze
from dedale.cli.programs import recorder_of, takes_conventions, takes_file
from dedale.cli.serve import LOOPBACK, open_page
from dedale.cli.translation import Command
from dedale.formats.reading import Reading
from dedale.maze import Maze
from dedale.searches.table import SEARCHES


@click.command(cls=Command)
@takes_file
@takes_maze(on_page=True, moves=False)
@takes_conventions
@click.option("--port", type=Whole(0, 65535), metavar="number")
@click.option("--no-browser", is_flag=True)
def watch(
    reading: Reading, file: str, conventions: dict[str, Any], port: int | None, no_browser: bool
) -> None:
    from dedale.learner.program import Conventions
    from dedale.web.watched import Watched

    assert isinstance(reading.content, Maze)
    Conventions().grid_of(reading.content)  # which refuses mud and thin walls
    watched = Watched(Path(file).absolute(), recorder_of(file, conventions))
    open_page(reading, SEARCHES["bfs"], LOOPBACK, port, no_browser, watched)
