from pathlib import Path

import pytest

from dedale import load
from dedale.programs.watching import session
from tests.guessing.corpus import FOLDER, RIGHT
from tests.jobs import said, watch
from tests.programs import oracle

RUNS = sorted((Path(__file__).parents[1] / "guessing" / "runs").glob("*.py"))
SIBLINGS = {"structures.py": (FOLDER / "structures.py").read_text(encoding="utf-8")}


@pytest.fixture
def copies(monkeypatch):
    copies = []
    monkeypatch.setattr(session, "Tracer", oracle.copying(session.Tracer, copies))
    return copies


@pytest.mark.parametrize("path", RUNS, ids=lambda path: path.stem)
def test_every_container_is_replayed_truly_at_every_line(path, copies):
    trace = watch(path.read_text(encoding="utf-8"), call=None).trace
    del copies[trace.bars[-1].full :]  # a file with no search is then tried on our boards
    assert len(copies) > 20
    assert list(oracle.differences(trace, copies)) == []


@pytest.mark.parametrize("name", RIGHT)
def test_so_is_a_function_that_is_called_on_our_maze(name, copies):
    source = (FOLDER / f"{name}.py").read_text(encoding="utf-8")
    trace = watch(source, load("corridor"), files=SIBLINGS).trace
    for copy in copies:  # of a module that was loaded unseen, only what the code uses is shown
        copy.pop("pupil.py", None)
    assert list(oracle.differences(trace, copies)) == []


WRITES = """
from collections import OrderedDict, deque
import heapq, random
table = [[0] * 3] * 2
row = table[0]
row[1] = 5
a = b = [3, 1, 2]
b.sort(key=lambda n: -n)
a[0], a[2] = a[2], a[0]
a[1:] = [7, 7, 7]
a.insert(1, [1])
a[1].append(2)
a *= 2
del a[::2]
random.shuffle(a)
d = {"x": [], "y": {1}}
d.setdefault("z", []).append(d.pop("x"))
d["y"] |= {2}
d.update(y=0, w=1)
d[str(len(d))] = d[min(d)] = 4
o = OrderedDict(a=1, b=2)
o.move_to_end("a")
q = deque([1, 2, 3], maxlen=3)
q.append(4)
q.rotate()
q.extendleft([q.pop(), q.pop()])
s = {1, 2, 3}
s.pop(); s.add(9); s -= {3}
h = [5, 1, 4]
heapq.heapify(h)
heapq.heapreplace(h, 8)
[h.append(n) for n in range(3)]
while h: h.pop()
i = 0
i, a[i] = 1, "new"
end = True
"""


def test_every_way_of_writing_is_followed(copies):
    run = watch(WRITES)
    assert list(oracle.differences(run.trace, copies)) == []
    assert "not seen" not in said(run.trace.observed.inferred)


def test_the_oracle_can_fail_and_a_missed_change_is_owned_up_to(copies):
    trace = watch("import operator\na = [1]\noperator.setitem(a, 0, 2)\nend = 0\n").trace
    assert list(oracle.differences(trace, copies)) == [(4, "a", ["2"], ["1"])]
    assert "a changed in a way that was not seen" in said(trace.observed.inferred)


def test_recording_runs_none_of_the_learners_own_methods():
    source = """
class Loud:
    def __repr__(self): print("repr"); return "loud"
    def __eq__(self, other): print("eq"); return False
    def __bool__(self): print("bool"); return True
    def __getattr__(self, name): print("getattr"); raise AttributeError(name)
    @property
    def items(self): print("property"); return []
things = [Loud(), Loud()]
one = things.pop()
one.items.append(1)
"""
    assert watch(source).output == "property\n"
