"""A file's content, as bytes, as text and as lines: each worked out when a reader first asks."""

from functools import cached_property
from io import BytesIO, TextIOWrapper

from dedale.formats.hints import Hints
from dedale.language import DedaleError
from dedale.maze.footer import Footer, split_footer
from dedale.maze.sketch import Lines, numbered_lines

# What French and English users' editors save. A maze has too few words to tell more.
ENCODINGS = [
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
]


class Source:
    def __init__(self, data: bytes, hints: Hints) -> None:
        self.data, self.hints = data, hints

    @cached_property
    def text(self) -> str:
        import chardet

        found = chardet.detect(self.data, include_encodings=ENCODINGS, max_bytes=len(self.data) + 1)
        if found["encoding"] is None:
            raise DedaleError("error.binary")
        return TextIOWrapper(BytesIO(self.data), found["encoding"], errors="replace").read()

    @cached_property
    def _parts(self) -> tuple[Lines, Footer]:
        return split_footer(numbered_lines(self.text))

    @property
    def lines(self) -> Lines:
        return self._parts[0]

    @property
    def footer(self) -> Footer:
        return self._parts[1]
