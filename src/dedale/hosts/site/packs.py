"""The files of the confined Python, in packs, for a browser and for the commands alike.

A pack is a line of JSON with its files' names and sizes, then their bytes.
"""

import json
from importlib.metadata import distribution
from pathlib import Path

import dedale

VENDOR = Path(__file__).with_name("vendor")  # written by hatch_build.py
RUNTIME, NUMPY = VENDOR / "python.gz", VENDOR / "numpy.gz"  # two packs, compressed
PACKAGE = Path(dedale.__file__).parent
INSTALLED = "/packages"
ONLY_INSTALLED = ("cli", "hosts/web", "hosts/runner", "hosts/site", "solver/kernels")
# Of the page's scripts and styles, it needs those of an exported player, and its own worker.
PAGE_CODE = ("standalone.js", "style.css", "supported.js", "worker.js")
LIBRARIES = ("charset-normalizer", "openpyxl", "et-xmlfile", "defusedxml", "segno")
UNUSED_IN_LIBRARIES = ("segno/cli", "segno/helpers", "charset_normalizer/cli")


def our_pack() -> bytes:
    """The pack holds Dédale as it is installed, and the libraries that it needs there."""
    return packed(our_files() | library_files())


def packed(files: dict[str, bytes]) -> bytes:
    head = json.dumps([(name, len(content)) for name, content in files.items()])
    return b"".join([head.encode(), b"\n", *files.values()])


def our_files() -> dict[str, bytes]:
    left_out = [PACKAGE / name for name in ONLY_INSTALLED]
    return {
        f"{INSTALLED}/dedale/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
        if not any(map(path.is_relative_to, left_out))
        if not is_page_code(path) or path.name in PAGE_CODE
    }


def is_page_code(path: Path) -> bool:
    return path.is_relative_to(PACKAGE / "page") and path.suffix in (".js", ".css")


def library_files() -> dict[str, bytes]:
    """These libraries read people's files and draw QR codes, all in plain Python."""
    return {
        f"{INSTALLED}/{path.as_posix()}": path.read_binary()
        for name in LIBRARIES
        for path in sorted(distribution(name).files or [])
        if path.suffix == ".py" and ".." not in path.parts
        if not path.as_posix().startswith(UNUSED_IN_LIBRARIES)
    }
