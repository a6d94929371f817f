"""Makes the site's files: one page, its Python, and the service worker for offline use."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Sequence

from dedale import page
from dedale.export.standalone import in_one_file
from dedale.formats.examples import load_maze
from dedale.formats.reading import FileReading
from dedale.hosts import engine
from dedale.hosts.site import licences
from dedale.hosts.site.assets import assets, hash_of, policy
from dedale.hosts.site.manual import manual
from dedale.language import DedaleError
from dedale.marking.exercises.handout import Handout
from dedale.page.editor import editor_data
from dedale.page.exercises import as_set
from dedale.searches.table import Search
from dedale.worlds.maze.plain import to_plain

INDEX, SERVICE_WORKER = "index.html", "offline.js"
CHARSET = '<meta charset="utf-8">'


def site_files(
    reading: FileReading,
    search: Search,
    language: str | None,
    published: Sequence[Handout] = (),
) -> dict[str, bytes]:
    """The page comes last, so that it never names a file that is not there."""
    files = assets().scripts | manual() | {licences.NAME: licences.licences().encode()}
    index = index_page(reading, search, language, published).encode()
    return files | {SERVICE_WORKER: service_worker(files, index).encode(), INDEX: index}


def index_page(
    reading: FileReading, search: Search, language: str | None, published: Sequence[Handout]
) -> str:
    markup, scripts = in_one_file("main.js")
    allowed = policy(*map(hash_of, scripts))
    header = f'{CHARSET}<meta http-equiv="Content-Security-Policy" content="{allowed}">'
    data = editor_data(reading, search) | {"published": [*map(as_set, published)]}
    site = {"firstRuns": first_runs(data["opening"]), "serviceWorker": SERVICE_WORKER}
    settings = {"language": language, "site": site, "python": assets().settings()}
    return page.html(data | settings, markup.replace(CHARSET, header))


def first_runs(opening: object) -> list[tuple[object, str]]:
    """The first screen's requests come with their answers, so it plays before Python is there. A
    phone opens on a smaller maze."""
    assert isinstance(opening, dict)
    shared = {"searches": opening["searches"], "lines": False}
    requests = [shared | opening[opening["kind"]]]
    if opening["kind"] == "grid":
        requests.append(requests[0] | {"maze": to_plain(load_maze("pocket"))})
    runs: list[tuple[object, str]] = []
    for request in requests:
        try:
            runs.append((request, b64encode(engine.traces(json.dumps(request).encode())).decode()))
        except DedaleError:
            continue  # the page says what that maze lacks
    return runs


def service_worker(files: dict[str, bytes], index: bytes) -> str:
    digest = hashlib.sha256(b"".join([index, *files.values()])).hexdigest()
    later = assets().numpy
    first = [name for name in files if name not in later]
    release = {"name": digest[:12], "files": first, "later": later}
    script = (page.FOLDER / "python" / SERVICE_WORKER).read_text(encoding="utf-8")
    return script.replace('JSON.parse("RELEASE")', json.dumps(release))
