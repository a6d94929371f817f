"""A French listing is the English one with other names, and runs the same."""

import re
import sys
from itertools import product

import pytest

from dedale import load
from dedale.language import say
from dedale.searches import french
from dedale.searches.paths import path_to
from dedale.searches.table import PUSHES, SEARCHES, choose_search
from dedale.trace.recorder import record
from dedale.trace.recorder.listing import without_types
from dedale.trace.recorder.renaming import renamed, translated
from dedale.trace.trace import LINE
from tests.names import assert_translates, names_in
from tests.trace.recorder.test_listings import IMPORTS
from tests.traces import rows_of

BOARDS = {
    "maze": load("marsh"),
    "no way out": load("island"),
    "graph": load("towns"),
    "misleading estimates": load("inconsistent"),
    "maze with no goal": load("trap").without_goal(),
    "graph with no goal": load("lettered").without_goal(),
}
each_variant = pytest.mark.parametrize(
    ("board", "name", "push"),
    [
        pytest.param(BOARDS[board], name, push, id=f"{board}-{name}-{push}")
        for board, name, push in product(BOARDS, SEARCHES, PUSHES)
        if (push == "reversed" or name == "dfs")
        and (BOARDS[board].goal or not SEARCHES[name].informed)
    ],
)


@each_variant
def test_only_the_names_change(board, name, push):
    trace = record(board, name, push=push)
    assert trace.source_in("en") == trace.source
    assert_translates("\n".join(trace.source), "\n".join(trace.source_in("fr")))


@each_variant
def test_the_french_text_makes_the_same_visits_and_finds_the_same_path(board, name, push):
    trace, search = record(board, name, push=push), choose_search(name, board, push)
    world, lines = trace.world, trace.source_in("fr")
    module, visits = {}, []
    exec(IMPORTS + translated("\n".join(without_types(path_to)), search, "fr"), module)
    exec(compile("\n".join(lines), "french", "exec"), module)
    node = "sommet" if search.world == "graph" else "case"

    def follow(frame, event, _):
        if event == "line" and f"if {node} == arrivee" in lines[frame.f_lineno - 1]:
            visits.append(frame.f_locals[node])
        return follow if frame.f_code.co_filename == "french" else None

    function = module[names_in("\n".join(lines))[0]]
    estimates = [world.estimates] if search.informed else []
    before = sys.gettrace()
    sys.settrace(follow)
    try:
        path = function(world, world.start, world.goal, *estimates)
    finally:
        sys.settrace(before)
    assert visits == [row.node for row in rows_of(trace, "visited")]
    assert (path or []) == trace.path


@each_variant
def test_a_french_sentence_names_the_variables_of_its_french_line(board, name, push):
    trace = record(board, name, push=push, lines=True)
    english = set(french.IN_MAZES) - {"explore"}  # which is also a French verb
    variables = {"visites", "visitees", "meilleur", "explorer"}
    for line, holds in {(row.line, row.place) for row in rows_of(trace) if row.op == LINE}:
        if key := trace.line_sentences[line][holds]:
            words = set(re.findall(r"\w+", trace.world.say(key, cell="", near="").text("fr")))
            assert words.isdisjoint(english)
            assert words & variables <= set(re.findall(r"\w+", trace.source_in("fr")[line]))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_call_stack_names_the_function_of_the_listing(language):
    call = say(language, "frontier.call", brackets="(")
    assert f"def {call}" in "\n".join(record(BOARDS["maze"], "backtracking").source_in(language))


def test_strings_comments_attributes_and_longer_names_are_left_alone():
    code = 'cell = {"é cell": cell.cell, cells: cell}  # cell'
    assert renamed(code, {"cell": "sommet"}) == (
        'sommet = {"é cell": sommet.cell, cells: sommet}  # cell'
    )
