"""Draws what is beside a tree: a written table, a walked binary tree, or a puzzle's state."""

from bisect import bisect_right

from dedale.drawing.tree.labels import cut
from dedale.drawing.tree.puzzles import state_scene
from dedale.drawing.tree.shapes import (
    LINE_HEIGHT,
    LOOKS,
    Area,
    BoxShape,
    Scene,
    TextShape,
    TreeShape,
    edge,
    framed,
    halo,
    width_of,
)
from dedale.trace.growth import Growth, Step, TableHistory
from dedale.trace.tree import MAX_COLUMNS, WalkedTree
from dedale.worlds import NONE

PITCH, BETWEEN, AXIS, MAX_CELL_LETTERS = 28, 3, 22, 8
VERTEX, LEVEL, BOX_GAP = 30, 46, 5
CHOICE_COLOURS = {"path": "visited", "waiting": "visited", "found": "solution"}


def board_scene(growth: Growth, step: Step) -> Scene | None:
    if growth.tree.picture:
        label = growth.tree.texts[growth.labels[max(0, growth.focus(step))]]
        is_found = step.is_finished and growth.tree.found != NONE and growth.tree.meeting == NONE
        return state_scene(growth.tree.picture, label, is_found)
    if growth.tree.walked:
        return walked_scene(growth, growth.tree.walked, step)
    return table_scene(growth, growth.table, step) if growth.table else None


def table_scene(growth: Growth, table: TableHistory, step: Step) -> Scene:
    """What the calls under way have written is green."""
    words = {number: cut(growth.tree.texts[number], MAX_CELL_LETTERS) for number in table.texts}
    across = max(PITCH, *(width_of(text) + 12 for text in words.values()))
    left, top = AXIS if table.rows > 1 else 0, LINE_HEIGHT + AXIS

    def area_at(row: int, col: int) -> Area:
        side = table.box_side or MAX_COLUMNS
        x, y = col * across + col // side * BOX_GAP, row * PITCH + row // side * BOX_GAP
        return Area(left + x, top + y, across - BETWEEN, PITCH - BETWEEN)

    shapes: list[TreeShape] = [TextShape(left, LINE_HEIGHT / 2, table.name, "text", "panel", 0)]
    for col in range(table.cols):
        shapes.append(TextShape(area_at(0, col).middle[0], top - 10, str(col), "muted", "panel"))
    for row in range(table.rows):
        if left:
            shapes.append(
                TextShape(left / 2 - 2, area_at(row, 0).middle[1], str(row), "muted", "panel")
            )
        shapes += [BoxShape(area_at(row, col), 5, "track", "panel", 1) for col in range(table.cols)]
    look_of = growth.looks(step)
    for write in table.at(step.position):
        area, fill, ink = area_at(*divmod(write.cell, MAX_COLUMNS)), "track", "text"
        if write.owner != NONE:
            fill, ink = CHOICE_COLOURS.get(look_of(write.owner), "finished"), "ink"
        shapes += (
            BoxShape(area, 5, fill, "panel"),
            TextShape(*area.middle, words[write.text], ink, fill),
        )
    writes = [] if step.is_finished else table.within(step)
    for count, write in enumerate(writes, 1):
        area = area_at(*divmod(write.cell, MAX_COLUMNS))
        if write.restores:
            shapes.append(BoxShape(area, 5, "deadEnd", "panel", 3))
        elif count == len(writes):
            shapes.append(halo(area, 5))
    last = area_at(table.rows - 1, table.cols - 1)
    return Scene(max(last.x + across, left + width_of(table.name)), last.y + PITCH, shapes)


def walked_scene(growth: Growth, walked: WalkedTree, step: Step) -> Scene:
    """A vertex lies to the right of all its left subtree."""
    width = max(VERTEX, *(width_of(label) + 14 for label in walked.labels))
    areas: dict[int, Area] = {}

    def place(vertex: int, depth: int) -> None:
        if vertex != NONE:
            place(walked.lefts[vertex], depth + 1)
            areas[vertex] = Area(len(areas) * (width / 2 + 6), depth * LEVEL, width, VERTEX)
            place(walked.rights[vertex], depth + 1)

    place(0, 0)
    look_of, focus, looks = growth.looks(step), growth.focus(step), ["dropped"] * len(areas)
    for node, vertex in enumerate(growth.vertices[: bisect_right(growth.opened, step.position)]):
        if vertex != NONE and looks[vertex] != "path":
            looks[vertex] = look_of(node)
    edges: list[TreeShape] = []
    shapes: list[TreeShape] = []
    for vertex, area in sorted(areas.items()):
        children = (
            child for child in (walked.lefts[vertex], walked.rights[vertex]) if child != NONE
        )
        edges += [edge(area.middle, areas[child].middle, looks[child]) for child in children]
        shapes += framed(area, VERTEX / 2, looks[vertex])
        shapes.append(
            TextShape(*area.middle, walked.labels[vertex], "text", LOOKS[looks[vertex]][0])
        )
        if focus != NONE and vertex == growth.vertices[focus] and not step.is_finished:
            shapes.append(halo(area, VERTEX / 2))
    right, bottom = max(area.x for area in areas.values()), max(area.y for area in areas.values())
    return Scene(right + width, bottom + VERTEX, edges + shapes)
