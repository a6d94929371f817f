"""What is said of a graph is said of vertices."""

import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings

from dedale import language as package
from dedale.language import LANGUAGES, catalogue
from dedale.language.sentence import BLANK
from dedale.trace.recorder import record
from tests.graphs import can_run, cases
from tests.mazes import NAMES
from tests.traces import roads, steps

OF_MAZES = {
    "en": re.compile(r"\b([Cc]ells?|[Ww]alls?|[Mm]azes?|grid|S|E)\b"),
    "fr": re.compile(
        r"\b([Cc]ases?|[Mm]urs?|labyrinthes?|grille|S|E|voisines?|[Vv]isitées?|découvertes?"
        r"|[Ee]xaminée|Lue|celles|la dépile|plus ancienne sort|elle a|sur elle)\b"
        r"|sommet(, à gauche| de la pile| à gauche|\xa0: \{)"
    ),
}
ONLY_ON_GRIDS = ("error.", "legend.wall", "legend.mud", "convention.sides", "convention.diagonals")


def keys_of(file):
    sections = tomllib.loads((Path(package.__file__).parent / "en" / file).read_text("utf-8"))
    return [f"{section}.{name}" for section, names in sections.items() for name in names]


def without_blanks(template):
    return BLANK.sub(lambda blank: f"{{{blank[2] or ''} {blank[3] or ''}}}", template)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_for_a_graph_speaks_of_cells(language):
    keys = [*keys_of("searches.toml"), *keys_of("graphs.toml"), "cli.found", "compare.visited"]
    world = roads()
    said = [world.say(key).key for key in keys if not key.startswith(ONLY_ON_GRIDS)]
    texts = [without_blanks(catalogue(language)[key]) for key in said]
    assert [text for text in texts if OF_MAZES[language].search(text)] == []


def test_each_sentence_for_a_graph_takes_the_place_of_another():
    assert {key.removeprefix("graph.") for key in keys_of("vertices.toml")} <= set(catalogue("en"))


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=15)
@given(cases())
def test_every_step_and_every_line_is_told_of_vertices(name, case):
    if not can_run(name, case.graph):
        return
    trace = record(case.graph, name, lines=True)
    for language in LANGUAGES:
        told = [text for by_line in (False, True) for _, text in steps(trace, language, by_line)]
        told += [said.text(language) for said in (trace.convention, *trace.remarks)]
        for text in told:
            assert not OF_MAZES[language].search(text)
            assert not any(fault in text for fault in ("-1", "{", "None", "programme", " runs."))
