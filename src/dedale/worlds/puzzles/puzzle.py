"""What all puzzles share: a name, settings that are checked, and a file that follows from them."""

import re
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from dedale.language import DedaleError, Sentence, catalogue
from dedale.language.puzzles import puzzle_file


@dataclass(frozen=True)
class Puzzle:
    """It is written as its name and its settings, with a colon before each: `jugs:5:3:4`."""

    name: ClassVar[str]
    usual: ClassVar[dict[str, str]]  # its settings by name, as they are unless they are given
    kind: ClassVar[str] = "puzzle"

    settings: tuple[str, ...]
    language: str = "en"
    pruning: bool = True

    def __post_init__(self) -> None:
        if len(self.settings) != len(self.usual):
            example = ":".join([self.name, *self.usual.values()])
            raise DedaleError("error.puzzle_settings", name=self.name, example=example)
        self.constants()

    def constants(self) -> dict[str, object]:
        """These are the values that its file is given. A setting that is at fault is refused."""
        raise NotImplementedError

    def source(self) -> str:
        return puzzle_file(self.name, self.constants(), self.language)

    def whole(self, setting: str, low: int, high: int, text: str | None = None) -> int:
        """It reads that setting, or a part of it, as a whole number."""
        text = self.settings[list(self.usual).index(setting)] if text is None else text
        if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) and low <= int(text) <= high:
            return int(text)
        name = Sentence(f"setting.{setting}")
        raise DedaleError("error.puzzle_number", name=name, value=text, low=low, high=high)

    def speaking(self, language: str) -> Self:
        return replace(self, language=language)

    def to_text(self) -> str:
        return ":".join([self.name, *self.settings])

    def say(self, key: str, /, **values: Any) -> Sentence:
        """A puzzle speaks of states, and else as a graph does."""
        keys = (f"puzzle.{key}", f"graph.{key}")
        return Sentence(next((own for own in keys if own in catalogue("en")), key), values)


def check_no_options(**options: object) -> None:
    """A puzzle has its own ends and its own moves."""
    for option, value in options.items():
        if value is not None and value is not False:
            raise DedaleError("error.not_for_puzzles", option=option)
