"""What a sheet on a topic holds, whatever that topic is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from dedale.language import say
from dedale.worksheet.blocks import Block, paragraph
from dedale.worksheet.document import Sheet, bound
from dedale.worksheet.questions import known_questions
from dedale.worksheet.sheets import headed

NODES_A_NODE_APART = 8  # a copy may be a node from the first, and one more for so many nodes


@dataclass(frozen=True)
class Task:
    """This is one question, ready for paper."""

    wording: str
    blank: list[Block]
    answer: list[Block]


@dataclass(frozen=True)
class TopicProblem:
    title: str
    language: str
    given: list[Block]
    tasks: dict[str, Task]
    difficulty: int  # the number of calls, states or nodes to write
    is_instructive: bool = True
    has_code: bool = False

    @property
    def fingerprint(self) -> str:
        answers = [block for task in self.tasks.values() for block in task.answer]
        return "".join(block.markup for block in self.given + answers)

    def is_like(self, other: Self) -> bool:
        tolerance = 1 + other.difficulty // NODES_A_NODE_APART
        return abs(self.difficulty - other.difficulty) <= tolerance

    def sheet(self, questions: Sequence[str]) -> Sheet:
        pupil, key = list(self.given), []
        for number, name in enumerate(questions, 1):
            task, title = self.tasks[name], say(self.language, f"question.{name}")
            pupil += headed(paragraph(task.wording, lead=f"{number}."), task.blank, name)
            key += headed(paragraph("", lead=f"{number}. {title}"), task.answer, name)
        return Sheet(self.title, self.language, pupil, key, self.given, self.has_code)


def topic_document(
    problems: Sequence[TopicProblem],
    questions: Sequence[str] | None = None,
    *,
    repeats: int = 1,
    seed: int | None = None,
) -> str:
    """By default, it asks every question that the topic has."""
    possible = list(problems[0].tasks)
    asked = known_questions(possible if questions is None else questions, possible)
    return bound([problem.sheet(asked) for problem in problems], repeats, seed)
