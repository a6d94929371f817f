"""How true Dédale's guesses are on public programs: python -m benchmarks.public FOLDER [MEASURE]

public_programs.jsonl lists the programs, with their model-labelled truth. FOLDER holds each as
BLOB.py, where BLOB is its Git blob; nothing is fetched. MEASURE is `truth` (the default), `rules`
or `time`. The first two run the programs unconfined, so read them before you do.
"""

import json
import shutil
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from benchmarks.report import print_table
from dedale.guessing import rules
from dedale.hosts.runner import open_program
from dedale.programs.jobs import Job
from dedale.programs.watching.choosing import Choice
from tests.guessing.switching import ALL_RULES, switched_off
from tests.jobs import check, within_folder
from tests.running import dedale

LIST = Path(__file__).with_name("public_programs.jsonl")
TRUE, NONE, FALSE = "true", "no answer", "false"


@dataclass
class Labelled:
    repository: str
    path: str
    blob: str
    task: str | None  # none if it is no search
    options: list[str]
    verdict: str | None
    why: str
    visits: list[object] | None  # none if it does not run by itself
    held_back: bool  # whether it was kept out of sight while the rules were written
    file: Path

    @property
    def source(self) -> str:
        return open_program(str(self.file)).source


def programs_in(folder: Path) -> list[Labelled]:
    rows = map(json.loads, LIST.read_text(encoding="utf-8").splitlines())
    return [Labelled(**row, file=folder / f"{row['blob']}.py") for row in rows]


def truth_of_check(program: Labelled) -> str:
    promises = [option.removeprefix("--") for option in program.options]
    return truth_of_verdict(check(program.source, *promises, task=program.task).kind, program)


def truth_of_verdict(kind: str, program: Labelled) -> str:
    if kind == "unjudged":
        return NONE
    return TRUE if (kind == "wrong") == (program.verdict == "wrong") else FALSE


def truth_of_watch(program: Labelled) -> str:
    def course(own: Any) -> Any:
        return (yield Job("on_own_data", own, (Choice(),))).result

    watch = within_folder(course, program.source, None, {})
    visits, labelled = json.loads(json.dumps(watch.visits)), program.visits or []
    if visits == labelled:
        return TRUE
    # The label runs through all of a file's searches, which are offered one at a time.
    is_first_of_several = watch.searches > 1 and visits == labelled[: len(visits)]
    return FALSE if visits and not is_first_of_several else NONE


def has_visits(program: Labelled) -> bool:
    """A search that makes one visit cannot be told from no search."""
    return program.visits is not None and len(program.visits) != 1


def in_fresh_processes(function: Callable[[Any], Any], items: list[Any]) -> list[Any]:
    with get_context("fork").Pool(maxtasksperchild=1) as pool:
        return pool.map(function, items, chunksize=1)


def measures(
    programs: list[Labelled],
) -> dict[str, tuple[Callable[[Labelled], str], list[Labelled]]]:
    return {
        "`check`": (truth_of_check, [program for program in programs if program.task]),
        "`watch`": (
            truth_of_watch,
            [program for program in programs if has_visits(program)],
        ),
    }


def truth(programs: list[Labelled]) -> None:
    rows = []
    for command, (measure, measured) in measures(programs).items():
        results = list(zip(measured, in_fresh_processes(measure, measured), strict=True))
        for program in (program for program, result in results if result == FALSE):
            print(f"false {command}: {program.repository} {program.path} {program.blob}")
        held_back = [(program, result) for program, result in results if program.held_back]
        for name, part in ((command, results), (f"{command}, those held back", held_back)):
            counts = Counter(result for _, result in part)
            rows.append([name, str(len(part)), *(str(counts[key]) for key in (TRUE, NONE, FALSE))])
    print_table(["what", "programs", TRUE, NONE, FALSE], rows)


def without_each_rule(measure: Callable[[Labelled], str], program: Labelled) -> dict[str, str]:
    """This says what each rule does for the program. One that proposed nothing cannot matter."""
    with noting_rules() as used:
        usual = measure(program)
    effects = {}
    for name in used if usual != NONE else ():
        with switched_off(name):
            if measure(program) != usual:
                effects[name] = usual
    return effects


@contextmanager
def noting_rules() -> Iterator[set[str]]:
    used: set[str] = set()
    call = rules.Rule.__call__

    def noting(rule: Any, *arguments: Any) -> Any:
        result = call(rule, *arguments)
        result = list(result) if isinstance(result, Iterator) else result
        used.update([rule.name] if result else [])
        return result

    with patch.object(rules.Rule, "__call__", noting):
        yield used


def wins(programs: list[Labelled]) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for measure, measured in measures(programs).values():
        for effects in in_fresh_processes(partial(without_each_rule, measure), measured):
            counts.update(effects.items())
    rows = [
        [rule.name, str(counts[rule.name, TRUE]), str(counts[rule.name, FALSE])]
        for rule in ALL_RULES
    ]
    print_table(["rule", "true answers that need it", "false ones"], rows)


def times(programs: list[Labelled]) -> None:
    seconds, counts = {}, Counter[str]()
    for program in (program for program in programs if program.task):
        with TemporaryDirectory() as folder:
            file = shutil.copy(program.file, Path(folder, "pupil.py"))
            began = time.perf_counter()
            run = dedale("check", file, "--task", program.task, *program.options, "--json")
            seconds[program.blob] = time.perf_counter() - began
        counts[truth_of_verdict(json.loads(run.stdout)[0]["verdict"], program)] += 1
    for blob in sorted(seconds, key=seconds.__getitem__)[-5:]:
        print(f"{seconds[blob]:.1f} s: {blob}")
    figures = [f"{statistics.median(seconds.values()):.1f} s", f"{max(seconds.values()):.1f} s"]
    row = ["`check`, confined", "5 s", *figures, *(str(counts[key]) for key in (TRUE, NONE, FALSE))]
    print_table(["what", "target", "median", "slowest", TRUE, NONE, FALSE], [row])


if __name__ == "__main__":
    folder, measure, *_ = [*sys.argv[1:], "truth"]
    {"truth": truth, "rules": wins, "time": times}[measure](programs_in(Path(folder).resolve()))
