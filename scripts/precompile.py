"""Run by bundle.js, under Pyodide: compiles the modules that are imported as it starts."""

import ast
import importlib.util
import io
import marshal
import shutil
import sys
import zipfile
from pathlib import Path

SOURCES, INSTALLED = Path("/sources"), Path("/packages")
LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
# They serve a terminal, a network or processes, and a worker has none of these.
LEFT_OUT = (
    *("xmlrpc/", "wsgiref/", "dbm/", "imaplib", "smtplib", "poplib", "ftplib", "mailbox"),
    *("multiprocessing/", "concurrent/futures/process", "http/server", "http/cookiejar"),
    *("logging/handlers", "logging/config", "urllib/robotparser", "pickletools"),
    *("_pyrepl/unix_", "_pyrepl/windows_", "_pyrepl/terminfo", "_pyrepl/simple_interact"),
    *("_pyrepl/read", "_pyrepl/historical_", "_pyrepl/completing_", "_pyrepl/commands"),
)
TWINS = ("_pydatetime", "_pyio")  # slow copies of modules that are built in
UNCHECKED, CHECKED = 0b01, 0b11


def bytecode(source: bytes, path: str, flags: int) -> bytes:
    """If `CHECKED`, Python sets it aside once the source has changed."""
    code = compile(without_docstrings(source), path, "exec", dont_inherit=True)
    stamp = flags.to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + stamp + marshal.dumps(code)


def without_docstrings(source: bytes) -> ast.Module:
    """Its lines keep their numbers."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        is_documented = isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef)
        if is_documented and ast.get_docstring(node):
            node.body[0].value.value = ""
    return tree


def without_prose(source: bytes) -> bytes:
    """Comments and docstrings are nearly half of the library's weight."""
    return ast.unparse(without_docstrings(source)).encode()


def imported(name: str, folder: Path) -> set[str]:
    """The files of all the modules that are loaded, once that one is."""
    sys.dont_write_bytecode = True
    sys.path.append(str(folder))
    importlib.import_module(name)
    return {getattr(module, "__file__", None) or "" for module in sys.modules.values()}


def library(wanted: set[str]) -> bytes:
    """Not compressed, since all the files are compressed together afterwards."""
    result = io.BytesIO()
    with zipfile.ZipFile(LIBRARY) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            content, path = old.read(name), f"{LIBRARY}/{name}"
            if name.endswith(".py"):
                content = without_prose(content)
            if path in wanted:
                name, content = f"{name}c", bytecode(content, path, UNCHECKED)
            if not name.startswith(LEFT_OUT + TWINS):
                new.writestr(zipfile.ZipInfo(name), content)
    return result.getvalue()


def files() -> dict[str, bytes]:
    wanted = imported("dedale.hosts.browser.start", SOURCES)
    compiled = {"library.zip": library(wanted)}
    for path in sorted(map(Path, wanted)):
        if path.is_relative_to(SOURCES):
            name = str(INSTALLED / path.relative_to(SOURCES))
            cached = importlib.util.cache_from_source(name)
            compiled[cached] = bytecode(path.read_bytes(), name, CHECKED)
    return compiled


def numpy_files() -> dict[str, bytes]:
    """Its code, without its tests and its tools for compilers."""
    shutil.unpack_archive("/numpy.whl", INSTALLED, "zip")
    wanted, kept = imported("numpy", INSTALLED), {}
    for path in sorted((INSTALLED / "numpy").rglob("*")):
        if str(path) in wanted and path.suffix == ".py":
            kept[f"{path}c"] = bytecode(path.read_bytes(), str(path), UNCHECKED)
        elif path.suffix in (".py", ".so") and {"tests", "f2py"}.isdisjoint(path.parts):
            kept[str(path)] = path.read_bytes()
    return kept


def numpy_licence() -> str:
    (folder,) = INSTALLED.glob("numpy-*.dist-info/licenses")
    texts = [path.read_text() for path in sorted(folder.rglob("*")) if path.is_file()]
    return "\n".join([f"== NumPy {sys.modules['numpy'].__version__} (BSD-3-Clause)\n", *texts])
