"""The puzzles: their solutions, their reasons, their copies and their lessons."""

import json
import re
from itertools import combinations, pairwise, product

import networkx as nx
import pytest

from dedale import DedaleError, animate, load, solve
from dedale.export.recording import our_run
from dedale.formats.examples import puzzle_demonstrations
from dedale.hosts.engine.listings import as_program
from dedale.hosts.engine.puzzles import position
from dedale.language import LANGUAGES
from dedale.language.lessons import puzzle_lessons
from dedale.programs.puzzles import replayed
from dedale.searches.table import searches_for
from dedale.trace.growth import Step
from dedale.trace.tree import MAX_COLUMNS
from dedale.worlds import NONE
from dedale.worlds.puzzles import PUZZLES, puzzle_from
from tests.hosts.engine.test_listings import printed_by
from tests.jobs import said
from tests.running import in_process
from tests.traces import story

SHORTEST = ("bfs", "dijkstra", "astar", "misplaced", "deepening", "bidirectional")


def pourings(first, second):
    """The graph of the jugs, written another way."""
    graph = nx.DiGraph()
    for a, b in product(range(first + 1), range(second + 1)):
        poured = [(x, a + b - x) for x in range(first + 1) if 0 <= a + b - x <= second]
        for near in [(0, b), (first, b), (a, 0), (a, second), poured[0], poured[-1]]:
            graph.add_edge((a, b), near)
    return graph


@pytest.mark.parametrize(("first", "second"), [(5, 3), (3, 5), (6, 4), (7, 7), (1, 9)])
def test_the_jugs_are_solved_as_networkx_solves_them_or_said_not_to_be(first, second):
    graph = pourings(first, second)
    distances = nx.shortest_path_length(graph, (0, 0))
    for wanted in range(1, 11):
        puzzle = load(f"jugs:{first}:{second}:{wanted}")
        fewest = min((far for state, far in distances.items() if wanted in state), default=None)
        assert (puzzle.obstacle() is None) == (fewest is not None)
        for name in searches_for(puzzle):
            result = solve(puzzle, name)
            assert result.found == (fewest is not None)
            assert result.steps == fewest or name not in SHORTEST
            assert not result.found or (
                nx.is_path(graph, result.path) and wanted in result.path[-1]
            )


def test_the_river_takes_seven_crossings_after_which_nobody_is_eaten():
    path = solve(load("river")).path
    assert (len(path), path[0], path[-1]) == (8, "FWGC~", "~FWGC")
    assert not {"WG", "GC", "WGC"} & {bank for state in path for bank in state.split("~")}


@pytest.mark.parametrize("name", SHORTEST)
def test_the_tiles_take_as_few_moves_by_each_search_that_promises_it(name):
    path = solve(load("tiles"), name).path
    assert (len(path), path[-1]) == (13, "123456780")
    for state, near in pairwise(path):
        one, other = (divmod(tiles.index("0"), 3) for tiles in (state, near))
        assert abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
        assert sum(map(str.__ne__, state, near)) == 2


def test_the_command_goes_through_all_the_states_of_the_tiles():
    result = json.loads(in_process("solve", "tiles:867254301", "--json").stdout)
    assert (result["steps"], result["discovered"]) == (31, 181_440)


