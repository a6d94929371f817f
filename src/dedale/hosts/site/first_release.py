"""Works out the record of a site from the first release, which kept none.

The names and digests here are that release's, so they never change.
"""

import hashlib
import re
from pathlib import Path

from dedale.hosts.site.record import Record, content_of, digest_of

WORKER = "offline.js"
BLANK_WORKER_DIGEST = "f3e30f6c278a5e5d714754170dca0432eabb2274052869e180645d2d67f20850"
RELEASE = re.compile(rb'\{"name": "([0-9a-f]{12})", "files": \["([\w./", -]+)"\]\}')
PICTURES = (".png", ".gif")


def inferred_record(folder: Path) -> Record:
    files = scripts_named_by_digest(folder) | untouched_release(folder)
    return {name: {digest_of(content)} for name, content in files.items()}


def scripts_named_by_digest(folder: Path) -> dict[str, bytes]:
    scripts = {}
    for path in [*folder.glob("python/part-*.js"), *folder.glob("python/editor-*.js")]:
        name = f"python/{path.name}"
        content = as_written(folder, name)
        if name.endswith(f"-{digest_of(content)[:12]}.js"):
            scripts[name] = content
    return scripts


def untouched_release(folder: Path) -> dict[str, bytes]:
    """The service worker lists the other files, with one digest for them all. So either it vouches
    for every one of them, or for none."""
    worker = as_written(folder, WORKER)
    release = RELEASE.search(worker)
    if not release:
        return {}
    files = {}
    if digest_of(worker.replace(release[0], b'JSON.parse("RELEASE")')) == BLANK_WORKER_DIGEST:
        files[WORKER] = worker
    names = ["index.html", *release[2].decode().split('", "')]
    listed = {name: as_written(folder, name) for name in names}
    if hashlib.sha256(b"".join(listed.values())).hexdigest().startswith(release[1].decode()):
        files |= listed
    return files


def as_written(folder: Path, name: str) -> bytes:
    """A text is given back the line endings that it had before git changed them."""
    content = content_of(folder, name) or b""
    return content if name.endswith(PICTURES) else content.replace(b"\r\n", b"\n")
