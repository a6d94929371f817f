import gzip
import json
import socket

import httpx
import psutil
import pytest

from dedale import load
from dedale.hosts.web import address_of, listen
from dedale.searches.table import SEARCHES
from dedale.worlds.maze.plain import to_plain
from tests.mazes import open_grid
from tests.running import dedale, serving


def body(**changes):
    maze = to_plain(load("corridor"))
    usual = {"maze": maze, "searches": ["bfs"], "diagonal": False, "order": "RDLU", "lines": False}
    return json.dumps(usual | changes)


def post(server, content, job="traces", **options):
    return httpx.post(f"{server.address}api/{job}", content=content, timeout=60, **options)


def test_a_trace_comes_back_in_its_byte_form(server):
    packed = gzip.decompress(post(server, body()).content)
    header = json.loads(packed[8 : 8 + int.from_bytes(packed[:8], "little")])
    assert header["traces"][0]["containers"][1]["peak"] == 22


def test_it_listens_on_loopback_and_moves_when_the_usual_port_is_taken():
    with listen("127.0.0.1", None) as taken, serving(port=()) as server:
        assert server.address.startswith("http://127.0.0.1:")
        assert server.address != address_of(taken)
        assert httpx.get(server.address).status_code == 200


def test_a_port_that_was_asked_for_and_is_taken_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = dedale("--no-browser", "--port", taken.getsockname()[1])
    assert run.returncode == 2
    assert "is taken" in run.stderr


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[" * 100_000,
        "[]",
        body(maze="corridor"),
        body(maze=to_plain(load("corridor")) | {"costs": "é" * 36}),
        body(maze=to_plain(load("corridor")) | {"rows": 7}),
        body(maze=to_plain(load("corridor")) | {"start": [1, 1]}),
        body(maze=to_plain(open_grid(513, 1, (0, 0), (1, 0)))),
        body(searches=["os.system"]),
        body(searches=["bfs"] * (len(SEARCHES) + 1)),
        body(order="\ud800"),
    ],
    ids=range(11),
)
def test_a_bad_request_gets_a_message_in_both_languages(server, content):
    answer = post(server, content)
    assert answer.status_code == 400
    assert set(answer.json()["error"]) == {"fr", "en"}


@pytest.mark.parametrize("content", [b" " * (2**20 + 1), iter([b" " * 2**19] * 3)], ids=range(2))
def test_a_body_past_the_limit_is_refused(server, content):
    assert post(server, content).status_code == 413


@pytest.mark.parametrize("header", [{"Host": "other.test"}, {"Origin": "http://other.test"}])
def test_a_foreign_host_or_origin_is_refused(server, header):
    assert post(server, body(), headers=header).status_code == 403
    assert httpx.get(server.address, headers=header).status_code == 403


def test_only_the_pages_files_are_served(server):
    assert httpx.get(f"{server.address}page/theme.json").status_code == 200
    assert httpx.get(f"{server.address}page/%2e%2e/__main__.py").status_code == 404


def test_a_worker_that_dies_is_replaced():
    with serving() as server:
        assert post(server, body()).status_code == 200
        workers = psutil.Process(server.pid).children()
        assert workers
        for worker in workers:
            worker.kill()
        assert post(server, body()).status_code == 200
