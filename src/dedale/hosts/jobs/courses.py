"""The course of a watch and of a check, as a series of jobs for fresh processes."""

from dataclasses import replace

from dedale.language import DedaleError, Sentence
from dedale.marking.calls.convention import Convention, names_read
from dedale.marking.calls.forms import GraphForm
from dedale.marking.calls.watching import WatchOnBoard, need_of
from dedale.marking.checks.attempts import DEEP_NODES
from dedale.marking.checks.verdict import Counterexample, Rules, Verdict
from dedale.marking.exercises.handout import Handout
from dedale.marking.exercises.offers import Offer, offers_of, play_of_case, play_on_board
from dedale.marking.problems import Problem
from dedale.marking.verdicts import UNJUDGED, WRONG
from dedale.programs.faults import Fault
from dedale.programs.jobs import Course, End, Job
from dedale.programs.program import Program
from dedale.programs.watching.choosing import Choice, View
from dedale.programs.watching.ending import Ending
from dedale.programs.watching.session import Session
from dedale.programs.watching.telling import Watch, tell
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

Known = dict[str, Convention | None]  # by what a board needs; it lasts as long as the file does


def watching(
    program: Program, boards: list[Maze | Graph], own: bool, choice: Choice, known: Known
) -> Course[Watch]:
    """On the first of the boards that it can be given. If `own`, its own data comes first."""
    first = None
    if own and not asks_for_board(program):
        first = finished((yield Job("on_own_data", program, (choice,))), program)
        if has_run_of_its_own(first) or program.call:
            return first
    for board in boards:
        need = need_of(board)
        if need in known and known[need] is None:
            continue
        end = yield Job("on_board", program, (board, known.get(need), choice))
        if not end.failure and not end.result:
            known[need] = None
            continue
        watch = finished(end, program)
        if isinstance(watch, WatchOnBoard):
            known[need] = watch.convention
        if first and first.trace.failed and watch.trace.observed:
            why = Sentence("inferred.demo", {"why": first.trace.outcome[0]})
            watch.trace.observed.inferred.insert(0, why)
        if not first or calls_a_function(watch):
            return watch
    if first:
        return first
    kind = "graph" if isinstance(boards[0], Graph) else need_of(boards[0]).split()[0]
    raise DedaleError(f"error.takes_no_{kind}")


def playing(
    program: Program,
    handout: Handout,
    offer: Offer | None,
    board: Maze | Graph | None,
    choice: Choice,
) -> Course[Watch]:
    """In an exercise, nothing is looked for: what is played is what the pupil chose."""
    offer = offer or offers_of(handout)[0]
    if board:
        play = play_on_board(handout, offer.function, board)
    elif offer.place is not None:
        play = play_of_case(handout, offer)
    else:
        return finished((yield Job("on_own_data", program, (choice,))), program)
    functions = [replace(function, cases=[]) for function in handout.functions]
    job = Job("play", program, (replace(handout, functions=functions), play, choice))
    return finished((yield job), program)


def has_run_of_its_own(watch: Watch) -> bool:
    """A file that only defines things has none, nor one that stops for lack of something."""
    if watch.searches or watch.visits or watch.trace.world.size:
        return True
    if watch.trace.failed:
        return not watch.lacks_something
    return watch.has_calls or bool(watch.output)


def calls_a_function(watch: Watch) -> bool:
    convention = watch.convention if isinstance(watch, WatchOnBoard) else None
    return convention is not None and convention.ran and bool(convention.call.function)


def asks_for_board(program: Program) -> bool:
    ours = {"grid", "graph", "start", "goal"}
    return bool(program.function) or not ours.isdisjoint(names_read(program.call or ""))


def finished(end: End, program: Program) -> Watch:
    """Where the process was lost, an empty trace that says why."""
    if isinstance(end.result, Sentence):
        raise DedaleError(end.result.key, **end.result.values)
    if isinstance(end.result, Watch):
        return end.result
    ending = Ending([Sentence(end.failure or Fault.DIED)], "retreating", failed=True)
    return tell(Session({program.path: program.source}, View()), ending, [])


def abilities(program: Program, known: Known) -> Course[dict[str, bool]]:
    """Which boards the program can be given."""
    needs = [need for need in ("grid", "mud", "graph") if need not in known]
    if needs and (not program.call or asks_for_board(program)):
        end = yield Job("conventions", program, (needs,))
        if isinstance(end.result, list):
            known.update(zip(needs, end.result, strict=True))
    grid, mud, graph = (known.get(need) for need in ("grid", "mud", "graph"))
    on_grids = grid is not None and grid.ran
    is_for_grids = on_grids and grid is not None and not isinstance(grid.form, GraphForm)
    on_graphs = graph is not None and graph.ran and not (graph.is_assumed and is_for_grids)
    return {"grid": on_grids, "mud": mud is not None, "graph": on_graphs, "thin": on_graphs}


def checking(program: Program, rules: Rules) -> Course[Verdict]:
    end = yield Job("judge", program, (rules,))
    verdict = end.result if isinstance(end.result, Verdict) else interrupted(end)
    if verdict.kind != WRONG:
        return verdict
    if example := verdict.counterexample:
        again = yield Job("confirm", program, (rules, verdict.conventions[0], example.board))
        if again.result is True or (again.failure and again.failure == example.fault):
            return verdict
    elif (yield Job("own_example", program, ())).result is True:
        return verdict
    return Verdict(
        UNJUDGED, Sentence("unjudged.not_again"), verdict.conventions, remarks=[verdict.reason]
    )


def interrupted(end: End) -> Verdict:
    """The process was lost. That proves a fault only on a board where any search is quick."""
    reported, why = end.reported, Sentence(end.failure or Fault.DIED)
    if isinstance(standing := reported.get("Verdict"), Verdict):
        return standing
    convention, board = reported.get("Convention"), reported.get("last")
    if isinstance(convention, Convention) and isinstance(board, Maze | Graph):
        problem = Problem(board)
        is_its_doing = end.failure != Fault.INTERPRETER
        if is_its_doing and problem.must_end and len(problem.nodes) <= DEEP_NODES:
            return Verdict(WRONG, why, [convention], Counterexample(board, fault=end.failure))
        return Verdict(UNJUDGED, Sentence("unjudged.lost"), [convention], remarks=[why])
    return Verdict(UNJUDGED, Sentence("unjudged.lost"), remarks=[why])