def test_a_position_that_cannot_be_solved_says_why():
    assert "every amount is a multiple of 2" in in_process("solve", "jugs:6:4:3").stdout
    with pytest.raises(DedaleError, match="cannot be solved: 1 pair of tiles"):
        animate(load("tiles:213456780"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "jugs:5:3"], "as in jugs:5:3:4"),
        (["solve", "jugs:5:0:4"], "Jug B: give a whole number from 1 to 12"),
        (["solve", "tiles:12345678"], "each digit from 0 to 8 once"),
        (["solve", "jugs", "--diagonal"], "--diagonal does not apply to a puzzle"),
        (["solve", "river", "-a", "misplaced"], "only for the tiles"),
        (["solve", "queens"], "its own backtracking"),
        (["export", "sudoku:11" + "." * 79, "-o", "a.svg"], "the 1 is at (0, 0) and at (0, 1)"),
        (["export", "queens:11", "-o", "a.svg"], "from 4 to 10"),
        (["export", "welcome", "--no-pruning", "-o", "a.svg"], "is for queens"),
    ],
)
def test_a_slip_is_named(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert message in in_process(*arguments).stderr


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("search", searches_for(load("jugs")))
def test_every_step_speaks_of_states(search, language):
    trace = our_run(puzzle_from("jugs", language), search, "reversed").with_lines()
    told = " ".join(story(trace, language=language) + story(trace, by_line=True, language=language))
    assert not re.search(r"vert[ei]|\bcells?\b|sommet|\bcases?\b", told)


def final_board(trace):
    growth = trace.growth
    writes = growth.table.at(len(trace))
    texts = {divmod(write.cell, MAX_COLUMNS): growth.tree.texts[write.text] for write in writes}
    assert growth.looks(Step(0, len(trace), True))(0) == "found"
    return {cell: text for cell, text in texts.items() if text}


@pytest.mark.parametrize("size", [4, 7, 10])
def test_no_queen_of_the_solution_attacks_another(size):
    queens = final_board(our_run(load(f"queens:{size}"), None, ""))
    assert len(queens) == size
    for (row, col), (other_row, other_col) in combinations(queens, 2):
        assert 0 != abs(row - other_row) != abs(col - other_col) != 0


def test_the_sudoku_the_tour_and_the_sum_are_solved():
    digits = final_board(our_run(load("sudoku"), None, ""))
    places = [(row, 9 + col, (row // 3, col // 3)) for row, col in digits]
    groups = {
        (group, digit) for own, digit in zip(places, digits.values(), strict=True) for group in own
    }
    assert len(groups) == 3 * 81
    squares = final_board(our_run(load("knight"), None, ""))
    tour = sorted(squares, key=lambda square: int(squares[square]))
    assert [abs((a - c) * (b - d)) for (a, b), (c, d) in pairwise(tour)] == [2] * 24
    assert sum(map(int, final_board(our_run(load("subset-sum"), None, "")).values())) == 13


@pytest.mark.parametrize(
    "text", ["queens:5", "knight:3", "knight:4", "subset-sum:5,1,7:6", "subset-sum:2,4:5"]
)
def test_pruning_changes_no_answer(text):
    answers = [replayed(puzzle_from(text, "en", pruning), 50_000)[0] for pruning in (True, False)]
    assert answers[0] == answers[1] is not None


def test_a_choice_that_fails_by_itself_says_why():
    growth = our_run(load("queens"), None, "").growth
    tree = growth.tree
    assert [tree.texts[tree.reasons[node]] for node in (2, 3)] == [
        "The queen at (1, 0) is on the column of that at (0, 0).",
        "The queen at (1, 1) is on a diagonal of that at (0, 0).",
    ]
    leaves = [n for n in range(growth.size) if not growth.children(n) and n != tree.found]
    assert [n for n in range(growth.size) if tree.reasons[n] != NONE] == leaves


def test_a_puzzle_that_ends_at_its_first_call_has_its_ending():
    assert said(our_run(load("subset-sum:2:50"), None, "").outcome).startswith(
        "There is no solution"
    )


def request_for(text, language, **more):
    return json.dumps({"puzzle": text, "pruning": True, "language": language, **more}).encode()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "search"),
    [*((name, "bidirectional") for name in PUZZLES), ("tiles", "misplaced"), ("river", "astar")],
)
def test_its_copy_runs_under_plain_python(name, search, language):
    printed = printed_by(as_program(request_for(name, language, searches=[search])).decode())
    puzzle = puzzle_from(name, language)
    if hasattr(puzzle, "rules"):
        assert eval(printed)[:-1] == solve(puzzle, search).path[:-1]
    else:
        assert printed.strip() == b"True"


def test_moves_by_hand_are_offered_in_words_and_lead_to_the_goal():
    played = []
    for words in ("Fill A", "Pour A into B", "Empty B", "Pour A into B", "Fill A", "Pour A into B"):
        now = json.loads(position(request_for("jugs", "en", played=played)))
        assert not now["isSolved"]
        played.append(now["moves"].index(words))
    assert json.loads(position(request_for("jugs", "en", played=played)))["isSolved"]


@pytest.mark.parametrize("name", PUZZLES)
def test_it_is_exported_as_a_picture(name, tmp_path):
    in_process("export", name, "-o", tmp_path / "end.svg")
    assert re.search(r"Solved, in|Path found", (tmp_path / "end.svg").read_text(encoding="utf-8"))


def calls(shown):
    return len(shown[0].tree)


def first_blank(trace):
    return trace.tree.texts[trace.growth.table.at(len(trace))[1].text]


PROOFS = {
    "jugs.fewest": lambda shown: [result.steps for result in shown] == [6, 10],
    "jugs.even": lambda shown: not shown[0].found and all(a % 2 == b % 2 == 0 for a, b in shown[0].visits),
    "river.goat_back": lambda shown: shown[0].steps == 7 and shown[0].discovered == 10
    and any(a.index("G") > a.index("~") > -1 and b.index("G") < b.index("~") for a, b in pairwise(shown[0].path)),
    "river.rounds": lambda shown: shown[1].steps == 7 and shown[1].visits.count("FWGC~") == 8,
    "tiles.odd": lambda shown: not shown[0].found and shown[0].visited == 181_440,
    "tiles.estimates": lambda shown: len({result.steps for result in shown}) == 1
    and shown[0].visited > 10 * shown[2].visited > 10 * shown[1].visited,
    "tiles.both_ends": lambda shown: shown[0].visited > 10 * shown[1].visited,
    "queens.first_moves": lambda shown: (0, 0) not in final_board(shown[0]),
    "queens.pruned": lambda shown: calls(shown) == 172,
    "queens.unpruned": lambda shown: calls(shown) == 15_316,
    "sudoku.pruned": lambda shown: calls(shown) < 100,
    "sudoku.unpruned": lambda shown: calls(shown) == 20_000
    and first_blank(shown[0]) != first_blank(our_run(load("sudoku"), None, "")),
    "knight.four": lambda shown: said(shown[0].outcome).startswith("There is no solution"),
    "knight.pruned": lambda shown: calls(shown) == 38,
    "knight.unpruned": lambda shown: calls(shown) == 8840
    and final_board(shown[0]) == final_board(our_run(load("knight"), None, "")),
    "subset-sum.pruned": lambda shown: calls(shown) == 13,
    "subset-sum.whole_tree": lambda shown: calls(shown) == 63,
}  # fmt: skip


@pytest.mark.parametrize("key", PROOFS)
def test_a_lessons_claim_holds_of_what_its_button_shows(key):
    name, claim = key.split(".")
    shown = puzzle_demonstrations()[name][claim]
    puzzle = puzzle_from(shown["puzzle"], "en", shown.get("pruning", True))
    results = [solve(puzzle, search) for search in shown.get("searches", [])]
    assert PROOFS[key](results or [our_run(puzzle, None, "")])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_puzzle_has_a_lesson_and_every_claim_a_proof(language):
    lessons = puzzle_lessons(language)
    parts = ((name, part) for name in lessons for part in lessons[name].values())
    claims = {f"{name}.{claim}" for name, part in parts if isinstance(part, dict) for claim in part}
    assert (list(lessons), claims) == (list(PUZZLES), set(PROOFS))
