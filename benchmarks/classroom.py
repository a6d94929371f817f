"""A class on one server, over loopback: python -m benchmarks.classroom"""

import json
import random
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlsplit

import psutil
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from benchmarks.report import percentile, print_table
from dedale.hosts.runner.process import use_of
from dedale.worlds.maze.generators import generate
from dedale.worlds.maze.plain import to_plain
from tests.mazes import NAMES, open_grid
from tests.running import serving

PUPILS = 30
SECONDS = 15
NO_HINTS = b'{"format": null, "wall": null, "directed": null}\n'


def edit(port: int, seed: int, size: tuple[int, int], pause: float) -> list[float]:
    """Sends what a page sends, one request at a time. Any error stops the benchmark."""
    chance, times = random.Random(seed), []
    maze = to_plain(open_grid(*size, (0, 0), (size[0] - 1, size[1] - 1)))
    connection = HTTPConnection("127.0.0.1", port)
    end = time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        time.sleep(chance.uniform(0, 2 * pause))
        wall = chance.randrange(1, len(maze["costs"]) - 1)
        edited = maze | {"costs": maze["costs"][:wall] + "0" + maze["costs"][wall + 1 :]}
        search = chance.choice(NAMES) if size[0] < 512 else "dijkstra"
        settings = {"searches": [search], "diagonal": False, "order": "RDLU", "lines": False}
        start = time.perf_counter()
        connection.request("POST", "/api/traces", json.dumps({"maze": edited, **settings}).encode())
        answer = connection.getresponse()
        assert answer.read() and answer.status == 200
        times.append(time.perf_counter() - start)
    return times


def post(port: int, job: str, body: bytes) -> tuple[int, float]:
    """The answer's status, and the seconds that it took."""
    connection, start = HTTPConnection("127.0.0.1", port), time.perf_counter()
    connection.request("POST", f"/api/{job}", body)
    answer = connection.getresponse()
    answer.read()
    return answer.status, time.perf_counter() - start


def small_picture() -> bytes:
    """A request to open a maze's picture, brought to 24 kB by a comment."""
    maze, file, comment = generate(21, 21), BytesIO(), PngInfo()
    picture = Image.frombytes("L", (21, 21), bytes(255 * cost for cost in maze.costs))
    comment.add_text("Comment", "." * 23_000)
    picture.resize((420, 420), Image.Resampling.NEAREST).save(file, "PNG", pnginfo=comment)
    return NO_HINTS + file.getvalue()


def meanwhile(job: str, bodies: list[bytes], status: int) -> list[str]:
    """Sends the bodies at once, and opens a small picture every half second until they are done."""
    picture, waits = small_picture(), []
    with serving() as server, ThreadPoolExecutor(len(bodies) + 1) as pool:
        port = urlsplit(server.address).port
        post(port, "open", picture)
        heavy = [pool.submit(post, port, job, body) for body in bodies]
        peak = pool.submit(peak_memory, psutil.Process(server.pid), heavy)
        while wait(heavy, timeout=0.5).not_done:
            waits.append(post(port, "open", picture))
        assert {answer.result()[0] for answer in heavy} == {status}
        assert {opened for opened, _ in waits} == {200}
        return [
            f"{max(answer.result()[1] for answer in heavy):.1f} s",
            f"{max(seconds for _, seconds in waits):.2f} s",
            f"{peak.result() / 2**20:.0f} MB",
        ]


def peak_memory(server: psutil.Process, until: list[Future]) -> int:
    peak = 0
    while wait(until, timeout=0.02).not_done:
        peak = max(peak, use_of(server)[1])
    return peak


def heavy_requests() -> None:
    maze = to_plain(open_grid(512, 512, (0, 0), (511, 511)))
    film = {"maze": maze, "diagonal": False, "order": "RDLU", "search": "bfs", "kind": "mp4"}
    film |= {"language": "en", "theme": "dark", "boardOnly": False, "step": None, "lines": False}
    too_wide = NO_HINTS + (b"#." * 5000 + b"\n") * 6000  # read, then refused
    rows = [
        ["one 512×512 MP4", *meanwhile("export", [json.dumps(film).encode()], 200)],
        ["ten 60 MB files at once", *meanwhile("open", [too_wide] * 10, 400)],
    ]
    print_table(["request", "done in", "longest wait to open 24 kB", "peak memory"], rows)


def editing() -> None:
    rows = []
    for label, pause in [("5 edits a second each", 0.2), ("all dragging without a pause", 0)]:
        with serving("--host", "0.0.0.0") as server, ThreadPoolExecutor(PUPILS + 1) as pool:
            port = urlsplit(server.address).port
            big = pool.submit(edit, port, 0, (512, 512), 0)
            pupils = [pool.submit(edit, port, seed, (30, 50), pause) for seed in range(PUPILS)]
            times = [seconds for pupil in pupils for seconds in pupil.result()]
            slowest = f"{1000 * percentile(times, 0.95):.0f} ms"
            rows.append([label, str(len(times)), slowest, str(len(big.result()))])
    print_table(["30 pupils", "answers", "95% within", "512×512 recorded meanwhile"], rows)


if __name__ == "__main__":
    editing()
    heavy_requests()
