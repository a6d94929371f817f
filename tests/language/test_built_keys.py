"""Some keys are built as the code runs, as in f"legend.{name}". Each value needs its entry."""

import re
from dataclasses import fields
from pathlib import Path
from typing import get_args, get_type_hints

import click

import dedale
from dedale.cli.compare import PATH_COLUMNS, WORK_COLUMNS
from dedale.cli.main import commands
from dedale.cli.solved_maze import SYMBOLS
from dedale.drawing.tree.shapes import LOOKS
from dedale.formats.examples import example_names
from dedale.formats.readers import FORMATS
from dedale.guessing.calls.scripts import BODIES, HEADERS
from dedale.language import catalogue
from dedale.language.exercises import CHAPTERS, TEMPLATES
from dedale.marking import answers
from dedale.marking.calls import forms
from dedale.marking.calls.convention import CORNERS, INNER_CORNERS, WAY_OUT
from dedale.marking.calls.wording import ROLES
from dedale.marking.checks.causes import ON_ENDS, ON_SHAPE
from dedale.marking.checks.verdict import KINDS
from dedale.marking.classroom.gathering import WhyLeftOut
from dedale.marking.exercises.board_code import CASES_ON
from dedale.marking.exercises.handout import CHANGED, PRINTED, RETURNED
from dedale.marking.exercises.properties import DISTANCES
from dedale.marking.problems import TASKS, Promises
from dedale.programs.following.candidates import FLAGS, FRONTIER, TRAIL
from dedale.searches.table import SEARCHES, Search
from dedale.trace.recorder.tally import Counters
from dedale.trace.tree import CALLS, STATES
from dedale.worksheet import QUESTIONS
from dedale.worksheet.topics.traversals import TRAVERSALS
from dedale.worksheet.turns import Fate
from dedale.worlds.graph.graph import ORDERS as GRAPH_ORDERS
from dedale.worlds.maze import generators
from dedale.worlds.maze.moves import USUAL_ORDER
from dedale.worlds.puzzles import PUZZLES, ChoicePuzzle
from tests.mazes import BASIC

PACKAGE = Path(dedale.__file__).parent
CODE = {
    path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in PACKAGE.rglob("*")
    if path.suffix in (".py", ".js", ".html") and not {"built", "vendor"} & set(path.parts)
}
BLANK = r"\$?\{[^{}]*\}"
TEMPLATE = re.compile(rf"""(?:\bf["']|`)((?:{BLANK}|[\w.])+)["'`]""")


def words_in(file, beginning):
    """It reads the quoted words of one definition, less those that are only tested or named."""
    text = CODE[file].partition(beginning)[2]
    definition = re.split(r"\n\n|\n[}\]]", text)[0].split('"""')[-1]
    words = re.findall(r'(?<![=!]= )"([a-z_ ]+)"(?! in |:)', definition)
    assert words, (file, beginning)
    return words


def found_in(file, pattern):
    found = re.findall(pattern, CODE[file], re.MULTILINE)
    assert found, (file, pattern)
    return found


def underscored(words):
    return [word.replace(" ", "_") for word in words]


def option_names():
    """A command may have its own words for an option. If it has none, the common ones serve."""
    for name, command in COMMANDS.items():
        for param in command.get_params(click.Context(command)):
            option = next((o for o in param.opts if o.startswith("--")), param.opts[0])
            option = option.lstrip("-").replace("-", "_")
            yield f"{name}_{option}" if f"option.{name}_{option}" in catalogue("en") else option


COMMANDS = {"dedale": commands, **commands.commands}
FRONTIERS = get_args(get_type_hints(Search)["kind"])
LISTED = [kind for kind in FRONTIERS if kind not in ("priority", "calls")]
LABELS = {search.label for search in SEARCHES.values()} - {None}
OF_CHOICES = [name for name, kind in PUZZLES.items() if issubclass(kind, ChoicePuzzle)]
ENDS = ("start", "goal")
CHANNELS = (RETURNED, CHANGED, PRINTED)
SHAPES = (TRAIL, FLAGS, "recursion")
SHORTCUTS = [
    name
    for file in ("page/views/keys.js", "page/views/shortcuts.js")
    for name in found_in(file, r"^  (\w+): \{")
] + ["searches"]

