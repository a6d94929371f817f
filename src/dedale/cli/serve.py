"""`dedale serve`: opens the page."""

import threading

import click

from dedale.cli.options import Whole, algorithm_option, takes_maze
from dedale.cli.speech import Command, asked_language, tell
from dedale.formats.reading import Reading


@click.command(cls=Command)
@takes_maze(on_page=True)
@algorithm_option
@click.option("--port", type=Whole(0, 65535), metavar="number")
@click.option("--host", default="127.0.0.1", metavar="host")
@click.option("--no-browser", is_flag=True)
def serve(
    reading: Reading, algorithm: str | None, port: int | None, host: str, no_browser: bool
) -> None:
    import webbrowser

    from dedale.web import address_of, create_app, is_loopback, listen, run

    listener = listen(host, port)
    app = create_app(reading, algorithm or "bfs", asked_language(), loopback=is_loopback(listener))
    address = address_of(listener)
    click.echo(tell("cli.serving", address=address))
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    run(app, listener)
