"""One pupil's request holds nobody else up. Jobs are held by events, never by the clock."""

import mimetypes
from collections import Counter

import anyio
import httpx
import pytest

from dedale import load
from dedale.formats.reading import FileReading
from dedale.hosts.web import create_app, uploads, workers
from dedale.searches.table import search_named

pytestmark = pytest.mark.anyio

LARGE = b"." * 3 * 2**20


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def client(monkeypatch):
    """Its jobs answer with their body's length. Those that begin with `hold` never end."""
    held = Counter()

    async def run(_, body):
        if body.startswith(b"fail"):
            raise KeyError
        if body.startswith(b"hold"):
            held[len(body)] += 1
            await anyio.sleep_forever()
        return str(len(body)).encode()

    monkeypatch.setenv("PYTHONSAFEPATH", "1")  # so that it is put back afterwards
    monkeypatch.setattr(workers, "run", run)
    monkeypatch.setattr(workers.os, "cpu_count", lambda: 2)
    app = create_app(FileReading(load("corridor")), search_named("bfs"), None, loopback=True)
    transport = httpx.ASGITransport(app, raise_app_exceptions=False)
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
        client.held = held
        yield client


async def post(client, job, content):
    with anyio.fail_after(20):  # only so that a failure does not hang
        return await client.post(f"/api/{job}", content=content)


async def stalled(sent, arrived):
    yield sent
    arrived.set()
    await anyio.sleep_forever()


@pytest.mark.parametrize(
    ("job", "content"), [("export", b"hold"), ("open", b"hold" + LARGE)], ids=["export", "open"]
)
async def test_exports_and_large_files_wait_in_their_own_line(client, job, content):
    async with anyio.create_task_group() as tasks:
        for _ in range(4):
            tasks.start_soon(post, client, job, content)
        while not client.held:
            await anyio.sleep(0.01)
        for other in ("open", "traces", "text"):
            for size in (100, 24_000):
                assert (await post(client, other, b"." * size)).text == str(size)
        assert client.held == {len(content): 1}
        tasks.cancel_scope.cancel()


async def test_a_stalled_upload_holds_nobody_up(client):
    arrived = anyio.Event()
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(post, client, "open", stalled(LARGE, arrived))
        await arrived.wait()
        assert (await post(client, "open", LARGE)).text == str(len(LARGE))
        tasks.cancel_scope.cancel()


async def test_a_stalled_upload_is_dropped(client, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_SILENT_SECONDS", 0.01)
    assert (await post(client, "open", stalled(LARGE, anyio.Event()))).status_code == 408


async def test_a_full_server_refuses_large_files_only_and_recovers(client, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_BYTES_ON_DISK", len(LARGE))
    arrived = anyio.Event()
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(post, client, "open", stalled(LARGE, arrived))
        await arrived.wait()
        assert "Try again" in (await post(client, "open", LARGE)).json()["error"]["en"]
        assert (await post(client, "open", b"S.E")).status_code == 200
        tasks.cancel_scope.cancel()
    assert (await post(client, "open", LARGE)).status_code == 200


@pytest.mark.parametrize("job", ["text", "export"])
async def test_an_unforeseen_failure_is_owned_up_to(client, job):
    answer = await post(client, job, b"fail")
    assert (answer.status_code, "fault in Dédale" in answer.json()["error"]["en"]) == (500, True)


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        ("built/main.js", "text/javascript"),
        ("built/style.css", "text/css"),
        ("icon.svg", "image/svg+xml"),
    ],
)
async def test_types_do_not_depend_on_windows_registry(client, file, kind):
    mimetypes.add_type("text/plain", file[file.index(".") :])
    create_app(FileReading(load("corridor")), search_named("bfs"), None, loopback=True)
    assert (await client.get(f"/page/{file}")).headers["content-type"].startswith(kind)
