"""How a run ended, in words: by an error, by a limit, or with a path of its own."""

from dataclasses import dataclass, field
from itertools import pairwise

from dedale.language import Sentence
from dedale.programs.errors import explain
from dedale.programs.errors.wording import words_for
from dedale.programs.following.boards import Node
from dedale.programs.following.paths import path_of
from dedale.programs.following.searches import FollowedSearch
from dedale.programs.following.shown import ShownBoard
from dedale.programs.recording.tracer import Tracer
from dedale.programs.watching.blame import Blame, endless_loop, none_in_error
from dedale.searches.dijkstra import dijkstra

GOOD, LONG, WRONG = "solution", "orange", "pink"  # the colours of a path


@dataclass
class Ending:
    sentences: list[Sentence] = field(default_factory=list)
    status: str = "exploring"
    failed: bool = False
    blamed: list[int] = field(default_factory=list)
    line: int | None = None  # if it is not the last that ran
    error: str = ""
    path: list[Node] = field(default_factory=list)
    colour: str = GOOD
    faulty_step: list[Node] = field(default_factory=list)

    def blame(self, blame: Blame | None) -> None:
        if blame:
            self.sentences.append(blame.sentence)
            self.blamed = blame.lines


def out_of_budget(tracer: Tracer) -> Ending:
    """Asked for while the program's calls are still under way."""
    ending = Ending([Sentence("program.budget", {"lines": tracer.log.lines})], "retreating", True)
    ending.blame(endless_loop(tracer))
    return ending


def failure(
    error: BaseException, tracer: Tracer, sources: dict[str, str], has_every_call: bool
) -> Ending:
    place, (sentence, message) = explain(error, sources), words_for(error, sources)
    ending = Ending([sentence], "retreating", failed=True, error=message)
    if place.path and not tracer.files.get(place.path):  # it could not be compiled, so never ran
        tracer.add_file(place.path, sources[place.path])
    if file := tracer.files.get(place.path):
        ending.line = min(file.start + place.line, len(tracer.source)) - 1
        ending.blamed = [ending.line]
    if "NoneType" in message and has_every_call:
        ending.blame(none_in_error(tracer, place.path, place.line))
    return ending


def conclude(ending: Ending, search: FollowedSearch | None, shown: ShownBoard, until: int) -> None:
    """For a program on its own data. What it was asked is not known, so there is no verdict."""
    if search is None:
        ending.sentences.append(Sentence("program.ended"))
        return
    world, text = shown.world, search.roles.board.text
    ending.sentences.append(world.say("program.visited", count=len(search.visits)))
    path = path_of(search, until)
    if not path:
        return
    ending.path, ending.faulty_step = list(path.nodes), list(path.jump)
    if path.jump:
        ending.colour, ending.status = WRONG, "retreating"
        cell, near = text(path.jump[0]), text(path.jump[1])
        ending.sentences.append(Sentence("program.gives_broken", {"cell": cell, "near": near}))
        return
    start, end, steps = text(path.nodes[0]), text(path.nodes[-1]), len(path.nodes) - 1
    ending.sentences.append(
        Sentence("program.gives_path", {"start": start, "end": end, "steps": steps})
    )
    if path.lacks_start:
        ending.sentences.append(Sentence("how.lacks_start"))
    compare_with_best(ending, [shown.number(node) for node in path.nodes], shown)


def compare_with_best(ending: Ending, path: list[int], shown: ShownBoard) -> None:
    world, ending.status = shown.world, "found"
    is_drawn = all(other in world[node] for node, other in pairwise(path))
    if not shown.knows_costs or not is_drawn or world.negative_arc():
        return
    best = dijkstra(world, path[0], path[-1]) or path
    cost, lowest = world.path_cost(path), world.path_cost(best)
    if cost > lowest:
        key = "program.not_shortest" if world.unweighted else "program.not_cheapest"
        ending.colour, ending.status = LONG, "exploring"
    else:
        key = "program.shortest" if world.unweighted else "program.cheapest"
    ending.sentences.append(world.say(key, cost=cost, lowest=lowest))
