"""Keeps a command from replacing a file that may hold someone's work."""

import os
import sys

import click

from dedale.cli.translation import tell
from dedale.formats.saving import check_writable
from dedale.language import DedaleError

YES = ("y", "yes", "o", "oui")

force_option = click.option("--force", is_flag=True)


def check_output(name: str, force: bool) -> None:
    """Call it before the work, so that nobody waits for a question or a refusal."""
    check_writable(name)
    if force or not os.path.exists(name) or os.path.getsize(name) == 0:
        return
    if not agrees(tell("cli.replace", name=name)):
        raise DedaleError("error.not_replaced", name=name)


def check_in_folder(folder: str, names: list[str], force: bool) -> None:
    """One question is asked for all those files."""
    if not force and not agrees(tell("cli.replace_in_folder", folder=folder, names=names)):
        raise DedaleError("error.not_replaced_in_folder", folder=folder, names=names)


def on_terminal() -> bool:
    """It tells whether someone can both read a question and answer it."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def agrees(question: str) -> bool:
    if not on_terminal():
        return False
    click.echo(question + " ", nl=False, err=True)
    return sys.stdin.readline().strip().lower() in YES
