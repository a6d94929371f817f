"""The exported player, on disk and in a notebook; and the page's Export button."""

from pathlib import Path

import av
import nbformat
import pytest
from nbclient import NotebookClient
from PIL import Image
from playwright.sync_api import expect

from dedale import animate, load
from dedale.export.animation import Animation
from dedale.export.options import Look
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment
from dedale.trace.recorder import record
from tests.page.accessibility import faults

NOTEBOOK = Path(__file__).parents[2] / "examples" / "notebook.ipynb"


def test_one_file_plays_from_disk_with_no_network(visit, tmp_path):
    title = '</script><img src=x onerror="alert(1)"> "BOOT" & <!--'
    animate(load("corridor"), "backtracking", lang="fr", title=title).save(tmp_path / "run.html")
    ui = visit((tmp_path / "run.html").as_uri(), offline=True)
    assert (ui.text("h1"), ui.page.title(), ui.page.locator("img").count()) == (title, title, 0)
    ui.scrub(25)
    ui.click("#back")
    assert ui.text("#sentence") == "On entre en (4, 1) : un appel de plus sur la pile."
    assert (ui.counters(), ui.texts("#frontier li")[-1]) == ([15, 9, 8], "explorer(4, 1)")
    ui.choose("#step-size", "line")
    ui.click("#forward")
    assert ui.text("#code [aria-current]") == "visitees.add(case)"
    assert ui.page.evaluate("performance.getEntriesByType('resource').length") == 0
    assert faults(ui.page) == []


def test_the_example_notebook_still_plays_with_no_kernel(browser, tmp_path):
    notebook = NotebookClient(nbformat.read(NOTEBOOK, 4)).execute()
    outputs = [output["data"] for cell in notebook.cells for output in cell.get("outputs", [])]
    assert "cost=9" in outputs[-1]["text/plain"]
    frames = "".join(output.get("text/html", "") for output in outputs)
    (tmp_path / "saved.html").write_text(f"<meta charset=utf-8>{frames}", encoding="utf-8")
    with browser.new_context(offline=True, viewport={"width": 820, "height": 2200}) as context:
        page = context.new_page()
        page.goto((tmp_path / "saved.html").as_uri())
        first, second, own = (page.frame_locator("iframe").nth(number) for number in range(3))
        own.locator("#last").click()
        expect(own.locator("#sentence")).to_contain_text("True. That is right")
        first.locator("#last").click()
        second.locator("#play").click()
        expect(first.locator("#counters dd")).to_have_text(["22", "22", "3"])
        expect(second.locator("#counters dd")).to_have_text(["20", "9", "11"], timeout=20_000)


@pytest.mark.parametrize("kind", ["gif", "mp4", "png", "html"])
def test_the_export_button(ui, visit, tmp_path, kind):
    ui.open_example("corridor")
    ui.click("#search-backtracking")
    ui.scrub(9)
    file = export(ui, kind, tmp_path)
    assert file.name == f"maze-backtracking.{kind}"
    if kind == "html":
        assert visit(file.as_uri()).text("h1") == "Recursive backtracking"
    elif kind == "png":
        animate(load("corridor"), "backtracking").save(tmp_path / "same.png", step=9, scale=2)
        assert Image.open(file).tobytes() == Image.open(tmp_path / "same.png").tobytes()
    else:
        with av.open(file) as film:
            assert len(list(film.decode(video=0))) == 43


def export(ui, kind, folder):
    ui.click("[data-opens=export-dialog]")
    with ui.page.expect_download() as saving:
        ui.page.click(f"#export-kinds [value={kind}]")
    saving.value.save_as(folder / saving.value.suggested_filename)
    return folder / saving.value.suggested_filename


def test_a_picture_and_a_page_exported_between_two_lines_show_that_line(ui, visit, tmp_path):
    ui.open_example("corridor")
    ui.choose("#step-size", "line")
    ui.scrub(8)
    sentence, counters = (
        "The parent of (0, 1) becomes (0, 0): that is where it is reached from.",
        [1, 1, 1],
    )
    assert (ui.text("#sentence"), ui.counters()) == (sentence, counters)
    trace = record(load("corridor"), "bfs", lines=True)
    frame = Storyboard(trace, by_line=True).frame(Moment(8))
    assert (
        frame.sentences[0].text("en").replace("\xa0", " "),
        [gauge.value for gauge in frame.gauges],
    ) == (sentence, counters)
    Animation(trace, Look("en"), by_line=True).save(tmp_path / "same.png", step=8, scale=2)
    assert (
        Image.open(export(ui, "png", tmp_path)).tobytes()
        == Image.open(tmp_path / "same.png").tobytes()
    )
    opened = visit(export(ui, "html", tmp_path).as_uri())
    assert (opened.text("#sentence"), opened.page.input_value("#scrubber")) == (sentence, "8")


def test_the_notice_of_a_failed_export_goes_with_the_next_export(ui, tmp_path):
    refusal = {"error": {"en": "MP4 needs PyAV.", "fr": "Il faut PyAV."}}
    ui.page.route("**/api/export", lambda route: route.fulfill(status=400, json=refusal), times=1)
    ui.click("[data-opens=export-dialog]")
    ui.page.click("#export-kinds [value=mp4]")
    expect(ui.page.locator("#notice")).to_contain_text("MP4 needs PyAV.")
    export(ui, "png", tmp_path)
    expect(ui.page.locator("#notice")).to_be_hidden()


def test_the_code_is_exported_with_the_line_on_show(ui, tmp_path):
    ui.open_example("corridor")
    ui.click("#search-bfs")
    ui.choose("#step-size", "line")
    ui.scrub(4)
    ui.click("[data-opens=export-dialog]")
    ui.page.get_by_label("Add the code").check()
    ui.page.keyboard.press("Escape")
    file = export(ui, "svg", tmp_path)
    animate(load("corridor"), "bfs").save(tmp_path / "same.svg", step=4, code=True)
    assert file.read_bytes() == (tmp_path / "same.svg").read_bytes()
