"""Exercises, in the form in which the page holds them."""

from dedale.language import LANGUAGES
from dedale.language.exercises import FIRST, NAMES
from dedale.marking.exercises.handout import Handout
from dedale.marking.exercises.our_exercises import our_board, our_words
from dedale.marking.exercises.plain import to_plain as plain_handout
from dedale.worlds.graph import Graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.graph.plain import to_plain as plain_graph
from dedale.worlds.maze import Maze
from dedale.worlds.maze.plain import to_plain as plain_maze


def exercises() -> list[dict[str, object]]:
    """Ours, in the order in which they are meant to be done."""
    return [
        {
            "id": name,
            "board": plain_board(our_board(name)),
            "words": {language: words_of(name, language) for language in LANGUAGES},
        }
        for name in NAMES
    ]


def first_programs() -> dict[str, str]:
    return {language: our_words(FIRST, language).starter for language in LANGUAGES}


def words_of(name: str, language: str) -> dict[str, object]:
    words = our_words(name, language)
    return {part: getattr(words, part) for part in ("title", "statement", "starter", "hints")}


def as_set(handout: Handout) -> dict[str, object]:
    """A teacher's, as a link or a site gives it to pupils."""
    return {"exercise": plain_handout(handout), "board": plain_board(handout.board)}


def plain_board(board: Maze | Graph | None) -> dict[str, object] | None:
    if isinstance(board, Graph):
        return {"graph": plain_graph(laid_out(board))}
    return {"maze": plain_maze(board)} if board else None
