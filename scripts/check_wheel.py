"""Builds the wheel, installs it in a new environment outside the checkout, and uses it there."""

import json
import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).parent.parent


def build(folder: Path) -> Path:
    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT]
    subprocess.run(command, check=True)
    (wheel,) = folder.glob("*.whl")
    sources = (path for path in (ROOT / "src").rglob("*") if "__pycache__" not in path.parts)
    files = [path for path in sources if path.is_file()]
    wanted = {path.relative_to(ROOT / "src").as_posix() for path in files}
    missing = wanted - set(zipfile.ZipFile(wheel).namelist())
    assert not missing, f"the wheel lacks {missing}"
    return wheel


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
            request = json.dumps({**boot["opening"], "lines": True}).encode()
            assert b"Player" in urlopen(f"{address}page/main.js", timeout=30).read()
            assert urlopen(f"{address}api/traces", request, timeout=30).read()[:2] == b"\x1f\x8b"
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        wheel = build(folder)
        venv.create(folder / "env", with_pip=True)
        programs = folder / "env" / "bin"
        pins = ROOT / "requirements" / "dev.txt"
        subprocess.run([programs / "pip", "install", "--quiet", "-c", pins, wheel], check=True)
        check_solve(programs / "dedale", folder)
        check_serve(programs / "dedale", folder)
    print("The wheel installs, solves and serves.")


if __name__ == "__main__":
    main()
