"""The jobs of the Print dialog: which questions can be asked, and the worksheet itself."""

import json
from typing import Any

from dedale.hosts.engine.puzzles import puzzle_of
from dedale.hosts.engine.requests import content_of, parse
from dedale.language import LANGUAGES, DedaleError
from dedale.worksheet import (
    MAX_COPIES,
    QUESTIONS,
    TOPICS,
    Recipe,
    SheetProblem,
    document,
    generated_problems,
    problem_on,
    topic_document,
    topic_from,
    topic_problems,
)
from dedale.worksheet.questions import usual_questions
from dedale.worlds.maze.generators import MAX_SEED
from dedale.worlds.puzzles import Puzzle


def questions(body: bytes) -> bytes:
    """Each question comes with whether it is a usual one, and why it cannot be asked, if so."""
    request = parse(body)
    if topic := topic_of(request):
        (first,) = topic_problems(topic, count=1, seed=0, keeps_first=True)
        every = [{"name": name, "usual": True, "objection": None} for name in first.tasks]
        return json.dumps(every).encode()
    (problem,) = problems_of(request, count=1, seed=0)
    usual = usual_questions([problem])
    offers = []
    for name, question in QUESTIONS.items():
        objection = question.objection(problem)
        why_not = objection and objection.translations()
        offers.append({"name": name, "usual": name in usual, "objection": why_not})
    return json.dumps(offers).encode()


def worksheet(body: bytes) -> bytes:
    match request := parse(body):
        case {"questions": list(names), "copies": int(copies), "seed": int(seed)} if (
            1 <= copies <= MAX_COPIES and 0 <= seed <= MAX_SEED
        ):
            return written(request, list(map(str, names)), copies, seed).encode()
    raise DedaleError("error.request")


def written(request: Any, asked: list[str], copies: int, seed: int) -> str:
    is_shown, topic = request.get("board") == "shown", topic_of(request)
    if topic and is_shown:
        return topic_document(topic_problems(topic, 1, 0, keeps_first=True), asked, repeats=copies)
    if topic:
        variants = topic_problems(topic, copies, seed, keeps_first=False)
        return topic_document(variants, asked, seed=seed)
    problems = problems_of(request, copies, seed)
    if is_shown:
        return document(problems, asked, repeats=copies)
    return document(problems, asked, seed=seed)


def topic_of(request: Any) -> Puzzle | None:
    """There is none if the sheet is on a maze or a graph."""
    match request:
        case {"board": "shown", "puzzle": _}:
            return puzzle_of(request)
        case {"board": str(name), "language": language} if name in TOPICS and language in LANGUAGES:
            return topic_from(name, language)
    return None


def problems_of(request: Any, count: int, seed: int) -> list[SheetProblem]:
    match request:
        case {"board": board, "search": str(search), "push": str(push), "language": language} if (
            language in LANGUAGES
        ):
            if board == "shown":
                return [problem_on(content_of(request), search, language, push)]
            if board in ("graph", "grid"):
                order = str(request.get("order", Recipe.order))
                recipe = Recipe(search, board == "graph", order=order, push=push)
                return generated_problems(recipe, count, seed, language)
    raise DedaleError("error.request")
