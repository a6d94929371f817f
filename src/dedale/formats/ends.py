"""The one place that decides where a file's start and goal are."""

from dedale.formats.alphabet import PAIRS
from dedale.formats.border import rim
from dedale.formats.hints import Hints
from dedale.formats.symbols import Meaning
from dedale.language import DedaleError, Sentence
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.maze.maze import WALL
from dedale.worlds.maze.sketch import Sketch
from dedale.worlds.maze.text import only_mark

ALL_PAIRS = (*PAIRS, "P.", "23")
LONE_STARTS = frozenset("SADP2")


def with_ends(
    maze: Maze, sketch: Sketch, meaning: Meaning, hints: Hints
) -> tuple[Maze, list[Sentence], Sentence | None]:
    """It gives the maze with its ends, how each was told, and any doubt that remains."""
    given = {"start": hints.start, "goal": hints.goal}
    ends = sketch.ends | {name: cell for name, cell in given.items() if cell is not None}
    maze = maze.with_ends(ends.get("start"), ends.get("goal"))
    how = dict.fromkeys(ends, Sentence("read.given"))
    how |= {name: told for name, told in sketch.told.items() if given[name] is None}
    try:
        marks = {} if len(ends) == 2 else marks_of_ends(sketch, meaning, set(ends))
        if "start" in marks and "start" not in ends:
            start = only_mark(sketch, meaning.symbols, marks["start"], "error.two_starts")
            maze = maze.with_ends(start=maze.cell(start))
            how["start"] = Sentence("read.mark", {"mark": marks["start"]})
    except DedaleError as doubt:
        if not hints.can_ask:
            raise
        return maze, [Sentence("read.doubt")], doubt.sentence

    goals = marks.get("goal") if "goal" not in ends else None
    missing = [
        name for name in ("start", "goal") if name not in how and not (name == "goal" and goals)
    ]
    gaps = gaps_of(maze, sketch, meaning) if missing else []
    if len(gaps) == len(missing):
        maze = maze.with_ends(**dict(zip(missing, gaps, strict=True)))
        how |= dict.fromkeys(missing, Sentence("read.gap"))
    if goals:
        count = meaning.symbols.count(goals)
        maze = maze.with_ends(goal=nearest(maze, meaning.symbols, goals))
        how["goal"] = Sentence(
            "read.mark" if count == 1 else "read.nearest", {"mark": goals, "count": count}
        )
    told = [
        Sentence(f"read.{name}", {"cell": cell, "how": how[name]})
        if cell
        else Sentence(f"read.no_{name}")
        for name, cell in (("start", maze.start), ("goal", maze.goal))
    ]
    return maze, told, None


def marks_of_ends(sketch: Sketch, meaning: Meaning, known: set[str]) -> dict[str, str]:
    """It tells which mark is the start's and which the goal's."""
    marks = meaning.marks
    if len(marks) < 2:
        # A lone A is either départ's arrivée or the A of A and B.
        starts = LONE_STARTS - {"A"} if "start" in known else LONE_STARTS
        return {"start" if mark in starts else "goal": mark for mark in marks}
    pairs = [pair for pair in ALL_PAIRS if set(pair) <= marks]
    if len(pairs) == 1 and len(marks) == 2:
        return {"start": pairs[0][0], "goal": pairs[0][1]}
    for end, (name, other) in enumerate([("start", "goal"), ("goal", "start")]):
        candidates = {pair[end] for pair in pairs}
        if other in known and len(candidates) == 1:  # the doubt was about the other end alone
            return {name: candidates.pop()}
    place = sketch.place(max(map(meaning.symbols.find, marks)))
    raise DedaleError("error.marks", place=place, marks=sorted(marks))


def gaps_of(maze: Maze, sketch: Sketch, meaning: Meaning) -> list[Cell]:
    """It gives the unmarked openings in the border, in reading order."""
    gaps = sketch.gaps
    if gaps is None:
        gaps = [cell for cell in rim(len(maze.costs), maze.cols) if maze.costs[cell] != WALL]
    free = sorted(maze.cell(cell) for cell in gaps if meaning.symbols[cell] not in meaning.marks)
    return [cell for cell in free if cell not in (maze.start, maze.goal)]


def nearest(maze: Maze, symbols: str, mark: str) -> Cell:
    """It gives the marked cell that is the fewest steps from the start; of equals, the first."""
    first = symbols.find(mark)
    if maze.start is None or symbols.count(mark) == 1:
        return maze.cell(first)
    shifts = (1, maze.cols, -1, -maze.cols)
    ring, seen = [maze.index(maze.start)], bytearray(len(symbols))
    while ring:
        if reached := [cell for cell in ring if symbols[cell] == mark]:
            return maze.cell(min(reached))
        for cell in ring:
            seen[cell] = True
        around = {
            cell + shift
            for cell in ring
            for side, shift in enumerate(shifts)
            if maze.sides[cell] >> side & 1
        }
        ring = [cell for cell in around if not seen[cell]]
    return maze.cell(first)
