import json

import pytest

from dedale import DedaleError, Maze, load
from dedale.cli.main import commands
from dedale.solver.compare import compare_searches
from dedale.solver.listener import Listener
from dedale.worlds.maze import generators, limits
from dedale.worlds.maze.generators import generate
from tests.running import dedale, in_process


def test_the_table_marks_the_shortest_and_the_cheapest():
    lines = [" ".join(line.split()) for line in dedale("compare", "swamp").stdout.splitlines()]
    assert lines[0] == "Search Steps Cost Visited Largest frontier"
    assert (lines[1], lines[4]) == ("Breadth-first ★ 16 70 169 17", "Dijkstra 24 ★ 24 209 26")


def test_compare_as_json():
    rows = json.loads(in_process("compare", "swamp", "--json").stdout)
    assert [row["algorithm"] for row in rows if row["cheapest"]] == ["dijkstra", "astar"]


def test_compare_with_no_path():
    run = in_process("compare", "island")
    assert (run.returncode, "★" in run.stdout, "No path." in run.stdout) == (1, False, True)


def test_a_search_that_meets_its_limit_spares_the_others(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CALLS", 5)
    comparison = compare_searches(load("corridor"), Listener())
    assert (len(comparison.results), comparison.refusals[0].key) == (6, "error.too_deep")


def test_generate_prints_a_maze_and_names_the_seed_it_chose():
    run = in_process("generate", "9x14", "--kind", "prim")
    seed = int(run.stderr.split()[1].strip(":"))
    assert Maze.from_text(run.stdout) == generate(9, 14, "prim", seed=seed)


def test_generate_saves_a_file(tmp_path):
    assert (
        in_process("generate", "5x5", "--seed", 3, "--loops", "-o", tmp_path / "m.txt").stdout == ""
    )
    assert load(tmp_path / "m.txt") == generate(5, 5, seed=3, loops=True)
    assert in_process("generate", "5x5", "-o", tmp_path / "no" / "m.txt").returncode == 2
    assert [path.name for path in tmp_path.iterdir()] == ["m.txt"]


@pytest.mark.parametrize("kind", generators.KINDS)
@pytest.mark.parametrize("thin", [False, True])
def test_the_length_of_the_text_is_known_beforehand(kind, thin):
    text = generate(12, 101, kind, thin=thin).to_text()
    assert generators.text_length(12, 101, kind, thin) == len(text)


@pytest.mark.parametrize("recipe", ["4096x4096 --kind scatter", "3200x3200 --kind mud"])
def test_a_maze_too_big_to_open_again_is_refused_before_it_is_made(recipe, monkeypatch):
    monkeypatch.setattr(generators, "generate", lambda *_, **__: pytest.fail("it was made"))
    with pytest.raises(DedaleError, match="would pass 64 MB"):
        commands.main(["generate", "--thin", *recipe.split()], standalone_mode=False)
