"""What parent and child say to each other: a line of JSON a message, and never a pickle."""

import dataclasses
import json
from array import array
from base64 import b64decode, b64encode
from typing import Any

from dedale.language import Sentence
from dedale.learner.checking.mazes import Promises
from dedale.learner.checking.verdict import Verdict
from dedale.learner.program import Program
from dedale.maze import Maze
from dedale.maze.plain import from_plain, to_plain
from dedale.trace.trace import Bar, Container, Trace
from dedale.world.grid import Grid

CLASSES = {
    kind.__name__: kind
    for kind in (Sentence, Verdict, Program, Promises, Trace, Container, Bar, Grid)
}


def encode(message: object) -> bytes:
    return json.dumps(message, default=plain).encode() + b"\n"


def decode(line: bytes) -> Any:
    return json.loads(line, object_hook=revived)


def plain(value: object) -> dict[str, object]:
    if isinstance(value, Maze):
        return {"class": "Maze", "fields": to_plain(value)}
    if isinstance(value, array):
        return {"class": "array", "fields": [value.typecode, b64encode(value).decode()]}
    if isinstance(value, Grid):
        return {"class": "Grid", "fields": {"maze": value.maze}}
    assert dataclasses.is_dataclass(value)
    fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Sentence):  # JSON would turn a cell into a list
        fields["values"] = {
            k: str(v) if isinstance(v, tuple) else v for k, v in value.values.items()
        }
    return {"class": type(value).__name__, "fields": fields}


def revived(value: dict[str, Any]) -> object:
    match value:
        case {"class": "Maze", "fields": fields}:
            return from_plain(fields)
        case {"class": "array", "fields": [typecode, data]}:
            return array(typecode, b64decode(data))
        case {"class": name, "fields": fields}:
            return CLASSES[name](**fields)
    return value
