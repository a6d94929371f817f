"""Exercises and example programs, in the form in which the page holds them."""

from dedale.language import LANGUAGES
from dedale.language.example_programs import EXAMPLE_PROGRAMS, example_program, title_of
from dedale.language.exercises import CHAPTERS, FIRST
from dedale.marking.exercises.handout import Handout
from dedale.marking.exercises.our_exercises import our_board, our_words
from dedale.marking.exercises.plain import to_plain as plain_handout
from dedale.worlds.boards import for_page


def exercises() -> list[dict[str, object]]:
    """Ours, in the order in which they are meant to be done."""
    return [plain_exercise(name, chapter) for chapter, names in CHAPTERS.items() for name in names]


def plain_exercise(name: str, chapter: str) -> dict[str, object]:
    board = our_board(name)
    words = {language: words_of(name, language) for language in LANGUAGES}
    return {"id": name, "chapter": chapter, "board": board and for_page(board), "words": words}


def example_programs() -> list[dict[str, object]]:
    chapters = EXAMPLE_PROGRAMS.items()
    return [plain_example(name, chapter) for chapter, names in chapters for name in names]


def plain_example(name: str, chapter: str) -> dict[str, object]:
    words = {}
    for language in LANGUAGES:
        source = example_program(name, language)
        words[language] = {"title": title_of(source), "source": source}
    return {"id": name, "chapter": chapter, "words": words}


def first_programs() -> dict[str, str]:
    return {language: our_words(FIRST, language).starter for language in LANGUAGES}


def words_of(name: str, language: str) -> dict[str, object]:
    words = our_words(name, language)
    return {part: getattr(words, part) for part in ("title", "statement", "starter", "hints")}


def as_set(handout: Handout) -> dict[str, object]:
    """This is a teacher's exercise, as a link or a site gives it to pupils."""
    board = handout.board and for_page(handout.board)
    return {"exercise": plain_handout(handout), "board": board}
