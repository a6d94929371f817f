"""A class's marks as one HTML file to print: a table and a summary, then a page for each pupil."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from dedale.drawing.graph.sizing import roomy_geometry
from dedale.drawing.paper.graph import clear_geometry, draw_graph, labels_of
from dedale.drawing.paper.grid import draw_grid, with_axes
from dedale.language import Sentence, catalogue
from dedale.marking.checks.verdict import KINDS, Verdict
from dedale.marking.checks.wording import evidence, how_judged, on_shortest
from dedale.marking.classroom.marks import Asked, Marks, PupilRow
from dedale.marking.classroom.table import first_cells, first_columns
from dedale.marking.classroom.wording import Wording, shared_reason, shown
from dedale.marking.exercises import wording as marked
from dedale.marking.exercises.handout import Exercise
from dedale.marking.verdicts import WRONG, FunctionVerdict, Marking
from dedale.worlds.graph import Graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.maze import Maze

MARKS = dict(zip(KINDS, "✓✓✗?", strict=True))
POLICY = "default-src 'none'; style-src 'unsafe-inline'"


class Report:
    def __init__(self, marks: Marks, wording: Wording) -> None:
        self.marks, self.wording = marks, wording
        self.numbered = list(enumerate(marks.rows, 1))

    def text(self, *sentences: Sentence) -> str:
        return escape(self.wording.words(*sentences))

    def paragraphs(self, sentences: Iterable[Sentence], style: str = "") -> str:
        return "".join(f'<p class="{style}">{self.text(sentence)}</p>' for sentence in sentences)

    def html(self, title: str) -> str:
        heading = self.text(Sentence("report.title", {"name": title}))
        style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
        summary = self.paragraphs([*asked_in(self.marks.asked), self.marks.tally()])
        summary += self.table() + self.groups() + self.left_out()
        pages = "".join(self.page(number, row) for number, row in self.numbered)
        return (
            f'<!doctype html><html lang="{self.wording.language}"><meta charset="utf-8">'
            f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
            f'<meta name="viewport" content="width=device-width"><title>{heading}</title>'
            f"<style>{style}</style><main><section><h1>{heading}</h1>"
            f"{summary}</section>{pages}</main></html>\n"
        )

    def table(self) -> str:
        columns = first_columns(self.marks, self.wording)
        head = "".join(f"<th>{escape(column)}</th>" for column in columns)
        body = ""
        for number, row in self.numbered:
            _, *verdicts, last = map(escape, first_cells(row, self.wording))
            body += f"<tr><td>{link_to(number, row)}</td>"
            for kind, word in zip(row.kinds, verdicts, strict=True):
                body += f'<td class="{kind}">{MARKS[kind]} {word}</td>'
            body += f"<td>{last}</td></tr>"
        return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"

    def groups(self) -> str:
        """Verdicts by rules are grouped by their cause, the largest group of each kind first."""
        groups: dict[tuple[str, str], list[str]] = {}
        for number, row in self.numbered:
            if isinstance(row.result, Verdict):
                group = row.result.kind, group_of(row.result)
                groups.setdefault(group, []).append(link_to(number, row))
        ordered = sorted(groups, key=lambda group: (KINDS.index(group[0]), -len(groups[group])))
        return "".join(self.group(kind, key, groups[kind, key]) for kind, key in ordered)

    def group(self, kind: str, key: str, links: list[str]) -> str:
        values = {"kind": Sentence(f"check.{kind}"), "why": Sentence(key), "count": len(links)}
        heading = self.text(Sentence("report.group", values))
        items = "".join(f"<li>{link}</li>" for link in links)
        return f'<h2 class="{kind}">{MARKS[kind]} {heading}</h2><ul>{items}</ul>'

    def left_out(self) -> str:
        if not self.marks.left_out:
            return ""
        heading = self.text(Sentence("check.left_out_title"))
        items = "".join(
            f"<li>{escape(shown(file.name))} — {self.text(file.why)}</li>"
            for file in self.marks.left_out
        )
        return f'<h2>{heading}</h2><ul class="reasons">{items}</ul>'

    def page(self, number: int, row: PupilRow) -> str:
        parts = f"<h2>{escape(shown(row.pupil))}</h2>"
        if row.file and row.file.name not in ("", row.pupil):
            parts += f'<p class="how">{escape(shown(row.file.name))}</p>'
        if isinstance(row.result, Verdict):
            parts += self.verdict(row.result)
        else:
            parts += self.marking(row.result)
        return f'<section id="p{number}">{parts}</section>'

    def figure(self, board: Maze | Graph, label: str) -> str:
        language = self.wording.language
        if isinstance(board, Maze):
            return with_axes(draw_grid(board, language, names={}, numbers={}), board).markup(label)
        graph = laid_out(board)
        geometry = clear_geometry(graph, language)
        if geometry is None:  # a crowded drawing is better than none
            geometry = roomy_geometry(graph, labels_of(graph, language))
        return draw_graph(graph, geometry).markup(label)

    def verdict(self, verdict: Verdict) -> str:
        kind = escape(self.wording.kind(verdict.kind))
        parts = f'<p class="verdict {verdict.kind}">{MARKS[verdict.kind]} {kind}</p>'
        parts += self.paragraphs([verdict.reason])
        if verdict.counterexample:
            heading, *details = evidence(verdict)
            parts += self.paragraphs([heading])
            parts += self.figure(verdict.counterexample.board, self.wording.words(heading))
            parts += self.paragraphs(details)
        if verdict.cause:
            parts += self.paragraphs([Sentence("check.cause", {"cause": verdict.cause})], "cause")
        parts += self.paragraphs([*on_shortest(verdict), *verdict.remarks])
        return parts + f'<p class="how">{self.text(*how_judged(verdict))}</p>'

    def marking(self, marking: Marking) -> str:
        values = {"points": self.wording.points(marking), "total": marking.out_of}
        parts = self.paragraphs([Sentence("classroom.score", values)], "verdict")
        if reason := shared_reason(marking):
            parts += self.paragraphs([reason, *marked.evidence(marking.functions[0])])
        else:
            parts += "".join(map(self.function, marking.functions))
        return parts + self.paragraphs(marking.remarks)

    def function(self, verdict: FunctionVerdict) -> str:
        values: dict[str, object] = {"name": verdict.title, "kind": self.wording.kind(verdict.kind)}
        title = self.text(Sentence("check.title", values))
        parts = f'<h3 class="{verdict.kind}">{MARKS[verdict.kind]} {title}</h3>'
        parts += self.paragraphs([verdict.reason])
        if failing := verdict.failing:
            call = "\n".join(map(shown, failing.case.call.splitlines()))
            parts += f"<pre>{escape(call)}</pre>"
            if failing.board:
                parts += self.figure(failing.board, self.wording.say("classroom.failing_board"))
        return parts + self.paragraphs([*marked.evidence(verdict), *marked.advice(verdict)])


def asked_in(asked: Asked) -> list[Sentence]:
    if isinstance(asked, Exercise):
        return [Sentence("classroom.exercise", {"title": asked.handout.title})]
    task = "shortest_path" if asked.shortest and asked.task == "path" else asked.task
    said = [Sentence("rules.asked", {"asked": Sentence(f"rules.{task}")})]
    for promise, is_made in vars(asked.promises).items():
        if is_made:
            said.append(Sentence("report.promise", {"what": Sentence(f"rules.{promise}")}))
    return said


def link_to(number: int, row: PupilRow) -> str:
    return f'<a href="#p{number}">{escape(shown(row.pupil))}</a>'


def group_of(verdict: Verdict) -> str:
    """It gives the key of a heading: the likely cause, or else the fault or the limit."""
    if verdict.kind == WRONG:
        reasons = [verdict.cause, verdict.reason]
    else:
        reasons = [*verdict.remarks[:1], verdict.reason]
    keys = (f"group.{why.key.removeprefix('graph.').replace('.', '_')}" for why in reasons if why)
    return next((key for key in keys if key in catalogue("en")), f"group.other_{verdict.kind}")
