"""Plain functions as routes. They run in threads, give JSON, and may raise what any job raises."""

import json
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from anyio import from_thread
from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from pnpress._internal.app.core.findings import explained
from pnpress._internal.app.core.turns import Cancelled
from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import BuildError, UsageError, fault, file_place, quoted

M = TypeVar("M", bound=BaseModel)

GAME = "/api/games/{game}"  # how the routes of one game begin

_REFUSED, _CONFLICT, _UNAVAILABLE = 422, 409, 503


class Conflict(UsageError):
    """A file has changed since the browser read it, in another tab or another program."""


@dataclass(frozen=True)
class Call:
    """What a browser sent."""

    path: Mapping[str, str]  # the named parts of its route
    query: Mapping[str, str]
    data: bytes
    is_abandoned: Callable[[], bool]  # whether the browser has stopped waiting

    def body(self, model: type[M]) -> M:
        try:
            return model.model_validate_json(self.data or b"{}")
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"{' '.join(map(str, first['loc'])) or 'the request'}: {first['msg']}"
            raise UsageError(cause, "reload the page") from None


Handler = Callable[[Call], object]  # it gives a Response, or what JSON can hold


def route(method: str, path: str, handler: Handler, most: int = limits.MB) -> Route:
    """A GET must change nothing. `most` bounds the bytes that are sent, as of a file."""

    async def endpoint(request: Request) -> Response:
        try:
            data = b"".join([chunk async for chunk in _bounded(request, most)])
            is_abandoned = partial(from_thread.run, request.is_disconnected)
            call = Call(request.path_params, request.query_params, data, is_abandoned)
            return await run_in_threadpool(lambda: as_response(handler(call)))
        except (Cancelled, ClientDisconnect):
            return Response(status_code=_UNAVAILABLE)
        except Exception as error:
            status = _CONFLICT if isinstance(error, Conflict) else _REFUSED
            return as_response({"findings": explained(error)}, status)

    return Route(path, endpoint, methods=[method])


def as_response(answer: object, status: int = 200) -> Response:
    if isinstance(answer, Response):
        return answer
    return Response(json.dumps(answer), status, media_type="application/json")


async def _bounded(request: Request, most: int) -> AsyncIterator[bytes]:
    declared, size = request.headers.get("content-length", ""), 0
    if declared.isdecimal() and int(declared) > most:
        raise _too_large(request, most)
    async for chunk in request.stream():
        if (size := size + len(chunk)) > most:
            raise _too_large(request, most)
        yield chunk


def _too_large(request: Request, most: int) -> BuildError:
    """A file's name comes as `?name=`."""
    name = request.query_params.get("name", "")
    what = quoted(Path(name).name) if name else "this"
    message = f"{what} is over the limit of {most // limits.MB} MB"
    return fault("limit", file_place(name), message, "split it, or make it smaller")
