"""A progress bar, on standard error and only when that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from dedale.cli.translation import language, tell
from dedale.language import Sentence
from dedale.solver.listener import Listener

ShowDone = Callable[[int, int | None], None]


@contextmanager
def progress_bar(label: str) -> Iterator[ShowDone]:
    """Yields a function that is told how much is done, out of how much. The bar waits for that."""
    with ExitStack() as stack:

        @cache
        def bar() -> ShowDone:
            from rich.console import Console
            from rich.progress import Progress

            rich = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            task = rich.add_task(label, total=None)
            stack.enter_context(rich)
            return lambda done, total: rich.update(task, completed=done, total=total)

        yield lambda done, total: bar()(done, total) if sys.stderr.isatty() else None


@contextmanager
def working(label: str) -> Iterator[None]:
    """It shows a bar that only moves to and fro, for work whose length is not known."""
    with progress_bar(label) as show_done:
        show_done(0, None)
        yield


class TerminalListener(Listener):
    def __init__(self, show_done: ShowDone) -> None:
        self.show_done = show_done

    def notice(self, sentence: Sentence) -> None:
        print(sentence.text(language()), file=sys.stderr)

    def progress(self, visited: int, free: int) -> None:
        self.show_done(visited, free)


@contextmanager
def solving() -> Iterator[Listener]:
    with progress_bar(tell("page.searching")) as show_done:
        yield TerminalListener(show_done)
