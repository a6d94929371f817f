"""The rules on how a whole file takes its maze: written in its code, from a file, or typed."""

from collections.abc import Iterator
from itertools import product

from dedale.guessing.calls.calls import OddCall
from dedale.guessing.calls.clues import Clues
from dedale.marking.calls.convention import Call

HEADERS = ("{rows} {cols}\n", "{cols} {rows}\n", "{rows}\n", "")
BODIES = ("{grid}", "{grid}\n{start}\n{goal}", "{grid}\n{start} {goal}", "{start}\n{goal}\n{grid}")


def written_maze(clues: Clues) -> Iterator[OddCall]:
    written = [example for example in clues.examples if example.literal]
    for oddness, example in enumerate(written):
        yield oddness, Call(literal=example.literal)


def maze_in_file(clues: Clues) -> Iterator[OddCall]:
    for oddness, name in enumerate(clues.file_names[:2]):
        yield oddness, Call(layout="{grid}", file=name)


def typed_maze(clues: Clues) -> Iterator[OddCall]:
    if clues.reads_input:
        for body, header in product(BODIES, HEADERS):
            tells, has_one_side = body != BODIES[0], header == "{rows}\n"
            call = Call(
                layout=header + body, tells_start=tells, tells_goal=tells, has_one_side=has_one_side
            )
            yield tells + (header != HEADERS[0]), call
