import re

import pytest

from dedale.language import LANGUAGES
from dedale.language.example_programs import EXAMPLE_PROGRAMS, example_program, title_of
from dedale.language.exercises import CHAPTERS
from tests.programs.trees.running import ran

MAX_LINE, MAX_TITLE = 64, 36
# The nodes of its first tree, the cells or vertices that it visits, and what its last line prints.
SHOWN = {
    "fibonacci": (15, 0, "5"),
    "hanoi_in_line": (13, 0, "C"),
    "tree_size": (11, 5, "5"),
    "expression": (7, 7, "21"),
    "flood": (11, 11, "11"),
    "networks": (3, 8, "3"),
    "directed_cycle": (7, 6, "['C', 'E', 'F', 'C']"),
    "subsets": (15, 0, "[]"),
    "routes": (19, 0, "NNEE"),
    "rooks": (12, 0, "True"),
    "two_keys": (15, 0, "4"),
}
NAMES = [name for names in EXAMPLE_PROGRAMS.values() for name in names]

each_example = pytest.mark.parametrize(
    ("name", "language"), [(name, language) for name in NAMES for language in LANGUAGES]
)


def test_each_chapter_has_examples():
    assert list(EXAMPLE_PROGRAMS) == list(CHAPTERS)


@each_example
def test_it_gives_its_picture_and_its_answer(name, language):
    run = ran(example_program(name, language))
    nodes, painted, answer = SHOWN[name]
    assert not run.trace.failed
    assert (len(run.trace.tree), len(run.visits)) == (nodes, painted)
    assert answer in run.output.splitlines()[-1]


@each_example
def test_it_fits_on_a_tablet(name, language):
    source = example_program(name, language)
    assert len(title_of(source)) <= MAX_TITLE
    assert [line for line in source.splitlines() if len(line) > MAX_LINE] == []


@pytest.mark.parametrize("name", NAMES)
def test_french_never_breaks_a_line_before_high_punctuation(name):
    comments = re.findall(r"^#.*", example_program(name, "fr"), re.MULTILINE)
    assert [text for text in comments if re.search(r"[^\xa0][:;!?]|'", text)] == []
