"""Worksheets to print, with their key: one HTML file, made with the standard library alone."""

from dedale.worksheet.document import MAX_COPIES, document
from dedale.worksheet.generator import Recipe, generated_problems
from dedale.worksheet.problem import SheetProblem, problem_on
from dedale.worksheet.questions import QUESTIONS

__all__ = [
    "MAX_COPIES",
    "QUESTIONS",
    "Recipe",
    "SheetProblem",
    "document",
    "generated_problems",
    "problem_on",
]
