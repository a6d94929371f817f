"""Watches a file run as Python would run it, on its own data."""

import ast
from collections.abc import Callable
from types import ModuleType

from dedale.language import Sentence
from dedale.programs.faults import Fault
from dedale.programs.program import Program
from dedale.programs.recording.texts import describe
from dedale.programs.running.call_code import compiled_call
from dedale.programs.running.loading import TopLevel, load_sibling
from dedale.programs.running.modules import Modules, execute_whole, syntax_error_in
from dedale.programs.running.steps import counted
from dedale.programs.running.surroundings import is_stop, surroundings
from dedale.programs.watching.choosing import View
from dedale.programs.watching.session import Session
from dedale.programs.watching.telling import Watch, tell


def watch_own(program: Program, view: View) -> Watch:
    """With a --call, the file's set-up runs unseen, and that call is what is watched."""
    modules = Modules(program, load_sibling if program.call else execute_counted)
    session = Session(modules.sources, view)
    if error := syntax_error_in(program):
        return tell(session, session.ending(error), [])
    with modules.installed():
        tree = ast.parse(program.source, program.path)
        module = modules.new_main(modules.names_for(tree))
        said = [Sentence("inferred.call", {"code": program.call})] if program.call else []
        if program.call:
            result = session.follow(own_call(program, tree, module), program.typed)
        else:
            result = session.follow(lambda: execute_counted(tree, module), program.typed)
        ending = session.ending(session.error)
        if program.call and not ending.failed:
            ending.sentences.append(Sentence("program.returned", {"answer": describe(result, [])}))
        watch = tell(session, ending, said + remarks_on(modules))
    is_missing = isinstance(session.error, FileNotFoundError | ModuleNotFoundError)
    watch.lacks_something = is_missing or is_stop(session.error, Fault.INPUT)
    return watch


def execute_counted(tree: ast.Module, module: ModuleType) -> None:
    execute_whole(counted(tree), module)


def own_call(program: Program, tree: ast.Module, module: ModuleType) -> Callable[[], object]:
    before, answer = compiled_call(program.call or "", renames=False)
    with surroundings():
        TopLevel(tree, program.path, gated=set(answer.co_names)).run(module, "", {})

    def call() -> object:
        exec(before, vars(module))
        return eval(answer, vars(module))

    return call


def remarks_on(modules: Modules) -> list[Sentence]:
    said = []
    if modules.supplied:
        said.append(Sentence("inferred.supplied", {"names": list(modules.supplied)}))
    if modules.stand_ins.used:
        said.append(Sentence("inferred.windows", {"names": list(modules.stand_ins.used)}))
    return said
