"""What the editor needs beyond the player: the examples, the lessons and the exercises."""

from typing import Any

from dedale.formats.examples import (
    demonstrations,
    graph_demonstrations,
    graph_names,
    load_graph,
    load_maze,
    maze_names,
    puzzle_demonstrations,
)
from dedale.formats.readers import FORMATS
from dedale.formats.reading import FileReading
from dedale.language import LANGUAGES
from dedale.language.exercises import TEMPLATES
from dedale.language.lessons import graph_lessons, lessons, puzzle_lessons
from dedale.page.exercises import exercises, first_programs
from dedale.searches.table import SEARCHES, WITH_VARIANTS, Search
from dedale.worlds.boards import for_page
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES, MAX_NAME
from dedale.worlds.maze.generators import KINDS
from dedale.worlds.maze.limits import MAX_FILE_MEGABYTES, MAX_REPLAY_SIDE
from dedale.worlds.maze.plain import to_plain
from dedale.worlds.puzzles import PUZZLES, StatePuzzle, puzzle_from


def editor_data(reading: FileReading, search: Search) -> dict[str, object]:
    """The page opens on that maze or graph, with that search."""
    boards: dict[str, Any] = {"maze": load_maze("welcome"), "graph": load_graph("lettered")}
    boards[reading.content.kind] = reading.content
    maze, graph = boards["maze"], boards["graph"]
    on_grid = {**vars(maze.moves), "all": reading.visits_all and reading.content is maze}
    on_graph = {"alphabetical": graph.order == "alphabetical"}
    puzzle = reading.puzzle or puzzle_from("jugs")
    kind = "graph" if reading.content is graph else "grid"
    opening = {
        "kind": puzzle.kind if reading.puzzle else kind,
        "puzzle": {"puzzle": puzzle.to_text(), "pruning": puzzle.pruning, "push": search.push},
        "searches": [search.name],
        "grid": {**for_page(maze), **on_grid, "push": search.push},
        "graph": {**for_page(graph), **on_graph, "push": search.push},
    }
    return {
        "opening": opening,
        "graphExamples": {name: for_page(load_graph(name))["graph"] for name in graph_names()},
        "searches": list(WITH_VARIANTS),
        "puzzles": {
            name: {"usual": kind.usual, "hasStates": issubclass(kind, StatePuzzle)}
            for name, kind in PUZZLES.items()
        },
        "basicSearches": [name for name, search in SEARCHES.items() if search.is_basic],
        "notice": reading.notice and reading.notice.translations(),
        "formats": FORMATS,
        "kinds": KINDS,
        "exercises": exercises(),
        "firstPrograms": first_programs(),
        "templates": TEMPLATES,
        "published": [],
        "examples": {name: to_plain(load_maze(name)) for name in maze_names()},
        "lessons": {
            "grid": {language: lessons(language) for language in LANGUAGES},
            "graph": {language: graph_lessons(language) for language in LANGUAGES},
            "puzzle": {language: puzzle_lessons(language) for language in LANGUAGES},
        },
        "demonstrations": {
            "grid": demonstrations(),
            "graph": graph_demonstrations(),
            "puzzle": puzzle_demonstrations(),
        },
        "limits": {
            "side": MAX_REPLAY_SIDE,
            "fileMegabytes": MAX_FILE_MEGABYTES,
            "vertices": MAX_DRAWN_VERTICES,
            "name": MAX_NAME,
        },
    }
