"""Writes commands that the user can paste into a terminal."""

import re
import shlex
import shutil
import sys
from importlib.util import find_spec

PLAIN_ON_WINDOWS = re.compile(r"[\w./\\:-]+")
# In double quotes PowerShell still acts on $, ` and curly quotes, and cmd on %NAME%.
ACTIVE_IN_QUOTES = re.compile(r"[$`“”„]|%.+%")
SINGLE_QUOTE = re.compile("['\u2018-\u201b]")  # PowerShell counts the curly ones too


def command_line(program: str, *arguments: str) -> str:
    return " ".join([quote_program(program), *map(quote, arguments)])


def quote(word: str) -> str:
    """On Windows the quoting suits both cmd and PowerShell; or PowerShell, if none suits both."""
    if sys.platform != "win32":
        return shlex.quote(word)
    if PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if ACTIVE_IN_QUOTES.search(word):
        return "'" + SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    return '"' + word.replace('"', '""') + '"'


def quote_program(path: str) -> str:
    """PowerShell takes a line that opens on a quote for text, so the drive stays outside."""
    if sys.platform != "win32" or PLAIN_ON_WINDOWS.fullmatch(path):
        return quote(path)
    drive, slash, rest = path.partition("\\")
    return drive + slash + quote(rest)


def install_command(library: str) -> str:
    """Installs into the Python that is running, which a bare `pip` may not belong to."""
    if find_spec("pip"):
        return command_line(sys.executable, "-m", "pip", "install", library)
    if shutil.which("uv"):  # its environments have no pip
        return command_line("uv", "pip", "install", "--python", sys.executable, library)
    return command_line("pip", "--python", sys.executable, "install", library)
