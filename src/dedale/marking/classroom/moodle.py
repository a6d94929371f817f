"""Reads the names that Moodle gives to what each pupil handed in."""

import re
from typing import NamedTuple

PREFIX = re.compile(r"(?P<pupil>.+?)_(?P<number>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")


class MoodleName(NamedTuple):
    pupil: str
    number: str  # it tells two pupils of one name apart
    file: str  # the pupil's own name for it, where Moodle made no folders


def moodle_name(name: str) -> MoodleName | None:
    found = PREFIX.fullmatch(name)
    return MoodleName(*found.groups()) if found else None
