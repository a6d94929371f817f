"""Packs the page's own player and one trace into a single HTML file that needs no network."""

from base64 import b64encode
from html import escape
from pathlib import Path

from dedale import page
from dedale.export.options import BOTH, TREE, Look
from dedale.language import say
from dedale.trace import Trace
from dedale.trace.packing import pack
from dedale.trace.recorder.tree import with_tree

ENTRY = "standalone.js"
SCRIPT = '<script type="module" src="page/built/main.js"></script>'
STYLE = '<link rel="stylesheet" href="page/built/style.css">'
BROWSER_CHECK = '<script src="page/supported.js"></script>'
NOTEBOOK_HEIGHT = 700
MAX_ROWS_WITH_LINES = 40_000  # past this, lines would make the file weigh megabytes
MAX_ROWS_WITH_TREE = 100_000


def html(
    trace: Trace, look: Look, step: int = 0, by_line: bool = False, picture: str | None = None
) -> str:
    if trace.with_lines and len(trace) <= MAX_ROWS_WITH_LINES:
        trace = trace.with_lines()
    wants_tree = picture in (TREE, BOTH) or len(trace) <= MAX_ROWS_WITH_TREE
    if wants_tree and not trace.observed and not trace.tree:
        trace = with_tree(trace)
    template, _ = in_one_file(ENTRY)
    film = {
        "packed": b64encode(pack([trace])).decode(),
        "step": int(step),
        "stepSize": "line" if by_line else "cell",
        "title": look.title,
        "theme": look.theme,
        "picture": picture,
    }
    return page.html({"language": look.language, "film": film}, template)


def in_one_file(entry: str) -> tuple[str, list[str]]:
    """It gives the page with its style, fonts and that bundle inside; and the scripts there."""
    script = (page.BUILT / entry).read_text(encoding="utf-8")
    check = (page.FOLDER / "supported.js").read_text(encoding="utf-8")
    style = (page.BUILT / "style.css").read_text(encoding="utf-8")
    for font in (page.FOLDER / "fonts").glob("*.woff"):
        style = style.replace(f"../fonts/{font.name}", address("font/woff", font))
    markup = page.template()
    markup = markup.replace("page/icon.svg", address("image/svg+xml", page.FOLDER / "icon.svg"))
    markup = markup.replace(STYLE, f"<style>{style}</style>")
    markup = markup.replace(BROWSER_CHECK, f"<script>{check}</script>")
    return markup.replace(SCRIPT, f'<script type="module">{script}</script>'), [script, check]


def iframe(trace: Trace, look: Look) -> str:
    """A notebook shows that file in a frame. Each is a world of its own, so several can play."""
    title = escape(look.title or trace.title or say(look.language, f"{trace.search}.title"))
    style = f"width: 100%; height: {NOTEBOOK_HEIGHT}px; border: 0; border-radius: 12px"
    return (
        f'<iframe title="{title}" sandbox="allow-scripts" style="{style}"'
        f' srcdoc="{escape(html(trace, look))}"></iframe>'
    )


def address(media_type: str, file: Path) -> str:
    return f"data:{media_type};base64,{b64encode(file.read_bytes()).decode()}"
