"""Builds the wheel from a git address, installs it in a new environment, and uses it there.
Only git is on the PATH, so no Node.js can help. Then checks that a build which fails says so."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).parent.parent
PIP_WHEEL = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w"]


def committed_copy(folder: Path) -> Path:
    """The checkout as it stands, as a repository of its own, with nothing that is built."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=check", "-c", "user.email=check@localhost"]
    for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "check"]):
        subprocess.run(["git", *words], cwd=folder, check=True)
    return folder


def leave_only_git_on_path(folder: Path) -> None:
    folder.mkdir()
    for name in ("git", "git-upload-pack"):
        (folder / name).symlink_to(shutil.which(name))
    os.environ["PATH"] = str(folder)


def build(source: Path, folder: Path) -> Path:
    subprocess.run([*PIP_WHEEL, folder, f"git+{source.as_uri()}"], check=True)
    (wheel,) = folder.glob("*.whl")
    files = [path for path in (source / "src").rglob("*") if path.is_file()]
    wanted = {path.relative_to(source / "src").as_posix() for path in files}
    missing = wanted - set(zipfile.ZipFile(wheel).namelist())
    assert not missing, f"the wheel lacks {missing}"
    return wheel


def install(wheel: Path, folder: Path) -> Path:
    """The environment gets no pip of its own, and no bytecode for what will never be imported."""
    venv.create(folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python"]
    pins = ROOT / "requirements" / "dev.txt"
    subprocess.run([*pip, "install", "--quiet", "--no-compile", "-c", pins, wheel], check=True)
    return folder / "bin" / "dedale"


def check_failing_build(source: Path) -> None:
    (source / "scripts" / "bundle.js").write_text('throw new Error("the cause");')
    failed = subprocess.run([*PIP_WHEEL, source, source], capture_output=True, text=True)
    assert failed.returncode and not list(source.glob("*.whl"))
    assert "the cause" in failed.stderr and "could not bundle the editor" in failed.stderr


def check_site(dedale: Path, folder: Path) -> None:
    subprocess.run([dedale, "site", "site"], cwd=folder, check=True, capture_output=True)
    assert sum(part.stat().st_size for part in folder.glob("site/python/*")) > 5e6


def check_watch(dedale: Path, folder: Path) -> None:
    (folder / "work").mkdir()
    (folder / "work" / "mine.py").write_text(
        "import numpy, sys\nprint(sys.platform, numpy.eye(2).sum())"
    )
    run = subprocess.check_output([dedale, "watch", "work/mine.py", "--json"], cwd=folder)
    assert json.loads(run)["output"] == "emscripten 2.0\n"


def check_solve(dedale: Path, folder: Path) -> None:
    command = [dedale, "solve", "corridor", "-a", "backtracking", "--json"]
    assert json.loads(subprocess.check_output(command, cwd=folder))["backtracks"] == 9


def check_serve(dedale: Path, folder: Path) -> None:
    command = [dedale, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            page = urlopen(address, timeout=30).read().decode()
            boot = json.loads(re.search(r'id="boot">(.*?)</script>', page)[1])
            run = {**boot["opening"]["grid"], "searches": ["bfs"], "lines": True}
            request = json.dumps(run).encode()
            assert b"<h1" in urlopen(f"{address}manual/teachers.fr.html", timeout=30).read()
            assert b"startPlayer" in urlopen(f"{address}page/built/main.js", timeout=30).read()
            assert urlopen(f"{address}api/traces", request, timeout=30).read()[:2] == b"\x1f\x8b"
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = committed_copy(folder / "source")
        leave_only_git_on_path(folder / "path")
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        wheel = build(source, folder)
        with ThreadPoolExecutor() as pool:
            failing = pool.submit(check_failing_build, source)
            dedale = install(wheel, folder / "env")
            for check in (check_solve, check_serve, check_site, check_watch):
                check(dedale, folder)
            failing.result()
    print("With no Node.js, the wheel is built, solves, serves, writes the site and confines.")


if __name__ == "__main__":
    main()
