"""A long run keeps its whole tree, and has its lines a stretch at a time."""

import pytest

from dedale.programs.trees import timeline
from dedale.programs.watching import session
from dedale.trace import Cursor
from dedale.trace.trace import MARK
from tests.jobs import said
from tests.programs.trees import samples
from tests.programs.trees.running import calls_of, ran


def texts_at(trace, role, position):
    cursor = Cursor(trace)
    cursor.advance(position)
    return [trace.text_of(trace.row(entry)) for entry in cursor.entries[trace.roles[role]]]


def test_it_is_shown_to_its_end():
    run = ran(samples.LONG)
    assert (run.output, run.trace.failed, run.trace.lined[0]) == ("1597\n", False, 0)
    assert run.trees == [
        {"kind": "calls", "name": "fibo", "calls": 5167, "depth": 17, "complete": True}
    ]


@pytest.mark.parametrize("event", [1, 2, 4001, 7002, 10_300])
def test_any_call_has_its_lines_and_its_variables_in_another_run(event):
    trace = ran(samples.LONG, lines_from=event).trace
    rows = enumerate(map(trace.row, range(len(trace))), 1)
    position = next(at for at, row in rows if row.op >= MARK and row.value == event + 10)
    assert trace.has_lines_at(position)
    path = trace.growth.path(trace.growth.event_nodes[trace.growth.events.index(position)])
    stack = [calls_of(trace.tree)[node].split()[0] for node in path]
    assert texts_at(trace, "calls", position) == stack
    assert [text.split("\t")[2] for text in texts_at(trace, "variables", position)] == [
        call[5:-1] for call in stack
    ]


def test_a_loop_has_its_lines_from_any_entry():
    source = samples.TILES.replace("(1, 2, 3, 4, 0, 6, 7, 5, 8)", "(4, 1, 3, 7, 2, 6, 5, 8, 0)")
    trace = ran(source, lines_from=300).trace
    names = [text.split("\t")[1] for text in texts_at(trace, "variables", trace.lined[0] + 200)]
    assert trace.lined[0] > 300 and {"waiting", "seen", "near"} <= set(names)


def test_past_the_most_nodes_it_says_how_far_it_got(monkeypatch):
    monkeypatch.setattr(timeline, "MAX_NODES", 3000)
    run = ran(samples.FIBONACCI.replace("fibo(5)", "fibo(40)"))
    assert (run.trees[0]["calls"], run.trees[0]["complete"]) == (3000, False)
    assert "had not ended" in said(run.trace.outcome) and "endless" not in said(run.trace.outcome)


def test_past_the_most_steps_it_is_not_called_endless(monkeypatch):
    monkeypatch.setattr(session, "MAX_STEPS", 100_000)
    source = samples.LONG.replace("        return n", "        return sum(0 for _ in range(99))")
    run = ran(source)
    assert (run.trace.outcome[0].key, run.trees[0]["complete"]) == ("tree.too_long", False)


def test_a_search_on_a_board_keeps_its_lines_even_after_another_recursion():
    search = """
def spread(rows):
    todo, seen = [(0, 0)], {(0, 0)}
    while todo:
        r, c = todo.pop(0)
        for a, b in (r + 1, c), (r, c + 1):
            if a < 20 and b < 20 and not rows[a][b] and (a, b) not in seen:
                seen.add((a, b))
                todo.append((a, b))
spread([[0] * 20 for _ in range(20)])
"""
    run = ran(samples.FIBONACCI.replace("fibo(5)", "fibo(15)") + search)
    assert (len(run.visits), run.trace.lined, len(run.trees)) == (400, None, 2)
