"""Reads the code in a link that a pupil handed in as Moodle's online text."""

import base64
import json
import re
import zlib
from pathlib import Path

from dedale.language import Sentence
from dedale.marking.classroom.files import ProgramFile, read_program

ONLINE_TEXT = "onlinetext.html"
LINK = re.compile(r"#v[34]\.([\w-]+)", re.ASCII)
MAX_INFLATED = 4_000_000  # bytes


def linked_program(name: str, path: Path) -> ProgramFile | None:
    """Of several links, the last counts."""
    payloads = LINK.findall(read_program(name, path).source)
    if not payloads:
        return None
    if source := code_in(payloads[-1]):
        return ProgramFile(name, path.with_suffix(".py"), source)
    return ProgramFile(name, path.with_suffix(".py"), "", Sentence("classroom.bad_link"))


def code_in(payload: str) -> str:
    try:
        deflated = base64.urlsafe_b64decode(payload + "==")
        contents = json.loads(zlib.decompressobj().decompress(deflated, MAX_INFLATED))
    except (ValueError, zlib.error, RecursionError):
        return ""
    match contents:
        case {"work": {"code": {"source": str(source)}}}:
            return source
    return ""
