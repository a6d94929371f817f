import pytest
from playwright.sync_api import sync_playwright

from tests.chromium import launch
from tests.page.driver import Driver
from tests.page.scripts import deno
from tests.page.windows import TABLET, WarmWindow, open_window
from tests.running import publishing, serving


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: Playwright's event loop would keep other tests from theirs."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def evaluate():
    with deno() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens an address in a new window, for reloads, storage and devices.
    Any error in its scripts fails the test."""
    pages, errors = [], []

    def open_cold(address, *arguments, **options):
        pages.append(open_window(browser, errors, address, *arguments, **options))
        return Driver(pages[-1]).settled()

    yield open_cold
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def cold(visit, server):
    return visit(server.address)


@pytest.fixture(scope="package")
def warm_window(browser, server):
    return WarmWindow(browser, server.address)


@pytest.fixture(scope="package")
def warm_graph_window(browser, graph_server):
    return WarmWindow(browser, graph_server.address)


@pytest.fixture(scope="package")
def warm_tablet_window(browser, server):
    return WarmWindow(browser, server.address, **TABLET)


@pytest.fixture(scope="package")
def warm_site_window(browser, site):
    return WarmWindow(browser, site.address)


@pytest.fixture
def ui(warm_window):
    """The page as it opens. It is the same one for every test."""
    with warm_window.lent() as page:
        yield Driver(page)


@pytest.fixture
def graph(warm_graph_window):
    """The page on a weighted graph of seven vertices, with Dijkstra."""
    with warm_graph_window.lent() as page:
        yield Driver(page)


@pytest.fixture
def on_site(warm_site_window):
    with warm_site_window.lent() as page:
        yield Driver(page)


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
