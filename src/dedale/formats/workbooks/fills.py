"""Decides which fills of empty cells are walls."""

from collections import Counter

from openpyxl.styles.colors import COLOR_INDEX, Color
from openpyxl.xml.functions import fromstring

from dedale.formats.alphabet import CAPITALS, FILL, FLOORS, WALLS
from dedale.language import Sentence
from dedale.worlds.maze.sketch import Lines

# Private-use characters, which stand for the shade of an empty cell.
DARK, PALE_GREY, STRONG_COLOUR, PALE_COLOUR = SHADES = "\ue001\ue002\ue003\ue004"
MAX_FROM_LABELS = 4  # at most this many 0s or 1s can come from numbering the rows and columns
THEME_ORDER = ["lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7))]


def with_walls(rows: Lines) -> tuple[Lines, list[Sentence]]:
    """Each shade is made a wall or floor, with a remark if any was made floor."""
    counts = Counter("".join(rows.values()).translate(CAPITALS))
    walls = wall_shades(counts)
    meanings = {ord(shade): FILL if shade in walls else " " for shade in SHADES}
    as_floor = any(counts[shade] for shade in SHADES if shade not in walls)
    remarks = [Sentence("read.fills_as_floor")] if as_floor else []
    return {number: row.translate(meanings) for number, row in rows.items()}, remarks


def wall_shades(counts: Counter[str]) -> set[str]:
    writes_walls = any(counts[wall] for wall in WALLS) or counts["1"] > MAX_FROM_LABELS
    writes_floor = sum(counts[floor] for floor in FLOORS) > MAX_FROM_LABELS
    if writes_walls and writes_floor:  # fills are then decoration
        return set()
    if counts[DARK] > counts[STRONG_COLOUR]:  # beside black walls, red is a mark or a path
        return {DARK}
    if writes_walls or counts[STRONG_COLOUR] > counts[PALE_GREY]:
        return {DARK, STRONG_COLOUR}
    return {PALE_GREY}


def shade_of(colour: Color, palette: list[str]) -> str:
    """A shade is one of SHADES, and white has none."""
    red, green, blue = bytes.fromhex(code_of(colour, palette)[-6:])
    light = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    light += colour.tint * (1 - light if colour.tint > 0 else light)
    vividness = max(red, green, blue) - min(red, green, blue)
    if light <= 0.51:
        return STRONG_COLOUR if vividness > 100 else DARK
    if vividness > 20:
        return PALE_COLOUR
    if light <= 0.8:  # Excel's middle greys, as far as "25% darker"
        return DARK
    return PALE_GREY if light < 0.98 else ""


def code_of(colour: Color, palette: list[str]) -> str:
    if isinstance(colour.value, str):
        return colour.value
    table = palette if colour.type == "theme" else COLOR_INDEX
    return table[colour.value] if colour.value < len(table) else "000000"


def theme_colours(theme: bytes | None) -> list[str]:
    """It gives the colours that a fill can name by their number."""
    codes = {name: "000000" if name.startswith("dk") else "FFFFFF" for name in THEME_ORDER}
    root = fromstring(theme or b"<theme/>")
    for name in THEME_ORDER:
        colour = root.find(f".//{{*}}clrScheme/{{*}}{name}/*")
        if colour is not None:
            code = colour.get("val" if colour.tag.endswith("srgbClr") else "lastClr")
            codes[name] = code or codes[name]
    return list(codes.values())
