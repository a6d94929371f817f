"""Does the jobs in worker processes, so that a long or deep search holds nobody else up."""

import os
from collections.abc import Callable
from contextlib import suppress

from anyio import (
    BrokenWorkerProcess,
    CancelScope,
    CapacityLimiter,
    create_task_group,
    to_process,
    to_thread,
)
from starlette.requests import ClientDisconnect, Request

from dedale.language import DedaleError
from dedale.web.jobs import Job, in_worker


class Workers:
    """Quick jobs and long ones wait in separate lines."""

    def __init__(self) -> None:
        # A worker must not import a pupil's own `random.py` from the current folder.
        os.environ["PYTHONSAFEPATH"] = "1"
        cores = min(os.cpu_count() or 2, 8)
        self.quick = CapacityLimiter(max(2, cores))
        self.long = CapacityLimiter(max(1, cores // 2))

    async def warm_up(self) -> None:
        with suppress(BrokenWorkerProcess):
            await to_process.run_sync(in_worker, bytes, b"", limiter=CapacityLimiter(1))

    async def do(self, job: Job, body: bytes, request: Request) -> bytes:
        """The job's answer. A long job is stopped if its browser stops waiting."""
        if job.in_thread:
            return await to_thread.run_sync(job.function, body)
        if job.is_quick(body):
            return await run(job.function, body, self.quick)
        answer: bytes | Exception = ClientDisconnect()
        async with create_task_group() as tasks:
            tasks.start_soon(cancel_on_disconnect, request, tasks.cancel_scope)
            try:
                answer = await run(job.function, body, self.long)
            except DedaleError as error:
                answer = error  # a task group would wrap it
            tasks.cancel_scope.cancel()
        if isinstance(answer, Exception):
            raise answer
        return answer


async def run(function: Callable[[bytes], bytes], body: bytes, line: CapacityLimiter) -> bytes:
    for _ in range(2):  # a worker that died is replaced, and the job gets a second chance
        with suppress(BrokenWorkerProcess):
            return await to_process.run_sync(
                in_worker, function, body, cancellable=True, limiter=line
            )
    raise DedaleError("error.worker_died")


async def cancel_on_disconnect(request: Request, scope: CancelScope) -> None:
    await request.receive()  # once the body is read, the only message left is the disconnection
    scope.cancel()
