import pytest

from tests.page.python.pupil import Pupil


@pytest.fixture
def arrive(visit):
    """Opens an address in a new window, as a pupil."""
    return lambda address, **options: Pupil(visit(address, **options).page)


@pytest.fixture
def pupil(ui):
    """In My code, on the page that the tests share, whose Python has started."""
    return Pupil(ui.page).go("code")


@pytest.fixture
def tablet(warm_tablet_window):
    """Another person, in Explorer, on a touch screen."""
    with warm_tablet_window.lent() as page:
        yield Pupil(page)


@pytest.fixture
def writer(arrive, server):
    """In My code, in a new window where no program is run."""
    return arrive(server.address, python=False).go("code")
