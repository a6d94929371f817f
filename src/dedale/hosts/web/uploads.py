"""Receives requests' bodies. Large ones wait on disk, so that memory holds only those in use."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import BinaryIO, cast

from anyio import fail_after
from starlette.datastructures import UploadFile
from starlette.requests import Request

from dedale.hosts.web.refusals import HttpRefusal

MAX_BYTES_IN_MEMORY = 2**20  # for one body
MAX_BYTES_ON_DISK = 640 * 2**20  # for all of them: ten of the largest files
MAX_SILENT_SECONDS = 30


class Uploads:
    """No upload waits for another, and one that stalls takes only the room of what it has sent."""

    def __init__(self) -> None:
        self.bodies: set[UploadFile] = set()

    @asynccontextmanager
    async def receive(self, request: Request, limit: int) -> AsyncIterator[UploadFile]:
        """The request's whole body, which is deleted afterwards."""
        check_size(int(request.headers.get("content-length", 0)), limit)
        with SpooledTemporaryFile(MAX_BYTES_IN_MEMORY) as file:
            body = UploadFile(cast(BinaryIO, file), size=0)
            self.bodies.add(body)
            try:
                await self.fill(body, request.stream(), limit)
                yield body
            finally:
                self.bodies.remove(body)

    async def fill(self, body: UploadFile, chunks: AsyncIterator[bytes], limit: int) -> None:
        try:
            while chunk := await next_chunk(chunks):
                size = size_of(body) + len(chunk)
                check_size(size, limit)
                if size > MAX_BYTES_IN_MEMORY and self.on_disk() + len(chunk) > MAX_BYTES_ON_DISK:
                    raise HttpRefusal(HTTPStatus.SERVICE_UNAVAILABLE, "error.server_full")
                await body.write(chunk)
            await body.seek(0)
        except OSError:
            raise HttpRefusal(HTTPStatus.INSUFFICIENT_STORAGE, "error.server_disk") from None

    def on_disk(self) -> int:
        return sum(size for size in map(size_of, self.bodies) if size > MAX_BYTES_IN_MEMORY)


async def next_chunk(chunks: AsyncIterator[bytes]) -> bytes:
    """Empty at the end."""
    try:
        with fail_after(MAX_SILENT_SECONDS):
            return await anext(chunks, b"")
    except TimeoutError:
        raise HttpRefusal(HTTPStatus.REQUEST_TIMEOUT, "error.upload_stalled") from None


def size_of(body: UploadFile) -> int:
    return body.size or 0


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise HttpRefusal(
            HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "error.request_too_big", limit=limit / 2**20
        )
