"""Explains what only fails because the program is confined, and is no mistake of its own."""

import errno
import os
import re
import sys
from pathlib import PureWindowsPath
from traceback import walk_tb

from dedale.language import Sentence
from dedale.programs.errors.failure import Failure
from dedale.programs.errors.names import NO_MODULE, near_module
from dedale.programs.errors.rule import ErrorRule, sentence
from dedale.programs.errors.writing import message_of
from dedale.programs.recording.texts import printable
from dedale.programs.running.clock import IS_CONFINED

# An error that passes through one of these modules, or has one of these numbers, is a refusal.
OUT_OF_REACH = ("threading", "subprocess", "asyncio", "pyodide.webloop", "urllib.request")
REFUSALS = (errno.ENOTSUP, errno.ENOSYS, errno.EHOSTUNREACH)
PAST_32_BITS = r"out of bounds for int32|convert to C |index-sized"
TRUST = Sentence("mistake.trust")


def is_due_to_confinement(error: BaseException) -> bool:
    return IS_CONFINED and (is_refusal(error) or is_past_32_bits(error))


def is_refusal(error: BaseException) -> bool:
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    modules = [str(frame.f_globals.get("__name__")) for frame in frames]
    if modules[-1:] == ["os"] and frames[-1].f_locals.get("self") is os.environ:
        return True
    has_number = isinstance(error, OSError) and error.errno in REFUSALS
    return has_number or any(is_out_of_reach(module) for module in modules)


def is_out_of_reach(module: str) -> bool:
    return module in OUT_OF_REACH or module.partition(".")[0] in OUT_OF_REACH


def is_past_32_bits(error: BaseException) -> bool:
    return type(error) is OverflowError and bool(re.search(PAST_32_BITS, message_of(error)))


def missing_library(failure: Failure, name: str) -> Sentence:
    if name in sys.stdlib_module_names:
        return sentence("mistake.left_out", name=name, trust=TRUST)
    if near := near_module(failure, name):
        return sentence("mistake.library_near", why=near, trust=TRUST)
    return sentence("mistake.library", name=name, trust=TRUST)


def outside_folder(failure: Failure) -> Sentence | None:
    assert isinstance(failure.error, FileNotFoundError)
    name = failure.error.filename
    if type(name) is not str or not is_elsewhere(name):
        return None
    return sentence("mistake.outside_folder", name=printable(name), trust=TRUST)


def is_elsewhere(name: str) -> bool:
    path = PureWindowsPath(name)  # which reads the names of every system
    return (bool(path.anchor) or ".." in path.parts) and not name.startswith(os.getcwd())


def refusal(failure: Failure) -> Sentence | None:
    return sentence("mistake.confined", trust=TRUST) if is_refusal(failure.error) else None


RULES = [
    ErrorRule(ModuleNotFoundError, NO_MODULE, missing_library),
    ErrorRule(FileNotFoundError, r"", outside_folder),
    ErrorRule(OverflowError, PAST_32_BITS, "mistake.past_32_bits"),
    ErrorRule(Exception, r"", refusal),
]
