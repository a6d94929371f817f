"""`dedale serve`: opens the page."""

import threading
from typing import TYPE_CHECKING

import click

from dedale.cli.options import Whole, algorithm_option, pruning_option, push_option, takes_maze
from dedale.cli.translation import Command, asked_language, tell
from dedale.formats.reading import FileReading
from dedale.searches.table import Search, choose_search, usual_search
from dedale.worlds.graph import Graph
from dedale.worlds.puzzles import StatePuzzle

if TYPE_CHECKING:
    from dedale.hosts.web.watched import Watched

LOOPBACK = "127.0.0.1"


@click.command(cls=Command)
@pruning_option
@takes_maze(on_page=True, puzzles=True)
@algorithm_option
@push_option
@click.option("--port", type=Whole(0, 65535), metavar="number")
@click.option("--host", default=LOOPBACK, metavar="host")
@click.option("--no-browser", is_flag=True)
def serve(
    reading: FileReading,
    algorithm: str | None,
    push: str,
    port: int | None,
    host: str,
    no_browser: bool,
) -> None:
    open_page(reading, opening_search(reading, algorithm, push), host, port, no_browser)


def opening_search(reading: FileReading, algorithm: str | None, push: str) -> Search:
    if isinstance(reading.puzzle, StatePuzzle):
        return choose_search(algorithm, reading.puzzle, push)
    usual = usual_search(reading.content) if isinstance(reading.content, Graph) else "bfs"
    return choose_search(algorithm or usual, reading.content, push)


def open_page(
    reading: FileReading,
    search: Search,
    host: str,
    port: int | None,
    no_browser: bool,
    watched: "Watched | None" = None,
) -> None:
    import webbrowser

    from dedale.hosts.web import address_of, create_app, is_loopback, listen, run, shared_addresses

    listener = listen(host, port)
    loopback, shared = is_loopback(listener), shared_addresses(listener)
    app = create_app(
        reading,
        search,
        asked_language(),
        loopback=loopback,
        address=shared[0] if shared else None,
        watched=watched,
    )
    address = address_of(listener)
    click.echo(tell("cli.serving", address=address))
    if not loopback:
        announce(shared)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    run(app, listener)


def announce(shared: list[str]) -> None:
    if not shared:
        click.echo(tell("cli.no_network"))
        return
    click.echo(tell("cli.pupils_open", address=shared[0]))
    for address in shared[1:]:
        click.echo(tell("cli.other_address", address=address))
