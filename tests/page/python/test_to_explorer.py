"""A program's own graph opens in Explorer."""

import pytest

from tests.guessing.test_built_graphs import class_of

BUILDS = """
g = Graphe(["A", "B", "C", "D"])
g.ajoute_arc("A", "B", 2.5)
g.ajoute_arc("B", "C", 7)
"""


@pytest.mark.parametrize("then", ["", "largeur(g, 'A')"])
def test_it_opens_as_it_was_built_and_undo_brings_back_the_earlier_one(pupil, then):
    pupil.go("explore").click("#worlds [value=graph]")
    earlier = pupil.graph()
    assert not pupil.go("code").page.is_visible("#to-explorer")
    pupil.run(class_of("dictionaries") + BUILDS + then)
    x, y = pupil.graph().positions[0]
    pupil.drag((y, x), (y, x + 1))  # to move a vertex leaves the graph the program's
    pupil.click("#to-explorer")
    assert pupil.graph().positions[0] != (x, y)
    assert not pupil.page.is_visible("#own-data")
    assert pupil.page.get_attribute("body", "data-space") == "explore"
    assert pupil.graph().to_dict() == {"A": {"B": 2.5}, "B": {"C": 7}, "C": {}, "D": {}}
    assert (pupil.graph().directed, pupil.page.is_visible("#to-explorer")) == (True, False)
    pupil.click("#undo")
    assert pupil.graph() == earlier
