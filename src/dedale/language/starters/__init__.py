"""The skeleton that a learner fills in, in each language."""

from pathlib import Path


def starter(language: str) -> str:
    return Path(__file__).with_name(f"{language}.txt").read_text(encoding="utf-8")
