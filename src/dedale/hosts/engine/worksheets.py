"""The jobs of the Print dialog: which questions can be asked, and the worksheet itself."""

import json
from typing import Any

from dedale.hosts.engine.requests import content_of, parse
from dedale.language import LANGUAGES, DedaleError
from dedale.worksheet import (
    MAX_COPIES,
    QUESTIONS,
    Recipe,
    SheetProblem,
    document,
    generated_problems,
    problem_on,
)
from dedale.worksheet.questions import usual_questions
from dedale.worlds.maze.generators import MAX_SEED


def questions(body: bytes) -> bytes:
    """Each question comes with whether it is a usual one, and why it cannot be asked, if so."""
    (problem,) = problems_of(parse(body), count=1, seed=0)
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
            problems, asked = problems_of(request, copies, seed), list(map(str, names))
            if request["board"] == "shown":
                return document(problems, asked, repeats=copies).encode()
            return document(problems, asked, seed=seed).encode()
    raise DedaleError("error.request")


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
