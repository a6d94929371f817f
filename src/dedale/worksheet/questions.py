"""The one table of the questions, and which of them a sheet asks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dedale.language import DedaleError, Sentence
from dedale.worksheet import representations, step_table
from dedale.worksheet import short_questions as short
from dedale.worksheet.blocks import Block
from dedale.worksheet.problem import SheetProblem


@dataclass(frozen=True)
class SheetQuestion:
    objection: Callable[[SheetProblem], Sentence | None]  # why it cannot be asked, if so
    wording: Callable[[SheetProblem], str]
    blank: Callable[[SheetProblem], list[Block]]  # where the pupil writes
    answer: Callable[[SheetProblem, float], list[Block]]  # within that width
    is_wide: bool = False  # whether its answer needs the page's whole width
    is_on_search: bool = True


QUESTIONS = {
    "table": SheetQuestion(
        step_table.objection, step_table.wording, step_table.blank, step_table.answer, is_wide=True
    ),
    "order": SheetQuestion(
        short.too_many_to_name, short.order_wording, short.lines_for_all, short.order_answer
    ),
    "frontier": SheetQuestion(
        short.frontier_objection,
        short.frontier_wording,
        short.frontier_blank,
        short.frontier_answer,
    ),
    "distances": SheetQuestion(
        short.distances_objection,
        short.distances_wording,
        short.distances_blank,
        short.distances_answer,
    ),
    "path": SheetQuestion(
        short.path_objection, short.path_wording, short.path_blank, short.path_answer
    ),
    "dictionary": SheetQuestion(
        representations.dictionary_objection,
        representations.dictionary_wording,
        representations.dictionary_blank,
        representations.dictionary_answer,
        is_wide=True,
        is_on_search=False,
    ),
    "matrix": SheetQuestion(
        representations.matrix_objection,
        representations.matrix_wording,
        representations.matrix_blank,
        representations.matrix_answer,
        is_wide=True,
        is_on_search=False,
    ),
}


def usual_questions(problems: Sequence[SheetProblem]) -> list[str]:
    """All that can be asked are, but the frontier only stands in for a table that is too big."""
    possible = [
        name
        for name, question in QUESTIONS.items()
        if question.is_on_search and not any(map(question.objection, problems))
    ]
    return [name for name in possible if name != "frontier" or "table" not in possible]


def checked_questions(names: Sequence[str] | None, problems: Sequence[SheetProblem]) -> list[str]:
    """It gives those named, once each and in that order; or the usual ones."""
    if names is None:
        names = usual_questions(problems)
    names = known_questions(names, list(QUESTIONS))
    for name in names:
        for problem in problems:
            if objection := QUESTIONS[name].objection(problem):
                title = Sentence(f"question.{name}")
                raise DedaleError("error.question", question=title, why=objection)
    shows_lists = is_on_search(names) and any(problem.needs_lists for problem in problems)
    if shows_lists and not all(QUESTIONS[name].is_on_search for name in names):
        raise DedaleError("error.lists_give_away")
    return names


def known_questions(names: Sequence[str], possible: list[str]) -> list[str]:
    if not names:
        raise DedaleError("error.no_question")
    for name in names:
        if name not in possible:
            raise DedaleError("error.unknown_question", name=name, names=possible)
    return list(dict.fromkeys(names))


def is_on_search(names: Sequence[str]) -> bool:
    return any(QUESTIONS[name].is_on_search for name in names)
