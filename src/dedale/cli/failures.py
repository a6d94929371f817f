"""Gives each failure its message and its exit status. None is 1, which is an answer: no path."""

import os
import sys
import traceback
from contextlib import suppress

import click

from dedale.cli.translation import language, usage_sentence
from dedale.language import DedaleError, Sentence

BAD_INPUT = 2
FAILURE = 3
INTERRUPTED = 130  # as shells report Ctrl+C
CLOSED_PIPE = 141  # and a reader that has left, as `head` does


def report(error: BaseException) -> int:
    """Says what went wrong, if that can still be said, and returns the exit status."""
    match error:
        case DedaleError():
            complain(error.sentence)
            return BAD_INPUT
        case click.UsageError():
            complain(usage_sentence(error))
            return BAD_INPUT
        case KeyboardInterrupt() | click.Abort(__cause__=KeyboardInterrupt()):
            return INTERRUPTED
        # Click and Rich both turn a closed pipe into an exit with status 1.
        case BrokenPipeError() | SystemExit(code=1):
            return CLOSED_PIPE
        case SystemExit(code=0 | None):
            return 0
        case OSError():
            complain(Sentence("error.system", {"cause": str(error)}))
        case MemoryError():
            complain(Sentence("error.no_memory"))
        case _:
            complain(Sentence("error.unforeseen"), "".join(traceback.format_exception(error)))
    return FAILURE


def complain(sentence: Sentence, details: str = "") -> None:
    message = Sentence("cli.error", {"message": sentence}).text(language())
    with suppress(OSError):
        click.echo(details + message, err=True)


def drop_unwritable_output() -> None:
    """Else Python tries to write it again as it leaves, and changes the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
