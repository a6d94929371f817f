"""A class on one server, over loopback: python -m benchmarks.classroom"""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

from benchmarks.report import percentile, print_table
from dedale.maze.plain import to_plain
from tests.mazes import NAMES, open_grid
from tests.running import serving

PUPILS = 30
SECONDS = 15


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


def main() -> None:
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
    main()
