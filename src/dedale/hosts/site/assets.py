"""The scripts that bring Python and the editor to the browser.

A page that is opened from a disk may fetch nothing, but may still load plain scripts. So Python's
files travel as scripts too, in parts, which also lets the page show its progress.
"""

import gzip
import hashlib
from base64 import b64encode
from dataclasses import dataclass
from functools import cache

from dedale import page
from dedale.hosts.site.packs import NUMPY, RUNTIME, VENDOR, our_pack

FOLDER = "python"
PART_BYTES = 3 * 2**18  # a multiple of 3, so that its base 64 needs no padding


@dataclass(frozen=True)
class Assets:
    scripts: dict[str, bytes]  # by their address, which changes whenever they do
    editor: str
    packs: list[list[str]]  # the parts of each
    numpy: list[str]  # the parts of its pack, which is only loaded when a program imports it

    def settings(self) -> dict[str, object]:
        """These are read by page/python/."""
        frame = frame_script()
        addresses = {"editor": self.editor, "packs": self.packs, "numpy": self.numpy}
        return addresses | {"frame": frame, "hash": hash_of(frame)}


@cache
def assets() -> Assets:
    scripts: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        address = f"{FOLDER}/{name}-{hashlib.sha256(content).hexdigest()[:12]}.js"
        scripts[address] = content
        return address

    def add_pack(pack: bytes) -> list[str]:
        return [add("part", part) for part in parts_of(pack)]

    editor = add("editor", (VENDOR / "editor.js").read_bytes())
    packs = [add_pack(RUNTIME.read_bytes()), add_pack(gzip.compress(our_pack(), 6, mtime=0))]
    return Assets(scripts, editor, packs, add_pack(NUMPY.read_bytes()))


def parts_of(pack: bytes) -> list[bytes]:
    chunks = (pack[at : at + PART_BYTES] for at in range(0, len(pack), PART_BYTES))
    return [b'document.currentScript.content = "' + b64encode(chunk) + b'";\n' for chunk in chunks]


def frame_script() -> str:
    return (page.FOLDER / "python" / "frame.js").read_text(encoding="utf-8")


def hash_of(script: str) -> str:
    """A content security policy names by this hash a script that is written in the page."""
    return f"'sha256-{b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def policy(*scripts: str) -> str:
    """It gives the page's content security policy. The frames that confine Python inherit it, and
    add their own, so it must allow what they need."""
    allowed = " ".join(["'self'", "'wasm-unsafe-eval'", hash_of(frame_script()), *scripts])
    return (
        f"default-src 'self'; script-src {allowed}; worker-src 'self' blob:; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; "
        "base-uri 'none'; form-action 'none'"
    )
