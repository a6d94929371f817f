"""Puts a class's marks in words that are safe to print."""

from dataclasses import dataclass

from dedale.language import Sentence, format_value
from dedale.marking.checks.verdict import Verdict
from dedale.marking.checks.wording import reason_of
from dedale.marking.classroom.marks import Result
from dedale.marking.exercises.wording import summary
from dedale.marking.verdicts import RIGHT, UNJUDGED, Marking
from dedale.programs.recording.texts import printable

MAX_CELL = 5000


@dataclass(frozen=True)
class Wording:
    """The page has its own kind, whose advice names its controls and no command's option."""

    language: str

    def text(self, sentence: Sentence) -> str:
        return sentence.text(self.language)

    def words(self, *sentences: Sentence) -> str:
        return shown(" ".join(map(self.text, sentences)))

    def say(self, key: str, /, **values: object) -> str:
        return self.words(Sentence(key, values))

    def kind(self, kind: str) -> str:
        return self.say(f"check.{kind}")

    def points(self, marking: Marking) -> str:
        """A question mark stands for the points of whatever is unjudged, as in `1.5 + ?`."""
        earned = format_value(marking.points, self.language)
        kinds = {function.kind for function in marking.functions}
        if UNJUDGED not in kinds:
            return earned
        return "?" if kinds == {UNJUDGED} else f"{earned} + ?"


def shown(text: str) -> str:
    """A program's own text may be in it, so it is kept to what can be printed."""
    return "\xa0".join(printable(part, MAX_CELL) for part in text.split("\xa0"))


def full_reason(result: Result) -> list[Sentence]:
    if isinstance(result, Verdict):
        return reason_of(result)
    if shared := shared_reason(result):
        return [shared, *result.functions[0].remarks, *result.remarks]
    return summary(result)


def short_reason(result: Result) -> list[Sentence]:
    """For a table on screen, a marking says only why each function is not right."""
    if isinstance(result, Verdict):
        return reason_of(result)
    if shared := shared_reason(result):
        return [shared]
    return [
        Sentence("classroom.function", {"name": function.title, "text": function.reason})
        for function in result.functions
        if function.kind != RIGHT
    ]


def shared_reason(marking: Marking) -> Sentence | None:
    """What left every function unjudged, such as a syntax error, need be said only once."""
    reasons = [function.reason for function in marking.functions if function.kind == UNJUDGED]
    if reasons and reasons.count(reasons[0]) == len(marking.functions):
        return reasons[0]
    return None
