"""A file's content, as bytes, as text and as lines: each worked out when a reader first asks."""

import math
from functools import cached_property

from dedale.formats.hints import Hints
from dedale.formats.prose import without_markdown
from dedale.language import DedaleError
from dedale.worlds.maze.footer import Footer, split_footer
from dedale.worlds.maze.sketch import Lines, numbered_lines

# What French and English users' editors save. A maze has too few words to tell them apart by
# its language, so the first that fits is taken, however messy the library finds the text.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252"]


class Source:
    def __init__(self, data: bytes, hints: Hints) -> None:
        self.data, self.hints = data, hints

    @cached_property
    def text(self) -> str:
        from charset_normalizer import from_bytes

        fitting = from_bytes(self.data, cp_isolation=ENCODINGS, threshold=math.inf)
        found = min(fitting, key=lambda match: ENCODINGS.index(match.encoding), default=None)
        if found is None or "\0" in str(found):
            raise DedaleError("error.binary")
        return str(found).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def _parts(self) -> tuple[Lines, Footer]:
        return split_footer(without_markdown(numbered_lines(self.text)))

    @property
    def lines(self) -> Lines:
        return self._parts[0]

    @property
    def footer(self) -> Footer:
        return self._parts[1]
