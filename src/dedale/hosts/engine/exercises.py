"""What the page can ask about an exercise: its file, its review, and what can be played."""

import json
from typing import Any

from dedale.hosts.engine.requests import content_of, parse
from dedale.language import LANGUAGES, DedaleError
from dedale.language.exercises import FIRST, NAMES, TEMPLATES, exercise_file
from dedale.marking.exercises.board_code import with_board
from dedale.marking.exercises.handout import Exercise, Handout
from dedale.marking.exercises.jobs import exercise_from, reviewing
from dedale.marking.exercises.migration import FormerExercise, migrated_exercise, migrated_file
from dedale.marking.exercises.offers import Offer, offers_of
from dedale.marking.exercises.our_exercises import our_exercise
from dedale.marking.exercises.plain import from_plain
from dedale.marking.exercises.wording import label_of, remarks_on
from dedale.marking.problems import PATH, TASKS
from dedale.page.exercises import as_set
from dedale.programs.jobs import Course
from dedale.programs.program import Program
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

FILE = "/editor/exercise.py"  # its folder does not exist, so there is nothing beside it
USUAL = {"alphabetical": False, "diagonal": False, "order": "RDLU"}


def exercise_in(plain: Any) -> Course[Exercise]:
    """It may be ours, a link's or a former link's; or a teacher's file, which alone must be run."""
    match plain:
        case {"name": str(name), "language": str(language)}:
            if name in (FIRST, *NAMES) and language in LANGUAGES:
                return our_exercise(name, language)
        case {"handout": handout}:
            return Exercise(from_plain(handout))
        case {"former": _}:
            return migrated_exercise(former_in(plain))
        case {"file": str(source), "title": str(title)}:
            return (yield from exercise_from(Program(FILE, source), title))
    raise DedaleError("error.request")


def former_in(plain: Any) -> FormerExercise:
    words, rules, board = plain["former"], plain["rules"], board_in(plain["board"])
    if rules["task"] not in (*TASKS, None):
        raise DedaleError("error.request")
    text = [words[part] for part in ("title", "statement", "hints", "starter")]
    asked = [rules[part] for part in ("shortest", "promises", "function", "call")]
    return FormerExercise(*text, board, rules["task"] or PATH, *asked)  # type: ignore[call-arg]


def board_in(plain: Any) -> Maze | Graph | None:
    return content_of(USUAL | plain) if plain else None


def file_text(body: bytes) -> bytes:
    """The text is ours, a template's, a former exercise's, or a file's with another board."""
    match request := parse(body):
        case {"name": str(name), "language": str(language)}:
            if name in (*TEMPLATES, *NAMES) and language in LANGUAGES:
                return exercise_file(name, language).encode()
        case {"former": _, "language": str(language)}:
            return migrated_file(former_in(request), language).encode(errors="replace")
        case {"file": str(source), "board": plain} if board := board_in(plain):
            return with_board(source, board).encode(errors="replace")
    raise DedaleError("error.request")


def reviewed(body: bytes) -> Course[bytes]:
    """The reply has a link's cases; or all of them, to go over a pupil's work as it was marked."""
    request = parse(body)
    review = yield from reviewing(Program(FILE, str(request["file"])))
    whole = review.whole
    handout = whole if request["isWhole"] else review.handout
    reply = {
        "set": handout and as_set(handout),
        "solution": review.solution,
        "hidden": review.hidden,
        "mistake": review.mistake and review.mistake.translations(),
        "line": review.line,
        "remarks": [remark.translations() for remark in remarks_on(review)] if whole else [],
    }
    return json.dumps(reply).encode()


def offered(body: bytes) -> Course[bytes]:
    """It lists what Run can play, each with its call under each of the function's names."""
    handout = (yield from exercise_in(parse(body))).handout
    return json.dumps([plain_offer(offer, handout) for offer in offers_of(handout)]).encode()


def plain_offer(offer: Offer, handout: Handout) -> dict[str, object]:
    for function in handout.functions:
        if function.name == offer.function:
            case = None if offer.place is None else function.cases[offer.place]
            call = label_of(function, case) if case else ""
            return {**offer._asdict(), "alias": function.alias, "call": call}
    return {**offer._asdict(), "alias": "", "call": ""}
