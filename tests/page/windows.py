"""Opens the page cold, or puts a warm one back as it opened."""

from contextlib import contextmanager

from tests.page.driver import Driver

DESKTOP = (1366, 768)
TABLET = {"size": (820, 1180), "has_touch": True, "is_mobile": True}

REMEMBER = """() => {
    const isWritable = (value) =>
        value?.peek && Object.getOwnPropertyDescriptor(Object.getPrototypeOf(value), "value").set;
    const signals = [...Object.values(dedale.state), ...Object.values(dedale.state.clock)];
    window.opening = signals.filter(isWritable).map((signal) => [signal, signal.value]);
}"""
# Beyond the state, there is only what the browser keeps: storage, fields, focus and scrolling.
RESET = """() => {
    const { batch, stage, state } = dedale;
    localStorage.clear();
    sessionStorage.clear();
    document.activeElement.blur();
    for (const id of ["generate-form", "settle-form"]) document.getElementById(id).reset();
    for (const box of document.querySelectorAll("#export-dialog input")) box.checked = false;
    for (const id of ["print-copies", "print-seed"]) window[id].value = window[id].defaultValue;
    document.getElementById("share-qr").replaceChildren();
    batch(() => {
        state.clock.pause();
        for (const [signal, value] of opening) signal.value = value;
    });
    state.clock.load(state.traces.value);
    stage.view.zoomBy(0);
    stage.point(-1, null);
    scrollTo(0, 0);
}"""


def open_window(browser, errors, address, size=DESKTOP, locale="en-GB", python=True, **options):
    """Without `python`, it never arrives. That spares seconds where no program is run."""
    options = {"color_scheme": "dark", "locale": locale, **options}
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
    context.on("weberror", lambda error: errors.append(error.error))
    if not python:
        context.route("**/python/part-*", lambda route: route.abort())
    page = context.new_page()
    page.goto(address)
    return page


class WarmWindow:
    def __init__(self, browser, address, size=DESKTOP, **options):
        self.browser, self.address, self.size = browser, address, size
        self.options = options | {"permissions": ["clipboard-read", "clipboard-write"]}
        self.page, self.errors = None, []

    def open(self):
        page = open_window(self.browser, self.errors, self.address, self.size, **self.options)
        Driver(page).settled().page.evaluate(REMEMBER)
        return page

    @contextmanager
    def lent(self):
        """A page that cannot be put back is not lent again."""
        page, self.page = self.page or self.open(), None
        self.errors.clear()
        yield page
        page.unroute_all()
        page.emulate_media(reduced_motion="no-preference")
        page.mouse.move(0, 0)
        page.evaluate("document.fullscreenElement && document.exitFullscreen()")
        Driver(page).resize(self.size)
        page.evaluate(RESET)
        Driver(page).settled()
        assert self.errors == []
        self.page = page
