"""Explains what only fails because the program is confined, and is no mistake of its own."""

import errno
import os
from pathlib import PureWindowsPath

from dedale.language import Sentence
from dedale.learner.errors.failure import Failure
from dedale.learner.errors.names import NO_MODULE, near_module
from dedale.learner.errors.rule import Rule, sentence
from dedale.learner.errors.writing import MAX_VALUE, printable
from dedale.learner.running.clock import IS_CONFINED

REFUSALS = (errno.ENOTSUP, errno.ENOSYS, errno.EHOSTUNREACH)
TRUST = Sentence("mistake.trust")


def missing_library(failure: Failure, name: str) -> Sentence:
    why = near_module(failure, name) or sentence("mistake.module_here", name=name)
    return sentence("mistake.library", why=why, trust=TRUST)


def outside_folder(failure: Failure) -> Sentence | None:
    assert isinstance(failure.error, FileNotFoundError)
    name = failure.error.filename
    if type(name) is not str or not is_elsewhere(name):
        return None
    return sentence("mistake.outside_folder", name=printable(name, MAX_VALUE), trust=TRUST)


def is_elsewhere(name: str) -> bool:
    path = PureWindowsPath(name)  # which reads the names of every system
    return (bool(path.anchor) or ".." in path.parts) and not name.startswith(os.getcwd())


def refusal(failure: Failure) -> Sentence | None:
    return sentence("mistake.confined", trust=TRUST) if is_refusal(failure.error) else None


def is_refusal(error: BaseException) -> bool:
    return IS_CONFINED and isinstance(error, OSError) and error.errno in REFUSALS


RULES = [
    Rule(ModuleNotFoundError, NO_MODULE, missing_library),
    Rule(FileNotFoundError, r"", outside_folder),
    Rule(OSError, r"", refusal),
]
