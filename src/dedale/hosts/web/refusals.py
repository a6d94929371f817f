"""A refusal is answered with its sentence in both languages, and an HTTP status."""

import json
from http import HTTPStatus

from starlette.responses import Response

from dedale.hosts.engine.requests import plain_refusal
from dedale.language import DedaleError


class HttpRefusal(DedaleError):
    """The server itself refuses, whatever the engine would have answered."""

    def __init__(self, status: HTTPStatus, key: str, /, **values: object) -> None:
        super().__init__(key, **values)
        self.status = status


def refusal(error: DedaleError) -> Response:
    status = error.status if isinstance(error, HttpRefusal) else HTTPStatus.BAD_REQUEST
    # Not JSONResponse: a message may quote half a character, which only an escape can carry.
    message = json.dumps(plain_refusal(error, error.sentence))
    return Response(message, status, media_type="application/json")
