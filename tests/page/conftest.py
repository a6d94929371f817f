import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.driver import Driver
from tests.running import publishing, serving

expect.set_options(timeout=30_000)  # as for every other wait: a Python may have to start first


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright's event loop would keep other tests from theirs."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    """Opens an address in a new window. Any error in its scripts fails the test."""
    contexts, errors = [], []

    def open_window(address, size=(1366, 768), locale="en-GB", **options):
        viewport = {"width": size[0], "height": size[1]}
        options.setdefault("color_scheme", "dark")
        contexts.append(browser.new_context(viewport=viewport, locale=locale, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.goto(address)
        return Driver(page).settled()

    yield open_window
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def ui(visit, server):
    return visit(server.address)


@pytest.fixture(scope="session")
def site():
    """The page as plain files. The interface is the same there, so it is tested on the server."""
    with publishing() as server:
        yield server


@pytest.fixture(params=["server", "site"])
def host(request):
    """Each in turn, for what depends on how the page is put up."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def graph_server():
    with serving("lettered") as server:
        yield server


@pytest.fixture
def graph(visit, graph_server):
    """The page on a weighted graph of seven vertices, with Dijkstra."""
    return visit(graph_server.address)
