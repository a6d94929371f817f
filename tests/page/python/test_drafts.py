"""Typing is never lost, and code from elsewhere waits for a click."""

from playwright.sync_api import expect

from tests.page.python.pupil import Pupil


def names(pupil):
    pupil.click("#programs")
    listed = pupil.texts("#drafts .filled")
    pupil.press("Escape")
    return listed


def test_a_reload_comes_back_to_the_same_code(writer):
    pupil = writer
    pupil.go("exercises").click(".card[value=way_out]")
    pupil.write("x = 'é'")
    pupil.reload()
    assert (pupil.shown_code(), pupil.text("#exercise-place")) == (
        "x = 'é'",
        "Exercise 8 of 21",
    )
    assert pupil.text("#sentence") == "Press Run to watch your code."


def test_each_exercise_keeps_its_own_code_even_when_it_is_started_again(pupil):
    pupil.write("mine = 0")
    for exercise in ("way_out", "shortest"):
        pupil.go("exercises").click(f".card[value={exercise}]")
        pupil.write(f"{exercise} = 1")
    pupil.go("exercises").click(".card[value=way_out]")
    assert pupil.shown_code() == "way_out = 1"
    pupil.click("#restart")
    assert pupil.source().startswith("def ")
    pupil.click("#programs")
    pupil.page.click("#drafts .filled:has-text('(earlier)')")
    assert pupil.shown_code() == "way_out = 1"
    assert "My program" in names(pupil)


def test_two_tabs_follow_each_other(writer, server):
    pupil = writer
    pupil.write("first = 1")
    other = Pupil(pupil.page.context.new_page())
    other.page.goto(server.address)
    other.go("code").write("second = 2")
    expect(pupil.page.locator("#editor .cm-content")).to_have_text("second = 2")
    pupil.page.keyboard.press("Control+z")
    assert pupil.source() == "first = 1"


def test_what_a_sleeping_tab_did_not_hear_of_is_kept(pupil):
    pupil.write("here = 1")
    pupil.page.evaluate("""() => {
        const key = "dedale.draft 1 first";
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), source: "there = 2" });
    }""")
    pupil.page.keyboard.type("0")
    assert pupil.source() == "here = 10"
    pupil.click("#programs")
    pupil.page.click("#drafts .filled:has-text('(earlier)')")
    assert pupil.shown_code() == "there = 2"


def test_a_browser_that_keeps_nothing_says_so(writer):
    pupil = writer
    pupil.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0")
    pupil.write("kept = False")
    assert "save a .py file" in pupil.text("#code-status")
    pupil.go("exercises").click(".card[value=way_out]")
    pupil.click("#programs")
    pupil.page.click("#drafts .filled:has-text('My program')")
    assert pupil.shown_code() == "kept = False"


def test_a_link_opens_beside_the_code_that_was_there_and_does_not_run(pupil, writer):
    link = writer.write("print('theirs')").link()
    assert "#v3." in link
    reader = pupil.write("mine = 1")
    reader.follow(link)
    expect(reader.page.locator("#editor .cm-content")).to_have_text("print('theirs')")
    reader.drag((0, 0))
    assert reader.text("#sentence") == "Press Run to watch your code."
    assert names(reader) == ["My program"]
    reader.run()
    assert reader.prints() == "theirs"


def test_a_file_is_opened_as_it_was_saved_and_saved_again(pupil):
    pupil.write("mine = 1")
    pupil.choose_files("#code-file", {"élève 1.py": "print('été')\r\n".encode("cp1252")})
    expect(pupil.page.locator("#editor .cm-content")).to_have_text("print('été')", timeout=30_000)
    assert pupil.text("#sentence") == "Press Run to watch your code."
    assert pupil.saved("#save-program") == ("élève_1.py", "print('été')\n".encode())
    assert names(pupil) == ["My program"]


def test_open_takes_a_program_as_a_program_and_data_as_a_board(pupil):
    pupil.go("explore").choose_files("#file", {"mine.py": b"def f(n):\n    return n\n"})
    assert (pupil.in_sight("#run"), pupil.shown_code()) == (True, "def f(n):\n    return n\n")
    data = b"maze = [[0, 1], [0, 0]]\n"
    pupil.go("explore").choose_files("#file", {"data.py": data})
    assert pupil.maze().costs == bytes([1, 0, 1, 1])
    pupil.click("#notice-as-program")
    assert (pupil.source(), pupil.maze().rows) == (data.decode(), 13)


def test_ctrl_s_saves_what_is_on_show_wherever_the_focus_is(pupil):
    saved = []
    for space in ("code", "explore", "exercises"):
        with pupil.go(space).page.expect_download() as saving:
            pupil.press("Control+s")
        saved.append(saving.value.suggested_filename.rpartition(".")[2])
    assert saved == ["py", "txt", "json"]
