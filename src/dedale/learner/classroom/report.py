"""A class's verdicts as one HTML file to print: a summary by cause, then a page for each pupil."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from dedale.language import Sentence, catalogue
from dedale.learner.checking.verdict import KINDS, Exercise, Verdict
from dedale.learner.checking.wording import evidence, how_judged, on_shortest
from dedale.learner.classroom.figures import figure
from dedale.learner.classroom.marks import Marks, words
from dedale.marking.verdicts import WRONG
from dedale.programs.recording.log import printable

MARKS = dict(zip(KINDS, "✓✓✗?", strict=True))
POLICY = "default-src 'none'; style-src 'unsafe-inline'"


class Report:
    def __init__(self, marks: Marks, language: str) -> None:
        self.marks, self.language = marks, language
        self.numbers = {name: number for number, name in enumerate(marks.verdicts, 1)}

    def text(self, *sentences: Sentence) -> str:
        return escape(words(sentences, self.language))

    def paragraphs(self, sentences: Iterable[Sentence], style: str = "") -> str:
        return "".join(f'<p class="{style}">{self.text(sentence)}</p>' for sentence in sentences)

    def html(self, title: str, exercise: Exercise) -> str:
        heading = self.text(Sentence("report.title", {"name": title}))
        style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
        pages = "".join(self.page(name, verdict) for name, verdict in self.marks.verdicts.items())
        return (
            f'<!doctype html><html lang="{self.language}"><meta charset="utf-8">'
            f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
            f'<meta name="viewport" content="width=device-width"><title>{heading}</title>'
            f"<style>{style}</style><main><section><h1>{heading}</h1>"
            f"{self.paragraphs(asked_in(exercise))}{self.summary()}</section>{pages}</main></html>\n"
        )

    def summary(self) -> str:
        parts = self.paragraphs([tally_of(self.marks)])
        for kind in KINDS:
            for group, names in groups_of(self.marks, kind):
                parts += self.group(kind, group, names)
        return parts + self.left_out()

    def group(self, kind: str, group: str, names: list[str]) -> str:
        values = {"kind": Sentence(f"check.{kind}"), "why": Sentence(group), "count": len(names)}
        heading = self.text(Sentence("report.group", values))
        links = "".join(
            f'<li><a href="#p{self.numbers[name]}">{shown(name)}</a></li>' for name in names
        )
        return f'<h2 class="{kind}">{MARKS[kind]} {heading}</h2><ul>{links}</ul>'

    def left_out(self) -> str:
        if not self.marks.left_out:
            return ""
        heading, reasons = self.text(Sentence("check.left_out_title")), self.marks.left_out.items()
        items = "".join(f"<li>{shown(name)} — {self.text(why)}</li>" for name, why in reasons)
        return f'<h2>{heading}</h2><ul class="reasons">{items}</ul>'

    def page(self, name: str, verdict: Verdict) -> str:
        kind = self.text(Sentence(f"check.{verdict.kind}"))
        parts = f"<h2>{shown(name)}</h2>"
        parts += f'<p class="verdict {verdict.kind}">{MARKS[verdict.kind]} {kind}</p>'
        parts += self.paragraphs([verdict.reason])
        if verdict.counterexample:
            heading, *details = evidence(verdict)
            parts += self.paragraphs([heading])
            parts += figure(verdict.counterexample.board, words([heading], self.language))
            parts += self.paragraphs(details)
        if verdict.cause:
            parts += self.paragraphs([Sentence("check.cause", {"cause": verdict.cause})], "cause")
        parts += self.paragraphs([*on_shortest(verdict), *verdict.remarks])
        parts += f'<p class="how">{self.text(*how_judged(verdict))}</p>'
        return f'<section id="p{self.numbers[name]}">{parts}</section>'


def asked_in(exercise: Exercise) -> list[Sentence]:
    task = "shortest_path" if exercise.shortest and exercise.task == "path" else exercise.task
    promised = [name for name, is_made in vars(exercise.promises).items() if is_made]
    promises = [Sentence("report.promise", {"what": Sentence(f"rules.{one}")}) for one in promised]
    return [Sentence("rules.asked", {"asked": Sentence(f"rules.{task}")}), *promises]


def shown(name: str) -> str:
    return escape(printable(name, 500))


def tally_of(marks: Marks) -> Sentence:
    kinds = [verdict.kind for verdict in marks.verdicts.values()]
    return Sentence("check.tally", {kind: kinds.count(kind) for kind in KINDS})


def groups_of(marks: Marks, kind: str) -> list[tuple[str, list[str]]]:
    """The names with that kind of verdict, by heading, the largest group first."""
    groups: dict[str, list[str]] = {}
    for name, verdict in marks.verdicts.items():
        if verdict.kind == kind:
            groups.setdefault(group_of(verdict), []).append(name)
    return sorted(groups.items(), key=lambda group: -len(group[1]))


def group_of(verdict: Verdict) -> str:
    """The key of a heading: the likely cause, or else the fault or the limit."""
    if verdict.kind == WRONG:
        reasons = [verdict.cause, verdict.reason]
    else:
        reasons = [*verdict.remarks[:1], verdict.reason]
    keys = (f"group.{one.key.removeprefix('graph.').replace('.', '_')}" for one in reasons if one)
    return next((key for key in keys if key in catalogue("en")), f"group.other_{verdict.kind}")
