"""A verdict in sentences, for the terminal, the table and the report alike."""

import json

from dedale.language import Sentence
from dedale.marking.calls.forms import translation
from dedale.marking.calls.wording import described
from dedale.marking.checks.verdict import Verdict
from dedale.marking.problems import CHEAPEST, ORDERS, Problem
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.recording.texts import describe
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze


def reason_of(verdict: Verdict) -> list[Sentence]:
    cause = [Sentence("check.cause", {"cause": verdict.cause})] if verdict.cause else []
    return [verdict.reason, *cause, *verdict.remarks]


def how_judged(verdict: Verdict) -> list[Sentence]:
    """Which function it was, how it was called, and where its answer was read."""
    if not verdict.conventions:
        return []
    first, *others = verdict.conventions
    names = [other.call.function for other in others]
    is_agreed = names and verdict.kind != UNJUDGED
    return described(first) + ([Sentence("check.also", {"names": names})] if is_agreed else [])


def on_shortest(verdict: Verdict) -> list[Sentence]:
    is_known = verdict.shortest is not None and verdict.passed
    is_asked = is_known and verdict.conventions[0].task != CHEAPEST
    return [Sentence(f"check.shortest_{'yes' if verdict.shortest else 'no'}")] if is_asked else []


def evidence(verdict: Verdict) -> list[Sentence]:
    """A heading for the counterexample; then its ends, the program's answer and a right one."""
    example, convention = verdict.counterexample, verdict.conventions[0]
    assert example
    problem = Problem(example.board)
    world, label = problem.world, translation(convention.form, problem).label
    said = [world.say("check.smallest" if example.is_smallest else "check.a_maze")]
    if convention.task in ORDERS:
        said.append(Sentence("check.start", {"start": str(label(world.start))}))
    else:
        said.append(
            Sentence(
                "check.ends", {"start": str(label(world.start)), "goal": str(label(world.goal))}
            )
        )
    if example.answer is not None:
        said.append(Sentence("check.yours", {"answer": example.answer or "∅"}))
    if example.message:
        said.append(Sentence("check.python_says", {"message": example.message}))
    nodes = problem.order(convention.task) if convention.task in ORDERS else problem.best or []
    values = {"path": describe([*map(label, nodes)], []), "steps": len(nodes) - 1}
    if convention.says_only_yes:
        return [*said, Sentence("check.right_yes" if nodes else "check.right_no", values)]
    if convention.task in ORDERS or not nodes:
        return [*said, Sentence("check.right_order" if nodes else "check.right_none", values)]
    key = "check.right_cost" if convention.task == CHEAPEST else "check.right_path"
    return [*said, Sentence(key, values | {"cost": world.path_cost(nodes)})]


def drawn(verdict: Verdict) -> list[str]:
    """The counterexample in text: a maze's rows, or a graph as the program received it."""
    assert verdict.counterexample
    board = verdict.counterexample.board
    if isinstance(board, Maze):
        return [" ".join(row) for row in board.to_text().splitlines()[: board.rows]]
    data = translation(verdict.conventions[0].form, Problem(board)).data()
    return [
        f"{key!r}: {value}"
        for key, value in (data.items() if isinstance(data, dict) else enumerate(data))
    ]


def on_one_line(board: Maze | Graph) -> str:
    return (
        "/".join(board.to_text().splitlines())
        if isinstance(board, Maze)
        else json.dumps(board.to_dict())
    )
