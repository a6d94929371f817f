"""How reading grows with the size, and how soon a refusal comes: python -m benchmarks.reading"""

import json
import resource
import tempfile
import time
import zipfile
from io import BytesIO
from pathlib import Path

from openpyxl import Workbook
from PIL import Image

from benchmarks.report import afresh, print_table
from dedale import DedaleError, Graph, load
from dedale.worlds.maze.generators import generate

SIDES = (400, 1265)  # ten times the cells
VERTICES = (10_000, 100_000)  # each with ten edges
MEGABYTE = 2**20


def saved(thing: Image.Image | Workbook, *kind: str) -> bytes:
    file = BytesIO()
    thing.save(file, *kind)
    return file.getvalue()


def files_of(side: int) -> dict[str, bytes]:
    maze, thin = generate(side, side, "scatter"), generate(side, side, "division", thin=True)
    grid = [[1 - cost for cost in maze.costs[at : at + side]] for at in range(0, side**2, side)]
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in grid:
        sheet.append(row)
    cells = [(row, col) for row in range(side) for col in range(side)]
    opens = [[thin.sides[thin.index(cell)] >> bit & 1 for bit in range(4)] for cell in cells]
    digits = "".join(f"{15 - n - 2 * e - 4 * s - 8 * w:X}" for e, s, w, n in opens)
    rooms = (
        f'"({r + 1}, {c + 1})",{e},{w},{n},{s}'
        for (r, c), (e, s, w, n) in zip(cells, opens, strict=True)
    )
    floor = maze.to_text().translate(str.maketrans("#SE", "@.."))
    texts = {
        "character grid": maze.to_text(),
        "CSV": "\n".join(",".join(map(str, row)) for row in grid),
        "list": json.dumps(grid),
        "drawing": thin.to_text(),
        "hex": "\n".join(digits[at : at + side] for at in range(0, side**2, side)),
        "pyamaze": "\n".join(["cell,E,W,N,S", *rooms]),
        "Moving AI": f"type octile\nheight {side}\nwidth {side}\nmap\n{floor}",
    }
    picture = Image.frombytes("L", (side, side), bytes(255 * cost for cost in maze.costs))
    return {kind: text.encode() for kind, text in texts.items()} | {
        "picture": saved(picture, "PNG"),
        "workbook": saved(book),
    }


def graph_files_of(count: int) -> dict[str, bytes]:
    edges = [
        (f"v{one}", f"v{(one + step**3) % count}", 1 + one * step % 99)
        for one in range(count)
        for step in range(1, 11)
    ]
    texts = {
        "edge list": "undirected\n" + "\n".join(f"{u} {v} {weight}" for u, v, weight in edges),
        "edges in JSON": json.dumps({"directed": False, "edges": edges}),
        "saved graph": Graph.from_arcs([], edges, directed=False).to_text(),
    }
    return {kind: text.encode() for kind, text in texts.items()}


def oversized() -> dict[str, bytes]:
    swollen = BytesIO()
    with zipfile.ZipFile(swollen, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(300 * MEGABYTE))
    return {
        "a picture of 30,000 × 30,000": saved(Image.new("1", (30_000, 30_000)), "PNG"),
        "a header that claims 10⁹ rows": b"type octile\nheight 1000000000\nwidth 9\nmap\n.",
        "60 MB of `[`": b"[" * 60 * MEGABYTE,
        "a workbook that unpacks to 300 MB": swollen.getvalue(),
        "a character grid of 7000 × 7000": (b"#." * 3500 + b"\n") * 7000,
        "one line of 60 MB": b"0," * 30 * MEGABYTE,
        "a CSV of 5000 × 4000": (b"0,1," * 2000 + b"\n") * 5000,
        "a list of 4000 × 5000": b"[" + (b"[" + b"0,1," * 2500 + b"],\n") * 4000 + b"]",
        "30 million lines": b"#\n" * 30 * MEGABYTE,
        "3 million edges": b"".join(b"a%d a%d 1\n" % (n % 997, n % 991) for n in range(3_000_000)),
        "200,000 vertices": b"".join(b"a%d a%d 1\n" % (n, n + 1) for n in range(200_000)),
        "8 MB of DOT": b"graph {" + b"a -- b; " * MEGABYTE + b"}",
        "10 MB of Python": b"graph = {" + b"'a': ['b']," * MEGABYTE + b"}",
    }


def write(folder: Path) -> None:
    groups = [(str(side), files_of(side)) for side in SIDES]
    groups += [(str(count), graph_files_of(count)) for count in VERTICES]
    for group, files in [*groups, ("past", oversized())]:
        (folder / group).mkdir()
        for name, content in files.items():
            (folder / group / name).write_bytes(content)


def measure(file: Path) -> tuple[float, float, bool]:
    """Seconds, peak megabytes, and whether the file was refused."""
    start, refused = time.perf_counter(), False
    try:
        load(file)
    except DedaleError:
        refused = True
    return (
        time.perf_counter() - start,
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        refused,
    )


def growth(folder: Path, sizes: tuple[int, int]) -> list[list[str]]:
    rows = []
    for small in sorted((folder / str(sizes[0])).iterdir()):
        both = [afresh(measure, folder / str(size) / small.name) for size in sizes]
        assert not any(refused for *_, refused in both)
        figures = [f"{seconds:.2f} s, {memory:.0f} MB" for seconds, memory, _ in both]
        rows.append([small.name, *figures, f"{both[1][0] / both[0][0]:.1f}×"])
    return rows


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        afresh(write, Path(name))
        mazes, graphs = growth(Path(name), SIDES), growth(Path(name), VERTICES)
        refusals = []
        for file in sorted(Path(name, "past").iterdir()):
            seconds, memory, refused = afresh(measure, file)
            assert refused
            refusals.append([file.name, f"{seconds:.2f} s, {memory:.0f} MB"])
    print_table(["kind", "400 × 400", "1265 × 1265", "time grows"], mazes)
    print_table(["graph", "100,000 edges", "1,000,000 edges", "time grows"], graphs)
    print_table(["past the limits", "refused in"], refusals)


if __name__ == "__main__":
    main()
