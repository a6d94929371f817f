"""The routes: the page, its files, and one for each job."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from anyio import create_task_group
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from dedale import page
from dedale.formats.reading import FileReading
from dedale.hosts.site import licences
from dedale.hosts.site.assets import assets
from dedale.hosts.site.manual import manual
from dedale.hosts.web.guard import Guard
from dedale.hosts.web.jobs import JOBS
from dedale.hosts.web.refusals import HttpRefusal, refusal
from dedale.hosts.web.uploads import Uploads
from dedale.hosts.web.watched import Watched
from dedale.hosts.web.workers import Workers
from dedale.language import DedaleError
from dedale.page.editor import editor_data
from dedale.searches.table import Search

KEPT_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}  # their names hold their hashes
# Windows' registry may say otherwise, and browsers then refuse the file.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    reading: FileReading,
    search: Search,
    language: str | None,
    *,
    loopback: bool,
    address: str | None = None,
    watched: Watched | None = None,
) -> Starlette:
    """It makes the server, whose page opens on that maze. It remembers nothing between requests.

    `address` is where other computers reach it, for the links that the page shares.
    """
    for extension, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    python = None if watched else assets()
    settings = {
        "language": language,
        "watching": watched and watched.settings(),
        "address": address,
        "python": python and python.settings(),
    }
    html = page.html(editor_data(reading, search) | settings, page.template())
    jobs = watched.jobs() if watched else JOBS
    uploads, workers = Uploads(), Workers()

    async def index(_: Request) -> Response:
        return HTMLResponse(html)

    async def script(request: Request) -> Response:
        content = python and python.scripts.get(request.url.path.removeprefix("/"))
        if not content:
            return Response(status_code=404)
        return Response(content, media_type="text/javascript", headers=KEPT_FOR_EVER)

    async def page_of_manual(request: Request) -> Response:
        name = request.url.path.removeprefix("/")
        if name not in manual():
            return Response(status_code=404)
        return Response(manual()[name], media_type=mimetypes.guess_type(name)[0])

    async def do_job(request: Request) -> Response:
        job = jobs.get(request.path_params["job"])
        if job is None:
            return Response(status_code=404)
        try:
            async with uploads.receive(request, job.max_body) as body:
                answer = await workers.do(job, body, request)
        except DedaleError as error:
            return refusal(error)
        except ClientDisconnect:
            return Response(status_code=400)
        return Response(answer, media_type="application/octet-stream")

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with create_task_group() as tasks:
            tasks.start_soon(workers.warm_up)
            yield

    routes = [
        Route("/", index),
        Route("/api/{job}", do_job, methods=["POST"]),
        Route("/python/{name}", script),
        Route("/manual/{name}", page_of_manual),
        Route(f"/{licences.NAME}", lambda _: PlainTextResponse(licences.licences())),
        Mount("/page", StaticFiles(directory=page.FOLDER)),
    ]
    guard = Middleware(Guard, loopback=loopback)
    return Starlette(
        routes=routes, middleware=[guard], exception_handlers={500: own_up}, lifespan=lifespan
    )


def own_up(_: Request, __: Exception) -> Response:
    """Without a message, the page would say that the server is gone. uvicorn logs the error."""
    return refusal(HttpRefusal(HTTPStatus.INTERNAL_SERVER_ERROR, "error.unforeseen"))
