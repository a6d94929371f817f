"""Explains an index, a key or a value that is not in its container."""

import ast

from dedale.language import Sentence
from dedale.programs.errors.failure import Failure, code_of
from dedale.programs.errors.rule import ErrorRule, sentence
from dedale.programs.errors.values import is_plain, length_of, plain_items
from dedale.programs.errors.writing import written


def index_out_of_range(failure: Failure) -> Sentence | None:
    if not isinstance(node := failure.node, ast.Subscript):
        return None
    code, index = code_of(node.value), failure.value(node.slice)
    length = length_of(failure.value(node.value))
    if length == 0:
        return sentence("mistake.index_of_empty", code=code)
    if length is not None and type(index) is not int:
        return sentence("mistake.index_length", code=code, length=length, last=length - 1)
    if length is not None and not -length <= index < length:
        known = {"index": written(index), "length": length, "last": length - 1}
        key = "mistake.index" if length > 1 else "mistake.index_of_one"
        return sentence(key, code=code, **known)
    if length is None and type(index) is int:
        return sentence("mistake.index_value", code=code, index=written(index))
    return sentence("mistake.index_code", code=code, index=code_of(node.slice))


def taken_from_empty(failure: Failure) -> Sentence | None:
    match failure.node:
        case ast.Call(ast.Name("heappop" | "choice"), [container]):
            return sentence("mistake.pop_empty", code=code_of(container))
        case ast.Call(ast.Attribute(_, "heappop" | "choice"), [container]):
            return sentence("mistake.pop_empty", code=code_of(container))
        case ast.Call(ast.Attribute(container, "pop" | "popleft" | "popitem")):
            return sentence("mistake.pop_empty", code=code_of(container))
    return None


def removed_but_absent(failure: Failure) -> Sentence | None:
    match failure.node:
        case ast.Call(ast.Attribute(container, "remove" | "index"), [item]):
            value = written(failure.value(item)) or code_of(item)
            return sentence("mistake.absent", code=code_of(container), value=value)
    return None


def missing_key(failure: Failure) -> Sentence | None:
    match failure.node, failure.error.args:
        case (ast.Subscript(container, asked), [key]):
            pass
        case (ast.Call(ast.Attribute(container, "pop"), [asked]), [key]):
            pass
        case _:
            return None
    code, dictionary = code_of(container), failure.value(container)
    if not is_plain(key):
        return sentence("mistake.key_object", code=code, key=code_of(asked))
    for other, _ in plain_items(dictionary):
        if other != key and looks(other) == looks(key):
            return sentence("mistake.key_near", code=code, key=written(key), near=written(other))
    return sentence("mistake.key", code=code, key=written(key))


def looks(key: object) -> str:
    """1 and "1" look alike, as do "a" and "A", or "A" and "A\\n" read from a file."""
    return "".join(str(key).lower().split())


RULES = [
    ErrorRule(IndexError, r"empty|^index out of range", taken_from_empty),
    ErrorRule(IndexError, r"^pop index out of range", "mistake.pop_index"),
    ErrorRule(IndexError, r"index out of range", index_out_of_range),
    ErrorRule(KeyError, r"pop from an empty set|dictionary is empty", taken_from_empty),
    ErrorRule(KeyError, r"", removed_but_absent),
    ErrorRule(KeyError, r"", missing_key),
    ErrorRule(ValueError, r"not in (list|deque|tuple)$|^substring not found", removed_but_absent),
]
