"""What parent and child say to each other: a line of JSON a message, and never a pickle."""

import json
from array import array
from base64 import b64decode, b64encode
from dataclasses import is_dataclass
from typing import Any

from dedale.language import Sentence
from dedale.learner.checking.mazes import Promises
from dedale.learner.checking.verdict import Verdict
from dedale.learner.program import Program
from dedale.learner.watching.trace import ProgramTrace
from dedale.maze import Maze
from dedale.maze.plain import from_plain, to_plain

CLASSES = {kind.__name__: kind for kind in (Sentence, Verdict, Program, Promises, ProgramTrace)}


def encode(message: object) -> bytes:
    return json.dumps(message, default=plain).encode() + b"\n"


def decode(line: bytes) -> Any:
    return json.loads(line, object_hook=revived)


def plain(value: object) -> dict[str, object]:
    if isinstance(value, Maze):
        return {"class": "Maze", "fields": to_plain(value)}
    if isinstance(value, array):
        return {"class": "array", "fields": b64encode(value).decode()}
    assert is_dataclass(value)
    fields = dict(vars(value))
    if isinstance(value, Sentence):  # JSON would turn a cell into a list
        fields["values"] = {
            k: str(v) if isinstance(v, tuple) else v for k, v in value.values.items()
        }
    return {"class": type(value).__name__, "fields": fields}


def revived(value: dict[str, Any]) -> object:
    match value:
        case {"class": "Maze", "fields": fields}:
            return from_plain(fields)
        case {"class": "array", "fields": fields}:
            return array("i", b64decode(fields))
        case {"class": name, "fields": fields}:
            return CLASSES[name](**fields)
    return value
