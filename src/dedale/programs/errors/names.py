"""Explains a name that has no value, and an import that fails."""

import ast
import builtins
import sys
from collections.abc import Iterable
from difflib import get_close_matches

from dedale.language import Sentence
from dedale.programs.errors.failure import Failure, bound_names
from dedale.programs.errors.rule import ErrorRule, sentence
from dedale.programs.errors.values import UNKNOWN

MIN_LIKENESS = 0.75

FOREIGN_WORDS = {"true": "True", "false": "False", "none": "None", "null": "None"}
MODULES = {
    "collections": ["deque", "defaultdict", "namedtuple", "Counter"],
    "copy": ["deepcopy"],
    "dataclasses": ["dataclass", "field"],
    "heapq": ["heappush", "heappop", "heapify"],
    "itertools": ["product", "permutations", "count"],
    "math": ["inf", "sqrt", "hypot", "floor", "ceil", "dist"],
    "queue": ["Queue", "LifoQueue", "PriorityQueue"],
    "random": ["randint", "randrange", "choice", "shuffle", "random", "seed"],
    "sys": ["setrecursionlimit", "argv", "exit", "maxsize", "stdin"],
    "time": ["sleep", "time", "perf_counter"],
}
# These are more often a learner's own variable than a forgotten import.
COMMON_VARIABLES = {"count", "dist", "exit", "field", "time", "seed", "floor", "choice", "product"}


def foreign_word(failure: Failure, name: str) -> Sentence | None:
    word = FOREIGN_WORDS.get(name.lower())
    return sentence("mistake.name_foreign", name=name, word=word) if word else None


def missing_import(failure: Failure, name: str) -> Sentence | None:
    parent = failure.parent()
    # `queue.Queue()` needs an import; `queue.append(cell)` does not.
    if isinstance(parent, ast.Attribute) and parent.attr in MODULES.get(name, []):
        return sentence("mistake.name_import", name=name, statement=f"import {name}")
    if name in COMMON_VARIABLES and not isinstance(parent, ast.Call):
        return None
    for module, members in MODULES.items():
        if name in members and name not in bound_names(failure.tree):
            statement = f"from {module} import {name}"
            return sentence("mistake.name_import", name=name, statement=statement)
    return None


def missing_self(failure: Failure, name: str) -> Sentence | None:
    owner = failure.variables.get("self", UNKNOWN)
    is_stored = failure.value(ast.Attribute(ast.Name("self"), name)) is not UNKNOWN
    if is_stored or (owner is not UNKNOWN and name in vars(type(owner))):
        return sentence("mistake.name_self", name=name)
    return None


def defined_elsewhere(failure: Failure, name: str) -> Sentence | None:
    is_defined = name in bound_names(failure.tree)
    return sentence("mistake.name_elsewhere", name=name) if is_defined else None


def misspelt_name(failure: Failure, name: str) -> Sentence | None:
    frame = failure.traceback.tb_frame
    own = bound_names(failure.tree) & {*frame.f_locals, *frame.f_globals}
    near = closest(name, own) or closest(name, [*frame.f_globals, *vars(builtins)])
    return sentence("mistake.name_near", name=name, near=near) if near else None


def closest(name: str, names: Iterable[str]) -> str | None:
    """It gives a public name that differs by its capitals, or by a letter or two."""
    is_special = name.startswith("_")
    known = {n.lower(): n for n in sorted(names) if n != name and n.startswith("_") == is_special}
    found = get_close_matches(name.lower(), known, n=1, cutoff=MIN_LIKENESS)
    return known[found[0]] if found else None


def unbound_local(failure: Failure, name: str) -> Sentence:
    outer_functions = failure.functions()[:-1]
    if any(name in own_variables(function) for function in outer_functions):
        return sentence("mistake.shadowed", name=name, keyword="nonlocal")
    if name in failure.traceback.tb_frame.f_globals:
        return sentence("mistake.shadowed", name=name, keyword="global")
    return sentence("mistake.unbound", name=name)


def own_variables(function: ast.FunctionDef) -> set[str]:
    statements = [node for node in function.body if not isinstance(node, ast.FunctionDef)]
    return {name for node in [function.args, *statements] for name in bound_names(node)}


def near_module(failure: Failure, name: str) -> Sentence | None:
    near = name not in sys.stdlib_module_names and closest(name, sys.stdlib_module_names)
    return sentence("mistake.module_near", name=name, near=near) if near else None


UNDEFINED = r"^name '(?P<name>\w+)' is not defined"
NO_MODULE = r"^No module named '(?P<name>[\w.]+)'"
RULES = [
    ErrorRule(UnboundLocalError, r"local variable '(?P<name>\w+)'", unbound_local),
    ErrorRule(NameError, r"free variable '(?P<name>\w+)'", "mistake.unbound"),
    ErrorRule(NameError, UNDEFINED, foreign_word),
    ErrorRule(NameError, UNDEFINED, missing_self),
    ErrorRule(NameError, UNDEFINED, missing_import),
    ErrorRule(NameError, UNDEFINED, defined_elsewhere),
    ErrorRule(NameError, UNDEFINED, misspelt_name),
    ErrorRule(NameError, UNDEFINED, "mistake.name"),
    ErrorRule(ModuleNotFoundError, NO_MODULE, near_module),
    ErrorRule(ModuleNotFoundError, NO_MODULE, "mistake.module"),
    ErrorRule(ImportError, r"'(?P<name>\w+)' from partially initialized", "mistake.import_circle"),
    ErrorRule(
        ImportError, r"import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'", "mistake.import"
    ),
]
