"""What a program does for whoever sits at its console: clearing it, and waiting for Enter."""

import dis
from collections.abc import Callable
from functools import cache
from types import CodeType

COMMANDS = ("cls", "clear", "pause", "color", "title")


def without_console(system: Callable[..., int]) -> Callable[..., int]:
    """An `os.system` that starts no shell for them, since an animation runs one at each step."""

    def run(command: str) -> int:
        return 0 if str(command).lower().partition(" ")[0] in COMMANDS else system(command)

    return run


@cache
def drops_result(code: CodeType, offset: int) -> bool:
    """Whether the call there is a whole statement, as in `input("Press Enter")`."""
    following = (
        instruction for instruction in dis.get_instructions(code) if instruction.offset > offset
    )
    return next(following).opname == "POP_TOP"
