"""Uses the page as a person does: with the pointer, by its texts and by the board's pixels."""

from dedale.page import themes
from dedale.worlds.graph import plain as plain_graphs
from dedale.worlds.maze.plain import from_plain

NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# The page counts all the work that it has pending. An exported player has none.
SETTLED = f"""async () => {{
    const deadline = new Promise((_, fail) => setTimeout(fail, 100_000, new Error("never settled")));
    const idle = ({{ pending }}) => new Promise((done) => {{
        const stop = pending?.subscribe((count) => count || queueMicrotask(() => done(stop())));
        if (!pending) done();
    }});
    while (!window.dedale) await Promise.race([{NEXT_FRAME}, deadline]);
    do await Promise.race([idle(dedale).then(() => {NEXT_FRAME}), deadline]);
    while (dedale.pending?.value);
}}"""
# The button of the closed menu that holds it, or else its middle. A settled page needs no waiting.
REACH = """(element) => {
    const menu = element.closest("#menu-dialog:not([open]), #file-dialog:not([open])");
    if (menu) return `#${menu.id.replace("dialog", "button")}`;
    element.scrollIntoViewIfNeeded();
    const { left, top, width, height } = element.getBoundingClientRect();
    const point = [left + width / 2, top + height / 2];
    if (element.contains(document.elementFromPoint(...point)) && !element.matches(":disabled")) return point;
    throw new Error(`it cannot be clicked: ${element.outerHTML}`);
}"""


class Driver:
    def __init__(self, page):
        self.page = page

    def settled(self):
        """Waits until the page has nothing pending, and has drawn it all."""
        self.page.evaluate(SETTLED)
        return self

    def reload(self):
        self.page.reload()
        return self.settled()

    def reload_before_the_address_follows(self, point):
        """Clicks there while time stands still, so the reload is of the earlier address."""
        address = self.page.url
        self.page.clock.install()
        self.page.clock.pause_at(2**31)
        self.page.mouse.click(*point)
        assert self.page.url == address
        self.page.reload()
        self.page.clock.resume()
        return self.settled()

    def go_back(self):
        self.page.evaluate(
            "new Promise((done) => { addEventListener('popstate', () => done()); history.back() })"
        )
        return self.settled()

    def follow(self, link):
        """Pastes an address into this tab."""
        self.page.goto(link)
        return self.settled()

    def resize(self, size):
        if (viewport := {"width": size[0], "height": size[1]}) != self.page.viewport_size:
            self.page.set_viewport_size(viewport)
            self.settled()
        return self

    def speak(self, locale):
        self.click("#language", times=locale.startswith("fr"))
        return self

    def reveal(self, selector):
        """Returns where to click. A control may be in the File menu, or in a small screen's."""
        found = self.page.eval_on_selector(selector, REACH)
        if isinstance(found, list):
            return found
        self.click(found)
        return self.reveal(selector)

    def click(self, selector, times=1):
        for _ in range(times):
            self.page.mouse.click(*self.reveal(selector))
            self.settled()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settled()

    def choose(self, selector, value):
        self.reveal(selector)
        self.page.select_option(selector, value)
        self.settled()

    def setting(self, selector, value):
        self.click("#edits [data-opens=settings-dialog]")
        if isinstance(value, bool):
            self.page.set_checked(selector, value)
        else:
            self.page.select_option(selector, value)
        self.press("Escape")

    def link(self):
        self.click("#share")
        link = self.page.input_value("#share-link")
        self.press("Escape")
        return link

    def scrub(self, step):
        self.page.fill("#scrubber", str(step))
        self.settled()

    def text(self, selector):
        return " ".join(self.page.inner_text(selector).split())

    def texts(self, selector):
        return [" ".join(text.split()) for text in self.page.locator(selector).all_inner_texts()]

    def in_sight(self, selector):
        """Whether it is in the window, with nothing over its top or its bottom."""
        script = """(element) => {
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const at = (y) => document.elementFromPoint((left + right) / 2, y);
            return [top + 2, bottom - 2].every((y) => element.contains(at(y)));
        }"""
        return self.page.eval_on_selector(selector, script)

    def counters(self):
        return [int(text) for text in self.texts("#counters dd")]

    def maze(self):
        """The one on the board; or behind a graph, the user's own."""
        script = """() => {
            const { rows, cols, costs, thinWalls, start, goal } = dedale.state.grid.value.maze;
            const cell = (end) => (end < 0 ? null : [Math.floor(end / cols), end % cols]);
            const walls = { costs: costs.join(""), thinWalls: thinWalls?.join("") ?? null };
            return { rows, cols, ...walls, start: cell(start), goal: cell(goal) };
        }"""
        return from_plain(self.page.evaluate(script))

    def graph(self):
        return plain_graphs.from_plain(self.page.evaluate("dedale.state.network.value.graph"))

    def vertex(self, name):
        """Its place, to use like a cell."""
        graph = self.graph()
        x, y = graph.positions[graph.index(name)]
        return y, x

    def point(self, cell, board=0):
        """Where the middle of a cell is, in the window."""
        script = """([row, col, board]) => {
            const { view, boards } = dedale.stage;
            const { left, top, width } = boards[board].canvas.getBoundingClientRect();
            const [x, y] = [view.x + (col + 0.5) * view.across, view.y + (row + 0.5) * view.pitch];
            return [left + x * (width / view.width), top + y * (width / view.width)];
        }"""
        return self.page.evaluate(script, [*cell, board])

    def drag(self, *cells, board=0):
        self.page.mouse.move(*self.point(cells[0], board))
        self.page.mouse.down()
        for cell in cells[1:]:
            self.page.mouse.move(*self.point(cell, board))
        self.page.mouse.up()
        self.page.mouse.move(0, 0)
        self.settled()

    def colour(self, cell, offset=(0.26, -0.26), board=0, theme="dark"):
        """The name of the colour painted near a cell's lower left corner."""
        script = """([row, col, board]) => {
            const { view, boards } = dedale.stage;
            const [x, y] = [view.x + col * view.across, view.y + row * view.pitch];
            const pen = boards[board].canvas.getContext("2d");
            return [...pen.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data];
        }"""
        at = [cell[0] + 0.5 + offset[0], cell[1] + 0.5 + offset[1], board]
        code = "#" + bytes(self.page.evaluate(script, at)[:3]).hex()
        names = [name for name, value in themes()[theme].items() if value == code]
        return names[0].removesuffix("Inner") if names else code

    def show_claim(self, claim):
        """Turns the lesson's pages up to that claim."""
        pages = """(button) => {
            const pages = [...lesson.children];
            const from = pages.indexOf(lesson.querySelector(".shown"));
            return pages.findIndex((page) => page.contains(button)) - from;
        }"""
        button = f"#lesson [value={claim}]"
        ahead = self.page.eval_on_selector(button, pages)
        self.click("#lesson-next" if ahead > 0 else "#lesson-previous", times=abs(ahead))
        self.click(button)

    def open_example(self, name):
        self.click("[data-opens=open-dialog]")
        self.click(f"#open-dialog [value={name}]")

    def hand_over(self, how, text, name="maze.txt"):
        """Drops a file that holds the text, or pastes the text."""
        script = """([how, text, name]) => {
            const data = new DataTransfer();
            if (how === "drop") data.items.add(new File([text], name));
            else data.setData("text/plain", text);
            const Kind = how === "drop" ? DragEvent : ClipboardEvent;
            document.body.dispatchEvent(new Kind(how, { dataTransfer: data, clipboardData: data, bubbles: true }));
        }"""
        self.page.evaluate(script, [how, text, name])
        return self.settled()
