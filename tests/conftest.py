import gc
import os

import pytest
from hypothesis import settings

from tests.running import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# As for a learner's job. By default, a tenth of the time goes to looking for cycles.
gc.set_threshold(100_000)


def pytest_collection_finish():
    gc.freeze()  # so that no collection goes over the modules and the tests again


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """So that the tests leave the user's own alone. Those of one run share it."""
    folder = tmp_path_factory.getbasetemp()
    shared = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(shared / "cache"))
        yield


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running
