"""The routes: the page, its files, and one for each job."""

import json
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anyio import create_task_group
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from dedale import page
from dedale.formats.reading import Reading
from dedale.language import DedaleError
from dedale.web.guard import Guard, read_body
from dedale.web.jobs import JOBS
from dedale.web.watched import Watched
from dedale.web.workers import Workers

STATUS_OF = {"error.request_too_big": 413, "error.worker_died": 503}


def create_app(
    reading: Reading,
    search: str,
    language: str | None,
    *,
    loopback: bool,
    watched: Watched | None = None,
) -> Starlette:
    """The server, whose page opens on that maze. It remembers nothing between requests."""
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise
    html = page.html(
        {**page.editor_data(reading, search), "language": language, "watching": bool(watched)},
        page.template(),
    )
    workers, jobs = Workers(), watched.jobs() if watched else JOBS

    async def index(_: Request) -> Response:
        return HTMLResponse(html)

    async def do_job(request: Request) -> Response:
        job = jobs.get(request.path_params["job"])
        if job is None:
            return Response(status_code=404)
        try:
            body = await read_body(request, job.max_body)
            answer = await workers.do(job, body, request)
        except DedaleError as error:
            status = STATUS_OF.get(error.sentence.key, 400)
            message = json.dumps({"error": error.sentence.translations()})
            return Response(message, status, media_type="application/json")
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
        Mount("/page", StaticFiles(directory=page.FOLDER)),
    ]
    guard = Middleware(Guard, loopback=loopback)
    return Starlette(routes=routes, middleware=[guard], lifespan=lifespan)
