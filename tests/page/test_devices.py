"""Touch, the keyboard, themes, motion, zoom and screen readers."""

import pytest

from dedale import load
from dedale.worlds.maze.generators import generate
from tests.page.accessibility import faults_in
from tests.page.driver import Driver
from tests.running import serving

PHONE = {"size": (390, 844), "has_touch": True, "is_mobile": True, "device_scale_factor": 2}


def touch(ui, *moments):
    """Each moment lists where the fingers are."""
    session = ui.page.context.new_cdp_session(ui.page)
    for number, fingers in enumerate([*moments, []]):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        kind = "touchStart" if number == 0 else "touchMove" if fingers else "touchEnd"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    ui.settled()


def test_a_finger_draws_and_carries_an_end_on_a_phone(visit, server):
    ui = visit(server.address, **PHONE)
    assert ui.page.evaluate("document.documentElement.scrollWidth") == 390
    touch(ui, [ui.point((0, 0))], [ui.point((0, 5))])
    touch(ui, [ui.point((2, 2))], [ui.point((4, 1))])
    assert (ui.maze().costs[:7], ui.maze().start) == (bytes([0] * 6 + [1]), (4, 1))
    ui.page.tap("#last")
    assert ui.settled().text("#sentence").startswith("Path found")


def test_two_fingers_zoom_and_draw_nothing(visit, server):
    ui = visit(server.address, **PHONE)
    before = ui.point((5, 6))[0] - ui.point((5, 5))[0]
    touch(ui, [ui.point((4, 4)), ui.point((4, 6))], [ui.point((4, 3)), ui.point((4, 7))])
    assert ui.point((5, 6))[0] - ui.point((5, 5))[0] == pytest.approx(2 * before, rel=0.1)
    assert ui.maze() == load("pocket")


def test_the_keyboard_alone_draws_and_plays(ui):
    while not ui.page.evaluate("document.activeElement.matches('canvas')"):
        ui.page.keyboard.press("Tab")
    ui.press("ArrowRight", "Space", "ArrowUp")
    ui.page.keyboard.down("Shift")
    ui.press("ArrowUp", "ArrowUp")
    ui.page.keyboard.up("Shift")
    ui.press("ArrowRight", "e", "m", "ArrowRight", "Enter")
    maze = ui.maze()
    assert [maze.costs[maze.index((row, 6))] for row in (3, 4, 5, 6, 7)] == [0, 0, 0, 0, 1]
    assert (maze.goal, ui.text("#pointed")) == ((3, 7), "(3, 8): free. Entering it costs 5.")
    ui.press("4", "n", "n", "n", "b")
    assert ui.text("#sentence").startswith("(6, 5) leaves the queue: its cost")
    ui.press("?")
    assert "Shift + arrows" in ui.texts("#shortcuts dt")


def test_after_drawing_with_the_mouse_the_arrows_still_step(ui):
    ui.drag((0, 0))
    ui.press("ArrowRight", "ArrowRight")
    assert ui.page.input_value("#scrubber") == "2"


def test_the_light_theme_is_remembered(cold):
    ui = cold
    ui.click("#theme")
    ui.reload()
    assert ui.settled().colour((0, 0), theme="light") == "free"


def test_reduced_motion_stops_the_blink(visit, server):
    ui = visit(server.address, reduced_motion="reduce")
    ui.page.clock.install()
    ui.page.clock.pause_at(2**31)
    ui.page.click("#last")
    for _ in range(6):
        ui.page.clock.run_for(130)
        assert ui.colour((6, 21)) == "solution"


def test_the_largest_maze_zooms_pans_and_is_drawn_on(visit, tmp_path):
    (tmp_path / "big.txt").write_text(generate(512, 512, "mud").to_text())
    with serving(tmp_path / "big.txt", "-a", "greedy") as server:
        ui = visit(server.address)
        ui.page.mouse.move(*ui.point((300, 200)))
        for _ in range(14):
            ui.page.mouse.wheel(0, -100)
        ui.settled().click("[value=hand]")
        x, y = ui.point((300, 200))
        ui.drag((300, 200), (302, 205))
        assert ui.point((300, 200))[0] > x + 100
        assert ui.point((300, 200))[1] > y + 40
        ui.click("[value=wall]")
        ui.drag((300, 200))
        assert (ui.maze().costs.count(0), ui.colour((300, 200))) == (1, "wall")
        ui.click("#zoom-fit")
        assert ui.point((511, 511))[1] < 768