# For each key that is built, these are the values that can reach its blank.
VALUES = {
    "{}.name": [*SEARCHES, *PUZZLES, "misplaced", "program"],
    "{}.title": [*SEARCHES, *OF_CHOICES, "misplaced", "program"],
    "{}.subtitle": [*SEARCHES, *OF_CHOICES, "misplaced", "program"],
    "{}.promise": SEARCHES,
    "{}.frontier": SEARCHES,
    "{}.by_event": [*SEARCHES, "program"],
    "{}.event": [name for name, search in SEARCHES.items() if search.label],
    "cell.{}": ["wall", "free", *words_in("page/panels/pointed.js", "const STATES"), *"ghf"],
    "chapter.{}": CHAPTERS,
    "check.{}": [*KINDS, "file", "reason", "maze", "call"],
    "check.shortest_{}": ["yes", "no"],
    "choice.{}": [FRONTIER, *SHAPES],
    "code.{}": [*words_in("page/views/code/desk.js", "const status"), *KINDS[1:]],
    "command.{}": COMMANDS,
    "command.{}_examples": COMMANDS,
    "command.{}_usage": COMMANDS,
    "compare.{}": ["search", *PATH_COLUMNS, *WORK_COLUMNS, *FRONTIERS],
    "convention.{}": GRAPH_ORDERS,
    "counter.{}": [*set(Counters._fields) - {"max_frontier"}, *FRONTIERS],
    "differs.{}": CHANNELS,
    "direction.{}": USUAL_ORDER,
    "error.not_{}": found_in("cli/check.py", r'"(csv|html)": '),
    "error.second_{}": ENDS,
    "error.takes_no_{}": ["graph", "grid", "mud", "thin"],
    "example.{}": example_names(),
    "exercise.{}": words_in("page/views/exercises/list.js", "function stateOf"),
    "expected.{}": CHANNELS,
    "film.{}": FRONTIERS,
    "format.{}": [*FORMATS, "saved"],
    "group.other_{}": KINDS,
    "hint.{}": found_in("page/index.html", r'(?:for-graph"|"button") value="(\w+)" data-say="tool'),
    "how.{}": [
        *ROLES,
        *("cells", "chain", "parents", "moves", "marks", "distances", "order", "truth", "words"),
        *("length", "length_in_cells", "backwards", "lacks_start", "lacks_goal"),
    ],
    "how.graph_{}": underscored([*forms.KEYED, *forms.INDEXED]),
    "how.grid_{}": ["lists", *found_in("marking/calls/forms.py", r'case "(\w+)":')],
    "how.in_{}": ["return", "self", "argument", "global", "data", "print"],
    "how.in_{}_part": ["return"],
    "how.typed_{}": underscored(
        re.sub("[{}]", "", "".join(HEADERS) + "\n".join(BODIES)).splitlines()
    ),
    "inferred.{}": [FRONTIER, *SHAPES],
    "kind.{}": generators.KINDS,
    "left_out.{}": WhyLeftOut,
    "legend.{}": [*SYMBOLS, "mud", "current_path"],
    "legend.visited_{}": [*LABELS, "f_alone"],
    "lesson.{}": ["idea", "steps", *words_in("page/state/lesson.js", "const HEADINGS")],
    "limit.{}": [CORNERS, INNER_CORNERS, WAY_OUT],
    "listing.{}": found_in("hosts/engine/listings.py", r"^ +# \$(\w+)$"),
    "metavar.{}": {
        param.metavar for command in COMMANDS.values() for param in command.params if param.metavar
    },
    "option.{}": list(option_names()),
    "page.{}": ["grid", "graph"],
    "play.{}": CHANNELS,
    "play.no_{}": CASES_ON.values(),
    "predict.next_{}": FRONTIERS,
    "present.{}": found_in("page/index.html", r'value="(\w+)" data-say="present'),
    "promise.{}": [*ON_ENDS, *ON_SHAPE],
    "question.{}": [*QUESTIONS, *TRAVERSALS, "calls", "output", "next", "states"],
    "read.{}": ENDS,
    "read.{}_dot": ENDS,
    "read.no_{}": ENDS,
    "rules.{}": [
        *TASKS,
        *("shortest_path", "shortest", "task", "function", "call"),
        *(promise.name for promise in fields(Promises)),
        *found_in("page/views/code/rules.js", r'words\("\w+", "(\w+)"\)'),
    ],
    "rules.short_{}": TASKS,
    "scenarios.{}": words_in("formats/scenarios.py", "def fault"),
    "setting.{}": {setting for kind in PUZZLES.values() for setting in kind.usual} - {"grid"},
    "share.{}": words_in("page/views/share.js", "function aboutOf"),
    "shortcut.{}": SHORTCUTS,
    "shortcut.{}_keys": SHORTCUTS,
    "template.{}": TEMPLATES,
    "tree.{}": ["finished", "undone", "raised", "cached", "cut_off"],
    "tree.likes_{}": [CALLS, STATES],
    "turns.{}": [*get_args(Fate), *LISTED, "call", "calls", "taken", "added"],
    "vertex.bad_{}": ["weight", "estimate"],
    "wanted.{}": [answers.ORDER, answers.PATH, answers.LENGTH, answers.YES, DISTANCES],
    "watch.{}": [kind for kind in FRONTIERS if kind != "calls"],
    "word.{}": ENDS,
    "worksheet.distances_{}": {search.minimises for search in SEARCHES.values()} - {None},
    "worksheet.frontier_{}": FRONTIERS,
    "worksheet.matrix_{}{}": ["arc", "edge", "arc_weighted", "edge_weighted"],
    "worksheet.moves_{}": ["jugs", "river", "tiles"],
    "worksheet.order_{}": TRAVERSALS,
    "worksheet.rule_{}": [*BASIC, "dfs_listed"],
    "worksheet.state_{}": ["jugs", "river", "tiles"],
    "worksheet.step_{}": FRONTIERS,
    "worksheet.table_{}": set(FRONTIERS) - set(LISTED),
    "yours.{}": CHANNELS,
}
# The code looks for these in the catalogue, and falls back on another key or refuses to start.
LOOKED_UP = {"editor.{}", "graph.{}", "group.{}", "line.{}", "option.{}_{}", "puzzle.{}"}


def built_keys():
    """A template is a key's if it begins with a section, or ends as a search's key does."""
    sections = {key.partition(".")[0] for key in catalogue("en")}
    for text in CODE.values():
        for template in TEMPLATE.findall(text):
            pattern = re.sub(BLANK, "{}", template)
            section, dot, name = pattern.partition(".")
            is_of_search = section == "{}" and f"bfs.{name}" in catalogue("en")
            if dot and "{}" in pattern and (section in sections or is_of_search):
                yield pattern


def test_every_key_that_is_built_has_its_values_listed_here():
    assert set(built_keys()) == VALUES.keys() | LOOKED_UP


def test_every_value_that_can_reach_a_key_has_an_entry():
    keys = {
        re.sub(r"(\{\})+", value, pattern) for pattern, values in VALUES.items() for value in values
    }
    assert keys - catalogue("en").keys() == set()


def test_each_kind_of_tree_has_a_word_for_each_look_that_it_can_have():
    never = {CALLS: {"dropped"}, STATES: {"undone", "raised", "cached", "cut_off"}}
    keys = {f"tree_{kind}.{look}" for kind in never for look in {"step", *LOOKS} - never[kind]}
    assert keys == {key for key in catalogue("en") if key.startswith("tree_")}
