"""Explains a method or an attribute that a value does not have."""

import ast
import inspect
from contextlib import suppress

from dedale.language import Sentence
from dedale.programs.errors.failure import Failure
from dedale.programs.errors.names import closest
from dedale.programs.errors.rule import ErrorRule, sentence

ADDING = {"add", "append", "push", "put", "enqueue"}
HAVE_LENGTH = {"list", "tuple", "str", "set", "dict", "deque"}
ADDS_WITH = {
    "list": "append",
    "deque": "append",
    "set": "add",
    "Queue": "put",
    "LifoQueue": "put",
    "PriorityQueue": "put",
}


def missing_attribute(failure: Failure, owner: str, name: str) -> Sentence:
    node = failure.node
    culprit = node.value if isinstance(node, ast.Attribute) and node.attr == name else None
    return failure.about(culprit, owner, problem(failure, failure.type_name(owner), name))


def problem(failure: Failure, owner: str, name: str) -> Sentence:
    kind = failure.kind(owner)
    if owner == "NoneType":
        return sentence("mistake.attribute_of_none", name=name)
    if name in ADDING and owner in ADDS_WITH and not is_learners_class(failure, owner):
        return sentence("mistake.adds_with", kind=kind, name=name, method=ADDS_WITH[owner])
    if name in ADDING and owner == "dict":
        return sentence("mistake.add_to_dict", name=name)
    if (owner, name) == ("list", "popleft"):
        return sentence("mistake.popleft")
    if name in ("length", "len", "size") and owner in HAVE_LENGTH:
        return sentence("mistake.length", kind=kind, name=name)
    if near := near_attribute(failure, name):
        return sentence("mistake.attribute_near", name=name, near=near)
    if is_learners_class(failure, owner):
        return sentence("mistake.attribute_of_object", name=name, owner=owner)
    return sentence("mistake.attribute", kind=kind, name=name)


def is_learners_class(failure: Failure, name: str) -> bool:
    return any(isinstance(n, ast.ClassDef) and n.name == name for n in ast.walk(failure.tree))


def missing_member(failure: Failure, owner: str, name: str) -> Sentence:
    if near := near_attribute(failure, name):
        return sentence("mistake.member_near", owner=owner, name=name, near=near)
    return sentence("mistake.member", owner=owner, name=name)


def near_attribute(failure: Failure, name: str) -> str | None:
    """Does without dir(), which a class may redefine."""
    assert isinstance(failure.error, AttributeError)
    owner = failure.error.obj
    names = [known for cls in type(owner).__mro__ for known in vars(cls)]
    if not issubclass(type(inspect.getattr_static(owner, "__dict__", None)), property):
        with suppress(AttributeError):
            names += object.__getattribute__(owner, "__dict__")
    return closest(name, names)


LACKS = r"has no attribute '(?P<name>\w+)'"
RULES = [
    ErrorRule(AttributeError, rf"^'(?P<owner>[\w.]+)' object {LACKS}", missing_attribute),
    ErrorRule(
        AttributeError, rf"^(?:module|type object) '(?P<owner>[\w.]+)' {LACKS}", missing_member
    ),
]
