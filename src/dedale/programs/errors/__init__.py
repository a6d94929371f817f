"""Explains a Python error in the learner's words."""

from dedale.programs.errors.explanation import Explanation, explain

__all__ = ["Explanation", "explain"]
