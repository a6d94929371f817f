"""The rules that a sheet states, so that each question has one right answer."""

from dedale.language import Sentence
from dedale.worksheet.problem import SheetProblem
from dedale.worlds.maze import Maze


def rules_of(problem: SheetProblem, counts_steps: bool) -> list[str]:
    search = problem.search
    rule = search.name + ("_listed" if search.push == "listed" else "")
    rules = [neighbours(problem), *costs(problem), problem.say(f"worksheet.rule_{rule}")]
    if search.kind == "priority":
        rules[-1] = f"{problem.say('worksheet.start_waits')} {rules[-1]}"
        ties = "worksheet.ties_astar" if search.label == "f" else "worksheet.ties"
        rules.append(problem.say(ties, label=search.label))
    rules.append(problem.say("worksheet.stop" if problem.has_goal else "worksheet.stop_all"))
    if counts_steps:
        rules.append(problem.say(f"worksheet.step_{search.kind}"))
    return rules


def neighbours(problem: SheetProblem) -> str:
    where = problem.where
    if isinstance(where, Maze):
        sides = ", ".join(problem.say(f"direction.{side}") for side in where.moves.order)
        key = "worksheet.diagonals" if where.moves.diagonal else "worksheet.sides"
        return problem.say(key, sides=sides)
    order = problem.say_alphabetical("worksheet.alphabetical")
    if problem.needs_lists:
        lists = [
            f"{name} ({problem.listed(problem.world[vertex])})"
            for vertex, name in problem.names.items()
            if len(problem.world[vertex]) > 1
        ]
        order = problem.say("worksheet.listed", lists=", ".join(lists))
    return f"{problem.say('worksheet.arrows')} {order}" if where.directed else order


def costs(problem: SheetProblem) -> list[str]:
    """It says what a move costs, and what the estimate is."""
    where, search = problem.where, problem.search
    sentences: list[Sentence] = []
    if isinstance(where, Maze):
        if where.dearest > 1 or search.minimises == "cost":
            sentences.append(Sentence("worksheet.costs"))
        if where.moves.diagonal:
            sentences.append(Sentence("worksheet.diagonal_costs"))
        if search.informed:
            sentences += maze_estimate(where)
    else:
        if where.weights is None and search.minimises == "cost":
            sentences.append(Sentence("worksheet.no_weights"))
        if search.informed:
            sentences.append(Sentence("worksheet.given_estimates"))
    text = " ".join(sentence.text(problem.language) for sentence in sentences)
    return [text] if text else []


def maze_estimate(maze: Maze) -> list[Sentence]:
    sentences = [Sentence("worksheet.octile" if maze.moves.diagonal else "worksheet.manhattan")]
    if maze.cheapest > 1:
        sentences.append(Sentence("worksheet.times", {"factor": maze.cheapest}))
    return sentences
