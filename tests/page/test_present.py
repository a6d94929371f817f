"""The projector: Present, the theme, the QR code, a lesson beside its code, and the table as Markdown."""

import pytest
import segno
from playwright.sync_api import expect

from dedale import animate, load
from dedale.worlds.maze.generators import generate
from tests.mazes import BASIC
from tests.page.accessibility import faults

FULL_HD, XGA = (1920, 1080), (1024, 768)
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *")]
    .filter((one) => one.checkVisibility() && [...one.childNodes].some((node) => node.data?.trim() && node.nodeType === 3))
    .map((one) => parseFloat(getComputedStyle(one).fontSize)))"""
SCROLLED = """() => [document.documentElement, ...document.querySelectorAll("#projection, #projection *")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1 || (one.scrollHeight > one.clientHeight + 1 && getComputedStyle(one).overflowY !== "visible"))
    .filter((one) => one.clientWidth).map((one) => one.id || one.tagName)"""
WRAPPED = """(selector) => [...document.querySelectorAll(selector)]
    .filter((one) => one.offsetHeight > 2.3 * parseFloat(getComputedStyle(one).fontSize)).map((one) => one.id || one.textContent)"""
ONE_LINE = "#projection-bar, #transport .toolbar, #frontier, #legend, #frontier-title"
BOARD_SHARE = "board.offsetWidth * board.offsetHeight / (innerWidth * innerHeight)"
LONGEST_UNFOLDED_LINE = 80
LEGIBLE = {FULL_HD: 24, XGA: 16}


def misfits(ui, size):
    """A line of code is folded rather than shown too small; on the large screen, only a very long one."""
    one_line = ONE_LINE + ", #code div" * (size == FULL_HD)
    script = f"() => [[...({SCROLLED})(), ...({WRAPPED})('{one_line}')], ({SMALLEST_TEXT})(), {BOARD_SHARE}]"
    found, smallest, share = ui.page.evaluate(script)
    found = [name for name in found if len(name) <= LONGEST_UNFOLDED_LINE]
    return found + ["small text"] * (smallest < LEGIBLE[size]) + ["small board"] * (share < 0.4)


def on_show(ui):
    return [one for one in ("#code", "#frontier", "#turns", "#counters") if ui.page.is_visible(one)]


@pytest.mark.parametrize(
    ("size", "locale", "board"),
    [
        *((XGA, "fr-FR", board) for board in ("towns", "generated", "welcome")),
        (XGA, "en-GB", "welcome"),
        (FULL_HD, "fr-FR", "towns"),
        (FULL_HD, "fr-FR", "welcome"),
    ],
)
def test_every_search_fits_with_nothing_cut_or_scrolled(ui, size, locale, board):
    ui.resize(size).speak(locale).open_example(board.replace("generated", "lettered"))
    if board == "generated":
        ui.click("[data-opens=generate-dialog]")
        ui.page.fill("#generate-seed", "5")
        ui.click("#generate-form [type=submit]")
    ui.click("#present")
    for search in BASIC:
        ui.click(f"#search-{search}")
        last = int(ui.page.get_attribute("#scrubber", "max"))
        ui.scrub(min(60 if board == "welcome" else 4, last - 1))
        assert (search, on_show(ui), misfits(ui, size)) == (search, ["#code", "#frontier"], [])
    ui.click("#tabs [value=turns]")
    ui.press("End")
    for number, search in enumerate(BASIC, 1):
        ui.press(str(number))
        has_table = ui.page.is_visible("#counters-panel")
        assert (search, has_table, misfits(ui, size)) == (search, True, [])


@pytest.mark.parametrize("size", [FULL_HD, XGA])
def test_what_has_no_room_is_named_and_the_board_then_holds_still(ui, size):
    ui.resize(size).open_example("towns")
    for button in ("#search-dijkstra", "#present", "#tabs [value=turns]"):
        ui.click(button)
    assert "#turns" in on_show(ui) and "#code" not in on_show(ui)
    assert ui.text("#left-out").startswith("There is no room to show this legibly too: Code")
    board = ui.page.locator("#stage").bounding_box()
    for key in ("PageDown", "PageDown", "PageDown", "End"):
        ui.press(key)
        assert (ui.page.locator("#stage").bounding_box(), misfits(ui, size)) == (board, [])
    assert ui.in_sight("#turns tr:last-child td:last-child")
    ui.click("#picks [value=code]")
    assert (on_show(ui), ui.text("#left-out")[-6:]) == (["#code", "#frontier"], "Table.")


@pytest.mark.parametrize("size", [FULL_HD, XGA])
def test_a_lesson_and_a_comparison_leave_the_board_its_share(ui, size):
    ui.resize(size).click("#lessons")
    ui.click("#present")
    assert (ui.in_sight("#lesson"), misfits(ui, size)) == (True, [])
    ui.show_claim("large_frontier")
    ui.press("End")
    assert (ui.in_sight("#lesson"), ui.in_sight("#table"), misfits(ui, size)) == (True, True, [])


def test_the_teacher_picks_the_panels_and_a_clicker_steps(graph):
    ui = graph.resize(FULL_HD)
    ui.click("#present")
    ui.press("PageDown", "PageDown", "PageDown", "PageUp")
    assert ui.page.input_value("#scrubber") == "2"
    for pick, shown in [
        ("#picks [value=code]", ["#frontier"]),
        ("#tabs [value=turns]", ["#frontier", "#turns"]),
        ("#tabs [value=counters]", ["#frontier", "#counters"]),
        ("#picks [value=frontier]", ["#counters"]),
        ("#picks [value=code]", ["#code", "#counters"]),
        ("#picks [value=code]", ["#counters"]),
        ("#tabs [value=counters]", []),
    ]:
        ui.click(pick)
        ui.click("#last")
        assert (on_show(ui), misfits(ui, FULL_HD)) == (shown, [])
    assert faults(ui.page) == []
    ui.click("#present-leave")
    assert ui.in_sight("#code") and ui.in_sight("#share") and ui.in_sight("#searches")


def test_a_click_on_the_magnified_board_points_and_does_not_draw(ui):
    ui.resize(FULL_HD).click("#present")
    ui.drag((12, 20), (12, 24))
    assert ui.maze() == load("welcome")
    ui.page.mouse.click(*ui.point((12, 20)))
    assert ui.settled().page.text_content("#pointed") == "(12, 20): free."


def test_an_exported_page_is_presented_too(visit, tmp_path):
    animate(load("corridor")).save(tmp_path / "run.html")
    ui = visit((tmp_path / "run.html").as_uri(), FULL_HD)
    ui.click("#present")
    ui.press("PageDown")
    assert (ui.page.input_value("#scrubber"), ui.page.evaluate(SMALLEST_TEXT) >= 24) == ("1", True)


def test_the_theme_follows_the_system_until_one_is_chosen(visit, server):
    ui = visit(server.address, color_scheme="light")
    assert ui.colour((0, 0), theme="light") == "free"
    ui.page.emulate_media(color_scheme="dark")
    expect(ui.page.locator("html")).to_have_css("color-scheme", "dark")
    ui.click("#theme")
    ui.reload()
    assert ui.settled().colour((0, 0), theme="light") == "free"


def test_share_shows_the_link_as_a_qr_code_unless_it_is_too_long(ui):
    ui.click("#share")
    picture = ui.page.get_attribute("#share-qr img", "src")
    code = segno.make_qr(ui.page.input_value("#share-link").encode(), error="L")
    assert picture == code.svg_data_uri(light="white", omitsize=True)
    ui.press("Escape")
    ui.hand_over("paste", generate(100, 100, "scatter", seed=1).to_text())
    ui.click("#share")
    expect(ui.page.locator("#share-qr")).to_have_text("This link is too long for a QR code.")


def test_a_lesson_shows_one_claim_at_a_time_beside_the_code(ui):
    ui.click("#search-astar")
    ui.click("#lessons")
    board, seen = ui.page.locator("#stage").bounding_box(), []
    for _ in range(int(ui.text("#lesson-place").split("/")[1])):
        seen.append(ui.text("#lesson"))
        assert ui.page.locator("#lesson button:visible").count() == (len(seen) > 2)
        assert ui.in_sight("#lesson") and ui.in_sight("#code div:last-child")
        assert ui.page.locator("#stage").bounding_box() == board
        ui.click("#lesson-next")
    assert len(set(seen)) == len(seen) > 5
    assert ui.text("#lesson") == seen[0]


def test_the_table_is_copied_as_markdown_and_names_stay_text(ui):
    ui.hand_over("paste", '{"A": {"B|*": 1, "C": 5}, "B|*": {"C": 1}, "C": {}}')
    ui.page.click("#notice-directed")
    ui.page.wait_for_selector("body.on-graph")
    ui.settled().click("#search-dijkstra")
    ui.scrub(3)
    ui.click("#copy-turns")
    expect(ui.page.locator("#turns-copied")).to_have_text("Copied.")
    assert ui.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        r"| Choice (g) | A | B\|\* | C |",
        r"| --- | --- | --- | --- |",
        r"| Start | **0** | ∞ | ∞ |",
        r"| A (0) | × | **1 (A)** | 5 (A) |",
        r"| B\|\* (1) | × | × | **2 (B\|\*)** |",
    ]


@pytest.mark.parametrize(
    ("locale", "title"), [("en-GB", "For teachers"), ("fr-FR", "Pour les enseignants")]
)
def test_help_opens_the_manual_in_the_language_of_the_page(visit, host, locale, title):
    ui = visit(host.address, locale=locale, python=False)
    with ui.page.expect_popup() as opening:
        ui.click("#help")
    manual = opening.value
    manual.click(f"nav >> text={title}")
    expect(manual.locator("h1")).to_have_text(title)
    assert manual.url.startswith(host.address + "manual/")
    assert faults(manual) == []
