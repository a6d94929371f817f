"""All of a person's programs go into one file, which opens again and takes nothing away."""

import json

from playwright.sync_api import expect

from dedale.page.exercises import exercises

STORED = """() => Object.keys(localStorage).filter((key) => key.startsWith("dedale.draft 1 "))
    .sort().map((key) => JSON.parse(localStorage[key]))"""
RULES = {"task": None, "shortest": False, "promises": [], "function": "", "call": ""}
REMINDER = "#desk .backup-reminder"


def draft(id, source, **parts):
    """As version 1 of the file holds it. That version must always open."""
    return {
        "id": id, "name": id, "source": source, "typed": "", "rules": RULES, "exercise": None,
        "board": None, "isAuthored": False, "isListing": False, "hintsShown": 0, "passed": False,
        "changed": 1, **parts,
    }  # fmt: skip


def backup(*drafts, version=1):
    return json.dumps({"format": "dedale.backup", "version": version, "drafts": drafts})


def account(pupil):
    text = pupil.text("#backup-account")
    pupil.press("Escape")
    return text


def opened(pupil, text, name="work.dedale.json", selector="#code-file"):
    pupil.choose_files(selector, {name: text.encode()})
    return account(pupil)


def test_everything_comes_back_in_an_empty_browser(pupil, arrive, server):
    pupil.write("print('été')")
    pupil.go("exercises").click(".card[value=way_out]")
    pupil.write("begun = True").click("#hint")
    pupil.begin_exercise().write('"""# <b>Mine</b>"""').settled()
    name, content = pupil.saved("#save-backup")
    assert name.startswith("my-programs-20") and name.endswith(".dedale.json")

    home = arrive(server.address, python=False)
    assert opened(home, content.decode(), "renamed.txt", "#file") == "3 programs are back."
    assert home.page.evaluate(STORED) == pupil.page.evaluate(STORED)
    assert "<b>Mine</b>" in home.page.locator("#backup-drafts button").all_text_contents()
    home.go("exercises").hand_over("drop", content.decode(), name)
    assert account(home) == "Everything in this file is already here."
    assert home.page.evaluate(STORED) == pupil.page.evaluate(STORED)


def test_it_opens_beside_the_work_that_is_there_and_runs_nothing(pupil):
    pupil.write("mine = 1")
    pupil.go("exercises").click(".card[value=shortest]")
    pupil.write("here = 1")
    pupil.go("exercises").click(".card[value=way_out]")
    starter = next(one for one in exercises() if one["id"] == "dijkstra")["words"]["fr"]["starter"]
    text = backup(
        draft("first", "theirs = 1"),
        draft("twin", "mine = 1"),
        draft("exercise shortest", "there = 1", exercise="shortest", passed=True),
        draft("exercise way_out", "print('back')", exercise="way_out"),
        draft("exercise dijkstra", starter, exercise="dijkstra", hintsShown=2),
    )
    assert opened(pupil, text).startswith("2 programs are back. 2 programs differ")
    assert pupil.shown_code() == "print('back')"
    assert pupil.text("#sentence") == "Press Run to watch your code."
    stored = pupil.page.evaluate(STORED)
    by_id = {one["id"]: (one["source"], one["passed"], one["hintsShown"]) for one in stored}
    assert by_id["first"] == ("mine = 1", False, 0)
    assert by_id["exercise shortest"] == ("here = 1", True, 0)
    assert by_id["exercise dijkstra"] == (starter, False, 2)
    copies = {one["source"] for one in stored if one["name"].endswith("(from the file)")}
    assert (copies, len(stored)) == ({"theirs = 1", "there = 1"}, 6)
    assert opened(pupil, text) == "Everything in this file is already here."
    assert pupil.page.evaluate(STORED) == stored


def test_a_file_that_cannot_be_read_changes_nothing(pupil):
    good, before = draft("good", "x = 1"), pupil.page.evaluate(STORED)
    damaged = [
        "",
        backup(good)[:-20],
        backup(good, None),
        backup(good, draft("bad", 3)),
        backup(good, draft("bad", "", changed=10**17)),
        backup(good, draft("bad", "", board={"maze": {}})),
    ]
    for text in damaged:
        assert opened(pupil, text).startswith("This file is damaged")
    for text in (backup(good, version=3), backup(good, draft("new", "", exercise="unheard_of"))):
        assert "newer version" in opened(pupil, text)
    assert pupil.page.evaluate(STORED) == before


def answering(pupil, answer):
    """The browser counts the requests for persistent storage, and gives that answer."""
    script = "window.asked = 0; navigator.storage.persist = () => { asked++; return %s }; 0"
    pupil.page.evaluate(script % answer)
    return pupil


def test_the_reminder_shows_only_while_work_is_in_no_file(writer):
    pupil = writer
    answering(pupil, "new Promise(() => {})")  # as in Firefox, until the person answers
    reminder = pupil.page.locator(REMINDER)
    pupil.go("exercises").click(".card[value=way_out]")
    pupil.click("#hint")
    assert (pupil.page.evaluate("asked"), reminder.is_visible()) == (0, False)
    pupil.write("x = 1")
    expect(reminder).to_be_visible()
    pupil.saved(f"{REMINDER} button")
    expect(reminder).to_be_hidden()
    pupil.write("x = 2")
    expect(reminder).to_be_visible()
    pupil.saved("#save-program")
    expect(reminder).to_be_hidden()
    assert pupil.page.evaluate("asked") == 1


def test_a_browser_that_promises_to_keep_the_work_needs_no_reminder(writer):
    pupil = writer
    answering(pupil, "new Promise((done) => { window.grant = () => done(true) })").write("x = 1")
    expect(pupil.page.locator(REMINDER)).to_be_visible()
    pupil.page.evaluate("grant()")
    pupil.write("x = 2")
    expect(pupil.page.locator(REMINDER)).to_be_hidden()
