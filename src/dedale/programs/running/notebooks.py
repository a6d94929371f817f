"""Turns a notebook's code cells into one Python file that means what they mean in Jupyter.

Python itself says which lines are not Python, and only those are read as Jupyter's commands. So a
`%` or a `!` in a string, or on a continued line, is left alone. A cell that still cannot be read
is set aside as a comment, since in Jupyter it would not stop the others.
"""

import ast
import re
import warnings
from collections.abc import Callable, Iterator
from itertools import groupby
from textwrap import indent

SET_ASIDE = "#? "  # begins each line of a cell that Python cannot read
MAX_COMMANDS = 200  # in one cell, which is read again after each
RUN_THEIR_CODE = ("time", "capture", "prun")  # `timeit` keeps none of what its code defines
WRITE_A_FILE = ("writefile", "file")

CELL_MAGIC = re.compile(r"%%(?P<name>\w*)(?P<arguments>.*)\n?(?P<body>(?s:.*))")
# `x = !ls`, `x = %time f()`, `%matplotlib inline`, `!pip list`, `?len`
COMMAND = re.compile(r"(?P<target>[\w.,\[\]() ]+= *)?(?P<command>[%!?].*)")
TIMED = re.compile(r"%time +(?P<code>.+)")
HELP = re.compile(r"[\w.*\[\]]+ *\?\??")
# Jupyter lets these go without their `%`.
BARE_COMMAND = re.compile(r"(pip|conda|ls|cd|pwd|cat|mkdir|run|load|who|whos)( +[^=(\s].*)?")
PROMPT = re.compile(r"^(>>>|In \[\d+\]:| *\.\.\.:?)( |$)", re.MULTILINE)
PLAIN_FILE_NAME = re.compile(r"(?P<stem>[\w-]+)\.\w+")


def python_of(cells: list[str]) -> str:
    parts = []
    for number, cell in enumerate(cells, 1):
        if cell.strip():
            parts.append(python_of_cell(cell, later=cells[number:]))
    source = "\n\n".join(parts) + "\n"
    # A `global` or a `from __future__` may open a cell, but may not come so late in a file.
    return mended(source, without_effect)


def python_of_cell(cell: str, later: list[str]) -> str:
    cell = without_margin(cell)
    if PROMPT.match(cell) and not cell.startswith("..."):  # it was pasted from a console
        cell = PROMPT.sub("", cell)
    if magic := CELL_MAGIC.match(cell):
        if magic["name"] in RUN_THEIR_CODE:
            heading = cell.partition("\n")[0]
            return f"# {heading}\n{python_of_cell(magic['body'], later)}"
        if magic["name"] in WRITE_A_FILE:
            return commented(cell) + writing(magic["arguments"].split(), magic["body"], later)
        return commented(cell)
    if BARE_COMMAND.fullmatch(cell):
        return commented(cell)
    code = mended(cell, python_of_command)
    return with_awaits_run(code) if refused_line(code) is None else commented(code, SET_ASIDE)


def without_margin(cell: str) -> str:
    """Jupyter drops the blank lines at the top, and takes the first line's indent off them all."""
    lines = cell.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    first = next((number for number, line in enumerate(lines) if line.strip()), 0)
    margin = margin_of(lines[first])
    return "\n".join(line.removeprefix(margin) for line in lines[first:])


def margin_of(line: str) -> str:
    return line.removesuffix(line.lstrip())


def commented(text: str, mark: str = "# ") -> str:
    return "\n".join(mark + line for line in text.replace("\0", "").split("\n"))


def writing(arguments: list[str], text: str, later: list[str]) -> str:
    """The code that writes a file beside the notebook, if a later cell names that file."""
    name = PLAIN_FILE_NAME.fullmatch(arguments[-1]) if arguments else None
    if not name or not any(name["stem"] in cell for cell in later):
        return ""
    mode, content = "a" if "-a" in arguments else "w", text + "\n"
    return (
        f"\nwith open({name[0]!r}, {mode!r}, encoding='utf-8') as _file:"
        f"\n    _file.write({content!r})"
        "\n__import__('importlib').invalidate_caches()"
    )


def mended(code: str, translate: Callable[[str], str | None]) -> str:
    """The code with each line that Python refuses translated, until one cannot be."""
    lines = code.split("\n")
    for _ in range(MAX_COMMANDS):
        number = refused_line("\n".join(lines))
        if not number or number > len(lines):
            break
        first = last = number - 1
        while lines[last].endswith("\\") and last + 1 < len(lines):
            last += 1
        command = " ".join(line.strip().removesuffix("\\") for line in lines[first : last + 1])
        python = translate(command)
        if python is None:
            break
        lines[first : last + 1] = [margin_of(lines[first]) + python]
    return "\n".join(lines)


def refused_line(code: str) -> int | None:
    """The number of a line that Python refuses, or 0 if it refuses the code and names no line."""
    try:
        compiled(code, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except SyntaxError as error:
        return error.lineno or 0
    except (ValueError, RecursionError, MemoryError):
        return 0
    return None


def compiled(code: str | ast.Module, flags: int = 0) -> object:
    with warnings.catch_warnings(action="ignore"):
        return compile(code, "<cell>", "exec", flags, dont_inherit=True)


def python_of_command(line: str) -> str | None:
    """What one of Jupyter's commands does to the notebook's variables, or None if it is not one."""
    if HELP.fullmatch(line) or BARE_COMMAND.fullmatch(line):
        return without_effect(line)
    found = COMMAND.fullmatch(line)
    if not found:
        return None
    target = found["target"] or ""
    if timed := TIMED.fullmatch(found["command"]):
        return target + timed["code"]
    return f"{target}[]  # {found['command']}" if target else without_effect(line)


def without_effect(line: str) -> str:
    return f"pass  # {line}"


def with_awaits_run(code: str) -> str:
    """A file cannot `await` outside a function, so each statement that does is put in one."""
    if "await" not in code and "async" not in code:
        return code
    statements = ast.parse(code).body
    if not any(map(awaits, statements)):
        return code
    return "\n".join(run_to_end(node) if awaits(node) else ast.unparse(node) for node in statements)


def awaits(statement: ast.stmt) -> bool:
    try:
        compiled(ast.Module([statement], []))
    except SyntaxError:
        return True
    return False


def run_to_end(statement: ast.stmt) -> str:
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    stored = sorted({name.id for name in names if isinstance(name.ctx, ast.Store)})
    body = [f"global {name}" for name in stored] + [ast.unparse(statement)]
    function = "async def _awaiting():\n" + indent("\n".join(body), "    ")
    return f"{function}\n__import__('asyncio').run(_awaiting())"


def with_a_cell_restored(source: str) -> Iterator[str]:
    """For each cell that was set aside, the source with that cell back on the same lines."""
    lines, first = source.split("\n"), 0
    for is_set_aside, run in groupby(lines, key=lambda line: line.startswith(SET_ASIDE)):
        block = [line.removeprefix(SET_ASIDE) for line in run]
        if is_set_aside:
            yield "\n".join([*lines[:first], *block, *lines[first + len(block) :]])
        first += len(block)
