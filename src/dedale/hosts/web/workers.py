"""Does the jobs in worker processes, so that a long or deep search holds nobody else up."""

import os
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from anyio import (
    BrokenWorkerProcess,
    CancelScope,
    CapacityLimiter,
    create_task_group,
    to_process,
    to_thread,
)
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect, Request

from dedale.hosts.web.jobs import Lane, ServerJob, in_worker
from dedale.hosts.web.refusals import HttpRefusal
from dedale.hosts.web.uploads import size_of


class Workers:
    """Each lane has its own places, so that an export never delays an edit or a file."""

    def __init__(self) -> None:
        # A worker must not import a pupil's own `random.py` from the current folder.
        os.environ["PYTHONSAFEPATH"] = "1"
        cores = min(os.cpu_count() or 2, 8)
        places = {
            Lane.QUICK: max(2, cores),
            Lane.BIG_SEARCHES: max(1, cores // 2),
            Lane.FILES: 2,
            Lane.BIG_FILES: 1,  # reading one takes several times its size in memory
            Lane.EXPORTS: max(1, cores // 2),
        }
        self.lanes = {lane: CapacityLimiter(count) for lane, count in places.items()}

    async def warm_up(self) -> None:
        with suppress(BrokenWorkerProcess):
            await to_process.run_sync(in_worker, bytes, b"", limiter=CapacityLimiter(1))

    async def do(self, job: ServerJob, body: UploadFile, request: Request) -> bytes:
        """The job's answer. A long job is stopped if its browser stops waiting."""
        if job.in_thread:
            return await to_thread.run_sync(job.function, await body.read())
        lane = job.lane(size_of(body))
        answer: bytes | Exception = ClientDisconnect()
        async with create_task_group() as tasks:
            if lane is not Lane.QUICK:
                tasks.start_soon(cancel_on_disconnect, request, tasks.cancel_scope)
            async with self.lanes[lane]:
                answer = await run(job.function, await body.read())  # only now is it in memory
            tasks.cancel_scope.cancel()
        if isinstance(answer, Exception):
            raise answer
        return answer


async def run(function: Callable[[bytes], bytes], body: bytes) -> bytes | Exception:
    own_place = CapacityLimiter(1)  # else anyio has all the lanes share one of its own
    for _ in range(2):  # a worker that died is replaced, and the job gets a second chance
        with suppress(BrokenWorkerProcess):
            return await to_process.run_sync(
                in_worker, function, body, cancellable=True, limiter=own_place
            )
    return HttpRefusal(HTTPStatus.SERVICE_UNAVAILABLE, "error.worker_died")


async def cancel_on_disconnect(request: Request, scope: CancelScope) -> None:
    await request.receive()  # once the body is read, the only message left is the disconnection
    scope.cancel()
