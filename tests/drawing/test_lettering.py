import pytest
from fontTools.ttLib import TTFont

from dedale.drawing.fonts import advance, metrics
from dedale.drawing.pillow.coverage import face
from dedale.drawing.svg.text import ALL_FONTS
from dedale.export.picture.dashboard import Dashboard
from dedale.export.picture.layout import Layout
from dedale.language import LANGUAGES, catalogue, say
from dedale.page import FOLDER
from tests.mazes import NAMES

CELL = (500, 500)
LONGEST = dict.fromkeys(["cell", "parent", "start", "goal", "origin"], CELL)
LONGEST |= dict.fromkeys(["g", "h", "f", "cost", "lowest"], 2_000_000.88)
LONGEST |= dict.fromkeys(["distance", "steps", "visited", "count"], 200_000)


@pytest.mark.parametrize("weight", ["Regular", "SemiBold"])
def test_every_character_of_both_catalogues_has_a_glyph(weight):
    files = (FOLDER / "fonts").glob(f"Inter-{weight}*.woff")
    glyphs = {chr(code) for file in files for code in TTFont(file).getBestCmap()}
    used = set("".join(text for name in LANGUAGES for text in catalogue(name).values()))
    assert used - glyphs == {"\n"}


@pytest.mark.parametrize("font", ALL_FONTS, ids=str)
def test_letters_are_measured_as_the_font_and_pillow_say(font):
    file = TTFont(font.file)
    advances = {chr(code): file["hmtx"][name][0] for code, name in file.getBestCmap().items()}
    assert metrics(font) == (2816, file["hhea"].ascent, -file["hhea"].descent, advances)
    for size in 0.5, 8, 9.333, 11, 13.5, 17, 19.32, 26, 156:
        ours = [advance(letter, size, font.bold) for letter in advances]
        assert ours == [face(size, font).getlength(letter) for letter in advances]


def stories(language):
    """Each sentence that a film can show, with the longest values and eight neighbours."""
    words = catalogue(language)
    # The order of the visits has a taller panel: see graph/test_pictures.py.
    yield from ([(key, 0)] for key in words if key.startswith("step.") and key != "step.order")
    yield [("step.found", 0), ("step.not_cheapest", 0)]
    yield [("dfs.visit", 0), ("step.dead_end", 0)]
    yield [("backtracking.dead_end", 0), ("backtracking.retreat", 0)]
    for name in NAMES:
        yield [(f"{name}.seed", 0)]
        yield [(f"{name}.drop", 0)]
        yield [(f"{name}.visit", 0), (f"{name}.join", 8)]
        yield [(f"{name}.visit", 0), (f"{name}.join", 4), (f"{name}.again", 3)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_no_sentence_overflows_its_panel(language, scale):
    layout = Layout(int(650 * scale), int(480 * scale), scale, False)
    dashboard, words = Dashboard(layout, language), catalogue(language)
    for story in stories(language):
        told = [say(language, key, **LONGEST, cells=[CELL] * n) for key, n in story if key in words]
        size, lines = dashboard.sentence_lines(" ".join(told))
        assert " ".join(lines) == " ".join(told)
        assert len(lines) * size * 1.25 <= 46
    rooms = {"legend.": (13, 200), "counter.": (11, 165), "film.": (11, 224)}
    for key in words:
        for section, (size, room) in rooms.items():
            if key.startswith(section):
                text = say(language, key, **LONGEST, call="explorer(500, 500)")
                assert dashboard.side.measure(text, size) <= room, text
        if key.endswith(".subtitle"):
            assert dashboard.header.measure(words[key], 11) <= 578
