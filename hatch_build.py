"""Builds the page, the editor and the confined Python, whenever the package is built or installed.

Deno comes from PyPI, and takes the packages of deno.lock. If any step fails, so does the build.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import deflate
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent.resolve()
PAGE = ROOT / "src" / "dedale" / "page"
VENDOR = ROOT / "src" / "dedale" / "hosts" / "site" / "vendor"
PYODIDE = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
# A school's proxy often has a certificate that only the system knows.
DENO_SETTINGS = {"DENO_NO_UPDATE_CHECK": "1", "DENO_TLS_CA_STORE": "mozilla,system"}


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "wheel" and version != "editable":
            build_data["force_include"] |= manual()
        is_from_archive = (ROOT / "PKG-INFO").exists() and VENDOR.exists()
        if not is_from_archive:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                bundle(Path(folder))


def manual() -> dict[str, str]:
    """The docs, for the page's Help: see site/manual.py. The films are only for the README."""
    paths = (path for path in (ROOT / "docs").glob("*") if path.suffix != ".gif")
    return {str(path): f"dedale/hosts/site/docs/{path.name}" for path in paths}


def bundle(folder: Path) -> None:
    """It works in a folder of its own, so that the checkout's node_modules is left alone."""
    for name in ("package.json", "deno.lock"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    deno, pins = deno_program(), ROOT / "requirements" / "confined.txt"

    def step(purpose: str, *command: str | Path) -> None:
        if subprocess.run(command, cwd=folder, env=DENO_SETTINGS | dict(os.environ)).returncode:
            sys.exit(f"Dédale was not built: it could not {purpose}. The lines above say why.")

    step("download the editor and Pyodide", deno, "install", "--prod", "--frozen-lockfile")
    download = (sys.executable, "-m", "pip", "download", "--only-binary=:all:", *PYODIDE)
    step("download NumPy for Pyodide", *download, "--no-deps", "--requirement", pins)
    (numpy,) = folder.glob("numpy-*.whl")
    step("bundle the page", deno, "run", "--allow-all", "scripts/bundle_page.js", PAGE)
    script = ("scripts/bundle.js", ROOT / "src", numpy, VENDOR)
    step("bundle the editor and Pyodide", deno, "run", "--allow-all", *script)
    for pack in VENDOR.glob("*.pack"):  # libdeflate's gzip is 4% smaller than zlib's
        pack.with_suffix(".gz").write_bytes(deflate.gzip_compress(pack.read_bytes(), 10))
        pack.unlink()


def deno_program() -> Path:
    """`deno.find_deno_bin` does not look in the environment that pip makes for a build."""
    (program,) = (path for path in distribution("deno").files or [] if path.stem == "deno")
    return Path(program.locate()).resolve()
