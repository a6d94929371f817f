"""Our GIF against matplotlib's, on the same frames at the same size: python -m benchmarks.export"""

import resource
import statistics
import tempfile
import time
from pathlib import Path

from PIL import Image

from benchmarks.report import afresh, print_table
from dedale import animate, load
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import plan
from dedale.page import themes
from dedale.worlds.maze.generators import generate

CASES = [("corridor", "backtracking", (650, 480)), ("welcome", "bfs", (1280, 720))]


def ours(name: str, search: str, size: tuple[int, int], file: Path) -> float:
    import dedale.export.picture.pixels  # noqa: F401 (imports are not timed)

    start = time.perf_counter()
    animate(load(name), search).save(file, size=size)
    return time.perf_counter() - start


def matplotlibs(name: str, search: str, size: tuple[int, int], file: Path) -> float:
    """The usual script, made once and updated: a picture of cells, bars and text. No tiles."""
    import numpy as np
    from matplotlib.animation import FuncAnimation, PillowWriter
    from matplotlib.colors import to_rgb
    from matplotlib.figure import Figure
    from matplotlib.patches import Patch

    start = time.perf_counter()
    maze, colours = load(name), {key: to_rgb(code) for key, code in themes()["dark"].items()}
    storyboard = Storyboard(animate(maze, search).trace)
    moments, milliseconds = plan(storyboard.last_step, storyboard.turns_gold_last)
    figure = Figure(figsize=(size[0] / 100, size[1] / 100), dpi=100)
    axes = figure.subplot_mosaic("BBL;BBC;BBF")
    figure.suptitle(search)
    cells = np.array([colours["free" if cost else "wall"] for cost in maze.costs])
    picture = axes["B"].imshow(cells.reshape(maze.rows, maze.cols, 3))
    keys = [
        Patch(color=colours[look.colour], label=look.colour) for _, look in storyboard.legend(0)
    ]
    axes["L"].legend(handles=keys, fontsize=8)
    bars = axes["C"].barh(["visited", "discovered", "frontier"], [1, 1, 1])
    for unnumbered in "BLF":
        axes[unnumbered].axis("off")
    frontier, sentence = axes["F"].text(0, 0, ""), figure.text(0.02, 0.02, "")

    def update(moment):
        frame = storyboard.frame(moment)
        for cell, look in frame.appearances.items():
            cells[cell] = colours[look.colour if look else "free"]
        picture.set_data(cells.reshape(maze.rows, maze.cols, 3))
        for bar, counter in zip(bars, frame.gauges, strict=True):
            bar.set_width(counter.value / counter.full)
        frontier.set_text("\n".join(chip.text for chip in frame.frontier.chips[:4]))
        sentence.set_text(" ".join(part.text("en") for part in frame.sentences))

    film = FuncAnimation(figure, update, moments, init_func=tuple)
    film.save(file, writer=PillowWriter(fps=1000 / milliseconds))
    return time.perf_counter() - start


def long_film(file: Path) -> float:
    animate(generate(41, 61, "scatter"), "bfs").save(file, size=(1280, 720), length=150)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "film.gif")
        for name, search, size in CASES:
            runs = [
                [afresh(f, name, search, size, file) for f in (matplotlibs, ours)] for _ in range(3)
            ]
            theirs, mine = map(statistics.median, zip(*runs, strict=True))
            film = f"`{name}`, {search}, {size[0]}×{size[1]}, {Image.open(file).n_frames} frames"
            rows.append([film, f"{mine:.2f} s", f"{theirs:.1f} s", f"{theirs / mine:.0f}×"])
        print_table(["film", "Dédale", "matplotlib", "ratio"], rows)
        peak = afresh(long_film, file)
        print(f"\nPeak memory for {Image.open(file).n_frames} frames at 1280×720: {peak:.0f} MB.")


if __name__ == "__main__":
    main()
