"""What a check concludes about one file."""

from dataclasses import dataclass, field

from dedale.language import Sentence


@dataclass(frozen=True)
class Verdict:
    passed: bool
    reason: Sentence
    maze: str | None = None  # the text of the maze that it fails on
    smallest: bool = False  # no smaller maze breaks it
    answer: str | None = None
    cause: Sentence | None = None
    shortest: bool | None = None  # None if it gives no lengths, or failed before that was known
    remarks: list[Sentence] = field(default_factory=list)
