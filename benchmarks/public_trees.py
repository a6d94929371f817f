"""How true the trees of public programs are: python -m benchmarks.public_trees FOLDER

public_trees.jsonl lists the programs, with the model-labelled truth of each one's largest tree.
FOLDER holds each as BLOB.py, where BLOB is its Git blob; nothing is fetched.
They run in the installed Python, where they were labelled: a set has another order when confined.
So read them first.
"""

import json
import shutil
import sys
from collections import Counter
from hashlib import sha1
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import print_table
from dedale.hosts import runner
from dedale.trace.tree import PARENT

LIST = Path(__file__).with_name("public_trees.jsonl")
TRUE, NONE, FALSE = "true", "no tree", "false"


def truth_of(label: dict[str, object], folder: Path, children: runner.Children) -> str:
    """The label's `parents` is a digest of each node's parent, in order."""
    with TemporaryDirectory() as alone:
        file = shutil.copy(folder / f"{label['blob']}.py", Path(alone, "pupil.py"))
        tree = runner.watch(runner.open_program(str(file)), children=children).trace.tree
    if tree is None:
        return NONE
    parents = sha1(",".join(map(str, tree.column(PARENT))).encode()).hexdigest()
    summary = tree.summary()
    is_true = parents == label["parents"] and summary.get("taken") == label.get("taken")
    return TRUE if is_true else FALSE


def main(folder: Path) -> None:
    counts: Counter[tuple[object, str]] = Counter()
    with runner.Children(trust=True) as children:
        for label in map(json.loads, LIST.read_text(encoding="utf-8").splitlines()):
            truth = truth_of(label, folder, children)
            counts[label["kind"], truth] += 1
            if truth != TRUE:
                print(f"{truth}: {label['repository']} {label['path']} {label['blob']}")
    rows = [
        [kind, *(str(counts[kind, key]) for key in (TRUE, NONE, FALSE))]
        for kind in ("calls", "states")
    ]
    print_table(["kind", TRUE, NONE, FALSE], rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