@pytest.mark.parametrize(("device", "theme"), [({}, "light"), (PHONE, "dark")])
def test_axe_finds_nothing_in_any_view(visit, server, device, theme):
    ui = visit(server.address, locale="fr-FR", **device)
    assert ui.page.get_attribute("#sentence", "aria-live") == "polite"

    def check(*buttons):
        for button in buttons:
            ui.click(button)
        assert faults_in(theme, ui.page) == []
        ui.press("Escape")

    check("#edits [data-opens=settings-dialog]")
    check()
    for dialog in ["generate", "open", "export"]:
        check(f"[data-opens={dialog}-dialog]")
    check("#edits [data-opens=settings-dialog]", "[data-opens=shortcuts-dialog]")
    check("#share")
    check("#search-dfs", "#last", "#frontier-whole", "[value=mud]")
    check("#search-backtracking")
    check("#search-astar", "#frontier-whole", "#predict")
    ui.drag((0, 0))
    check()
    check("#lessons", "#lesson-previous", "#lesson .shown button", "#last")
    ui.hand_over("paste", "S?E")
    ui.page.wait_for_selector("#notice[data-kind=unread]")
    check("#lessons")
    check("#notice-settle")


@pytest.mark.parametrize("size", [(390, 664), (664, 390), (750, 340)])
@pytest.mark.parametrize("search", ["bfs", "backtracking", "astar"])
def test_a_phone_shows_the_board_the_frontier_and_the_player_together(visit, server, size, search):
    ui = visit(server.address, locale="fr-FR", **PHONE | {"size": size})
    ui.click(f"#search-{search}")
    ui.scrub(12)
    parts = ["#menu-button", "#undo", "#stage canvas", "#frontier", "#sentence", "#scrubber"]
    assert [part for part in parts if not ui.in_sight(part)] == []
    assert ui.page.evaluate("document.documentElement.scrollWidth") == size[0]
    assert ui.point((0, 1))[0] - ui.point((0, 0))[0] >= 19
    ui.hand_over("paste", "S?E")
    ui.page.wait_for_selector("#notice[data-kind=unread]")
    parts = ["#notice", "#stage canvas", "#scrubber"]
    assert [part for part in parts if not ui.settled().in_sight(part)] == []


@pytest.mark.parametrize("control", ["#speed", "#step-size", "#scrubber"])
def test_after_using_a_list_or_the_scrubber_the_keys_still_play(ui, control):
    ui.page.click(control, position={"x": 2, "y": 12})
    ui.press("Escape", "ArrowRight", "ArrowRight")
    assert [ui.page.input_value(name) for name in ("#scrubber", "#speed")] == ["2", "1"]
    ui.press("Space")
    assert ui.text("#play") == "Pause"


def test_a_list_reached_by_tab_keeps_its_arrows(ui):
    ui.click("#forward")
    while not ui.page.evaluate("document.activeElement.matches('#speed')"):
        ui.page.keyboard.press("Tab")
    ui.press("End")
    assert [ui.page.input_value(name) for name in ("#scrubber", "#speed")] == ["1", "1024"]


def test_on_a_french_keyboard_6_is_a_search(ui):
    ui.page.dispatch_event("body", "keydown", {"key": "-", "code": "Digit6"})
    assert ui.settled().texts("#searches [aria-pressed=true]") == ["A*"]


def test_it_works_without_what_safari_16_and_firefox_115_lack(browser, host):
    with browser.new_context() as context:
        context.add_init_script("""
            delete CanvasRenderingContext2D.prototype.reset;
            delete window.ClipboardItem;
            for (const name of Object.getOwnPropertyNames(Element.prototype))
                if (/^(aria|role)/.test(name)) delete Element.prototype[name];
        """)
        page = context.new_page()
        page.goto(host.address)
        ui = Driver(page).settled()
        ui.click("#search-dfs")
        ui.click("#forward", times=2)
        assert (ui.colour((6, 6)), ui.text("#code [aria-current]")[:5]) == ("waiting", "stack")
        assert ui.texts("#searches [aria-pressed=true]") == ["Depth-first"]


def test_an_older_browser_is_told_so(browser, host):
    with browser.new_context() as context:
        context.add_init_script("delete window.CompressionStream")
        page = context.new_page()
        page.goto(host.address)
        assert "trop ancien" in page.inner_text("body")
        assert "It needs Safari 16.4, Firefox 115" in page.inner_text("body")
