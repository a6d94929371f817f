"""Worksheets to print, with their key: one HTML file, made with the standard library alone."""

from dedale.worksheet.document import MAX_COPIES, document
from dedale.worksheet.generator import Recipe, generated_problems
from dedale.worksheet.problem import SheetProblem, problem_on
from dedale.worksheet.questions import QUESTIONS
from dedale.worksheet.topics.problem import topic_document
from dedale.worksheet.topics.table import TOPICS, topic_from, topic_problems

__all__ = [
    "MAX_COPIES",
    "QUESTIONS",
    "TOPICS",
    "Recipe",
    "SheetProblem",
    "document",
    "generated_problems",
    "problem_on",
    "topic_document",
    "topic_from",
    "topic_problems",
]
