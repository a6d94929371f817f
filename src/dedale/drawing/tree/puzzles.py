"""Draws one state of a puzzle, large. page/tree/puzzles.js is its twin."""

import re

from dedale.drawing.tree.shapes import Area, BoxShape, Scene, TextShape, TreeShape

LITRE, JUG, JUG_GAP, WORDS = 16, 44, 20, 22
BANK, WATER, PASSENGER = 76, 30, 26
TILE = 34


def state_scene(picture: list[str], label: str, is_found: bool) -> Scene:
    name, *values = picture
    draw = {"jugs": jugs_scene, "river": river_scene, "tiles": tiles_scene}[name]
    return draw(values, label, is_found)


def jugs_scene(values: list[str], label: str, is_found: bool) -> Scene:
    """The goal of a search from both ends is no one state: its amount is drawn in either jug."""
    *sizes, wanted = map(int, values)
    amounts = [int(number) for number in re.findall(r"\d+", label)]
    if len(amounts) == 1:
        amounts = [wanted, 0] if wanted <= sizes[0] else [0, wanted]
    floor = max(sizes) * LITRE + 4
    water = "solution" if is_found else "waiting"
    shapes: list[TreeShape] = []
    for jug, (size, amount) in enumerate(zip(sizes, amounts, strict=True)):
        x = jug * (JUG + JUG_GAP) + JUG_GAP / 2
        glass = Area(x, floor - size * LITRE - 4, JUG, size * LITRE + 4)
        shapes.append(BoxShape(glass, 5, "edge", "panel", 1))
        for litre in range(size):
            area = Area(x + 3, floor - (litre + 1) * LITRE - 1, JUG - 6, LITRE - 2)
            shapes.append(BoxShape(area, 2, water if litre < amount else "track", "panel"))
        words = f"{'AB'[jug]} {amount}/{size}"
        shapes.append(TextShape(x + JUG / 2, floor + WORDS / 2 + 2, words, "text", "panel"))
    return Scene(2 * (JUG + JUG_GAP), floor + WORDS, shapes)


def river_scene(words: list[str], label: str, is_found: bool) -> Scene:
    height = len(words) * PASSENGER
    shapes: list[TreeShape] = [
        BoxShape(Area(BANK + 4, 0, WATER - 8, height), 8, "waiting", "panel")
    ]
    for place, word in enumerate(words):
        has_crossed = word[0] in label.split("~")[1]
        area = Area(BANK + WATER if has_crossed else 0, place * PASSENGER + 2, BANK, PASSENGER - 4)
        usual = "free" if place else "orange"
        fill = "solution" if is_found else usual
        shapes += BoxShape(area, 6, fill, "panel"), TextShape(*area.middle, word, "ink", fill)
    return Scene(2 * BANK + WATER, height, shapes)


def tiles_scene(_: list[str], label: str, is_found: bool) -> Scene:
    """A tile that is in its place is green."""
    shapes: list[TreeShape] = []
    for place, tile in enumerate(re.findall(r"\d", label)):
        area = Area(place % 3 * TILE, place // 3 * TILE, TILE - 3, TILE - 3)
        usual = "visited" if int(tile) == place + 1 else "free"
        fill = "solution" if is_found else usual
        if tile == "0":
            shapes.append(BoxShape(area, 5, "track", "panel", 1))
        else:
            shapes += BoxShape(area, 5, fill, "panel"), TextShape(*area.middle, tile, "ink", fill)
    return Scene(3 * TILE, 3 * TILE, shapes)
