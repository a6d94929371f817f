"""The Print dialog, and worksheets as Chromium prints them."""

import re

import pytest
from playwright.sync_api import expect

from dedale import load
from dedale.worksheet import (
    QUESTIONS,
    TOPICS,
    Recipe,
    document,
    generated_problems,
    problem_on,
    topic_document,
    topic_from,
    topic_problems,
)
from tests.page.accessibility import faults
from tests.worksheet.reading import answer_rows

NOTE_PRINTING = """() => { window.printed = new Promise((done) => document.body.addEventListener("load", ({ target }) => {
    if (target.id !== "print-frame") return;
    target.contentWindow.addEventListener("beforeprint", () => {
        const { fonts, body } = target.contentDocument;
        done({
            pages: [...body.querySelectorAll(".page")].map((page) => page.className),
            width: Math.round(body.querySelector(".page").offsetWidth * 25.4 / 96),
            fonts: [...fonts].every((font) => font.status === "loaded"),
        });
    });
}, true)) }"""


def ticked(ui):
    return [box.input_value() for box in ui.page.locator("#print-questions :checked").all()]


def test_the_board_on_show_is_printed_with_its_key(graph):
    graph.click("#print")
    assert ticked(graph) == ["table", "order", "distances", "path"]
    assert faults(graph.page) == []
    graph.page.fill("#print-copies", "2")
    graph.page.evaluate(NOTE_PRINTING)
    graph.page.click("#print-now")
    pages = ["page pupil", "page pupil", "page key"]
    assert graph.page.evaluate("printed") == {"pages": pages, "width": 210, "fonts": True}


def test_the_keys_table_is_the_pages(graph):
    graph.scrub(graph.page.get_attribute("#scrubber", "max"))
    graph.page.click("#tabs [value=turns]")
    rows = graph.settled().page.locator("#turns tbody tr").all()
    shown = [[text or "×" for text in row.locator("> *").all_text_contents()] for row in rows]
    key = answer_rows(document([problem_on(load("lettered"), "dijkstra", "en")]), "table")
    assert shown == [row[1:] for row in key]


@pytest.mark.parametrize("search", ["bfs", "dfs", "backtracking"])
def test_a_step_has_the_same_number_on_paper_and_on_the_page(graph, search):
    graph.click(f"#search-{search}")
    key = answer_rows(document([problem_on(load("lettered"), search, "en")]), "table")
    for number, *_, waiting in key[:5]:
        graph.scrub(number)
        names = [chip.removeprefix("explore(").strip(")") for chip in graph.texts("#frontier li")]
        assert (graph.text("#step").split()[0], ", ".join(names)) == (number, waiting)


def test_print_keeps_its_search_until_the_page_shows_another(graph):
    graph.click("#print")
    graph.choose("#print-search", "dfs")
    for keys, search in [(["Escape"], "dfs"), (["Escape", "1"], "bfs")]:
        graph.press(*keys)
        graph.click("#print")
        assert graph.page.input_value("#print-search") == search


def test_generated_sheets_are_saved_as_the_command_writes_them(ui):
    ui.click("#print")
    assert ticked(ui) == ["distances", "path"]
    assert "needs a maze of at most 30 free cells" in ui.text("#print-questions")
    for field, value in ("#print-board", "graph"), ("#print-search", "dfs"):
        ui.page.select_option(field, value)
        ui.settled()
    expect(ui.page.locator("#print-questions [value=distances]")).to_be_disabled()
    ui.page.check("#print-questions [value=matrix]")
    ui.page.fill("#print-copies", "3")
    ui.page.fill("#print-seed", "7")
    with ui.page.expect_download() as download:
        ui.page.click("#print-save")
    problems = generated_problems(Recipe("dfs"), 3, 7, "en")
    expected = document(problems, ["table", "order", "path", "matrix"], seed=7)
    assert download.value.path().read_text(encoding="utf-8") == expected
    assert "Seed 7" in ui.text("#notice")


def saved(ui):
    with ui.page.expect_download() as download:
        ui.page.click("#print-save")
    return download.value.path().read_text(encoding="utf-8")


def test_print_offers_every_topic_and_opens_on_the_puzzle_on_show(ui):
    ui.click("#print")
    offered = ui.page.locator("#print-board option").evaluate_all("all => all.map(o => o.value)")
    assert set(offered) == {"shown", "graph", "grid", *TOPICS}
    ui.choose("#print-board", "hanoi")
    assert ticked(ui) == ["calls", "output"]
    expect(ui.page.locator("#print-search")).to_be_hidden()
    ui.page.fill("#print-copies", "2")
    ui.page.fill("#print-seed", "7")
    problems = topic_problems(topic_from("hanoi", "en"), 2, 7, keeps_first=False)
    assert saved(ui) == topic_document(problems, seed=7)

    ui.click("[data-needs=puzzle]")
    ui.choose("#puzzle-choice", "river")
    ui.click("#print")
    assert ticked(ui) == ["next", "states"]
    problems = topic_problems(topic_from("river", "en"), 1, 0, keeps_first=True)
    assert saved(ui) == topic_document(problems, repeats=2)


def test_a_maze_too_big_is_refused_in_the_dialog_and_my_code_has_no_print(ui):
    ui.open_example("tree")
    ui.click("#print")
    assert "too big for paper" in ui.text("#print-fault")
    expect(ui.page.locator("#print-now")).to_be_disabled()
    ui.page.select_option("#print-board", "grid")
    ui.settled()
    expect(ui.page.locator("#print-now")).to_be_enabled()
    ui.press("Escape")
    ui.click("#spaces [value=exercises]")
    ui.click("#print")
    expect(ui.page.locator("body")).to_have_attribute("data-space", "explore")


def test_no_page_overflows(browser):
    language = "fr"  # whose sentences are the longer
    documents = [
        document(generated_problems(Recipe(search, on_graph), 4, 2, language))
        for search, on_graph in (("dfs", False), ("astar", False), ("astar", True))
    ]
    for name, search in ("towns", "dijkstra"), ("towns", "bfs"), ("corridor", "backtracking"):
        problem = problem_on(load(name), search, language)
        possible = [key for key, question in QUESTIONS.items() if not question.objection(problem)]
        documents.append(document([problem], possible))
    for name in "sudoku", "gcd:89:55", "tiles", "binary-tree:20":
        documents.append(topic_document(topic_problems(topic_from(name, language), 1, 2, True)))
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        for html in documents:
            page.set_content(html)
            printed = re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))
            assert len(printed) == page.locator(".page").count()
