"""A teacher writes an exercise, tries it, sets it and marks it; and earlier exercises still open."""

import base64
import json
import zlib

from dedale import load
from dedale.hosts.engine.requests import plain_content
from tests.marking.exercises.test_migration import ARROWS, BOTH_WAYS, ON_GRAPHS
from tests.page.python.pupil import Pupil
from tests.page.python.test_backup import RULES, backup, draft, opened

HOSTILE = '<img src=x onerror="alert(1)"> </script>'
PASTED = f'''"""# {HOSTILE}

Write **`twice`**. {HOSTILE} [a](javascript:alert(1))

## Hints

1. Add.
"""
def twice(n):
    secret = n + n
    return secret

assert twice(2) == 4
'''
RIGHT, WRONG = "def twice(n):\n    return 2 * n\n", "def twice(n):\n    return n + 1\n"


def held_by(link):
    payload = link.partition("#")[2][3:]
    return zlib.decompress(base64.urlsafe_b64decode(payload + "==")).decode()


def test_a_teacher_sets_an_exercise_and_marks_the_links_that_come_back(pupil, tablet):
    teacher = pupil.begin_exercise().write(PASTED.replace("== 4", "== 5")).settled()
    assert teacher.text("#editor .faulty") == "assert twice(2) == 5"
    teacher.click("#author-share")
    assert not teacher.page.is_visible("#share-dialog")
    teacher.write(PASTED).settled()
    assert teacher.texts("#editor .concealed") == ["secret = n + n", "return secret"]
    assert teacher.texts("#review td code") == ["twice(2)", "4"]
    link = teacher.link()
    assert "#v4." in link and "secret" not in held_by(link)
    teacher.click("#author-try")
    assert teacher.check(RIGHT) == "right"
    teacher.click("#origin-back")
    assert teacher.saved("#save-program")[1].decode() == PASTED

    pupil = tablet.follow(link)
    assert pupil.text("#exercise-words") == f"Write twice. {HOSTILE} a (javascript:alert(1))"
    assert (
        pupil.text("#exercise-title"),
        pupil.page.locator("#statement :is(img, a)").count(),
    ) == (HOSTILE, 0)
    assert (pupil.shown_code(), pupil.check(WRONG)) == (
        "def twice(n):\n    ...\n\nassert twice(2) == 4\n",
        "wrong",
    )
    handed_in = pupil.signed_link("Zoé")
    pupil.follow(teacher.write(PASTED.replace("Write", "Complete")).settled().link())
    assert (pupil.source(), pupil.text("#exercise-words")[:8]) == (WRONG, "Complete")

    teacher.click("#author-class")
    teacher.page.fill("#class-links", f"{handed_in} {link}")
    teacher.click("#class-mark-links")
    assert teacher.text("#class-status").startswith("Link 2 is cut short, or holds no pupil’s code")
    teacher.page.fill("#class-links", handed_in)
    teacher.click("#class-mark-links")
    assert teacher.texts("#class-rows :is(th, td)")[:3] == ["Zoé", "✗ wrong", "0"]
    with teacher.page.expect_popup() as opening:  # it starts with a copy of this tab's storage
        teacher.page.evaluate("open(location.href) && 0")
    with opening.value as page:
        again = Pupil(page).settled().as_teacher()
        assert (again.texts("#class-rows th"), again.text("#class-exercise :checked")) == (
            ["Zoé"],
            HOSTILE,
        )
        again.choose("#class-exercise", "")
        again.click("#class-mark-links")
        assert again.text("#class-status").endswith("Choose it above.")

    teacher.follow(handed_in).write("edited = True").follow(handed_in + "=")
    assert (teacher.text("#origin-words"), teacher.source()) == ("The work of Zoé", "edited = True")
    teacher.click("#as-sent")
    assert teacher.source() == WRONG


def test_a_template_is_changed_and_its_solution_is_seen_to_run(pupil):
    pupil.go("explore").open_example("corridor")
    teacher = pupil.begin_exercise()
    teacher.choose("#template", "maze")
    teacher.click("#use-board")
    teacher.page.click("#editor .cm-line:has-text('queue = [start]')")
    teacher.click("#hide-lines")
    assert "queue = [start]" not in teacher.text("#preview-starter")
    teacher.click("#review-cases td button")
    teacher.click("#last")
    assert "That is right" in teacher.text("#sentence")
    teacher.click("#exercise-board")
    assert teacher.maze() == load("corridor")
    teacher.page.once("dialog", lambda question: question.accept())
    teacher.as_teacher().click("#authored-exercises .link")
    assert teacher.page.evaluate(
        "Object.keys(localStorage).filter((key) => key.includes('draft'))"
    ) == ["dedale.draft 1 first"]


def test_an_earlier_link_and_an_earlier_draft_still_open_and_mark(pupil, server):
    starter, board = "def solve(graph, start, goal):\n    return None\n", plain_content(ARROWS)
    words = {
        "title": "Arrows",
        "statement": "Find *a* `path`.",
        "hints": ["One"],
        "starter": starter,
    }
    work = {"exercise": words, "board": board, "rules": RULES | {"task": "path"}}
    usual = {
        "searches": ["bfs"],
        "alphabetical": False,
        "grain": "cell",
        "speed": 1,
        "lesson": None,
    }
    packed = zlib.compress(json.dumps({**board, **usual, "work": work | {"code": None}}).encode())
    pupil.follow(f"{server.address}#v3.{base64.urlsafe_b64encode(packed).decode().strip('=')}")
    assert (pupil.text("#exercise-words"), pupil.source()) == ("Find *a* path.", starter)
    assert [pupil.check(source) for source in (BOTH_WAYS, ON_GRAPHS)] == ["wrong", "right"]

    authored = draft(
        "mine", starter, **work | {"exercise": words | {"starter": ""}}, isAuthored=True
    )
    opened(pupil, backup(authored))
    pupil.as_teacher().click("#authored-exercises .filled")
    assert "directed=True" in pupil.source()
    assert (pupil.text("#preview-words"), pupil.text("#preview-hints")) == ("Find *a* path.", "One")
    assert pupil.follow(pupil.link()).source() == ON_GRAPHS  # the new link finds the earlier work
