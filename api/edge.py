"""What every request passes through: an id, CORS, a bound on requests in flight, a log line and metrics.

It is one plain ASGI layer, since it is on the path of every command.
"""

import os
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from time import perf_counter
from typing import Any

import msgspec
import structlog

from api.metrics import count_request
from api.problems import PROBLEM_TYPE, problem_body

Message = dict[str, Any]
Header = tuple[bytes, bytes]
Send = Callable[[Message], Awaitable[None]]

MOST_IN_FLIGHT = 512

_ANSWERED_UNDER_OVERLOAD = ("/health", "/metrics")
_NO_SNIFFING, _NO_STORE = (b"x-content-type-options", b"nosniff"), (b"cache-control", b"no-store")
_VARY = (b"vary", b"Origin")
_EXPOSED = (b"access-control-expose-headers", b"X-Request-Id, Retry-After, Content-Disposition")
_PREFLIGHT = (
    (b"access-control-allow-methods", b"GET, POST, PUT, PATCH, DELETE"),
    (b"access-control-allow-headers", b"Authorization, Content-Type, Cache-Control, Idempotency-Key, Last-Event-ID"),
    (b"access-control-max-age", b"7200"),
)
_BUSY = msgspec.json.encode(problem_body("unavailable", "The server is busy, and did nothing. Try again shortly."))
_BUSY_HEADERS = (
    (b"content-type", PROBLEM_TYPE.encode()),
    (b"content-length", b"%d" % len(_BUSY)),
    (b"retry-after", b"1"),
)

log = structlog.get_logger()


@cache
def route_pattern(template: str) -> str:
    """Without the parameters' types, as OpenAPI writes it."""
    return re.sub(r":\w+}", "}", template)


class Edge:
    def __init__(self, app: Callable[..., Awaitable[None]], cors_origins: Sequence[str]) -> None:
        self._app = app
        self._origins = {origin.lower().encode() for origin in cors_origins}
        self._in_flight = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        started, status, in_flight = perf_counter(), 500, True
        request_id = scope["state"]["request_id"] = os.urandom(8).hex()
        added = [(b"x-request-id", request_id.encode()), _NO_SNIFFING]
        is_preflight = bool(self._origins) and self._allow_origin(scope, added)

        def finish() -> None:
            nonlocal in_flight
            in_flight = False
            self._in_flight -= 1
            _record(scope, request_id, status, perf_counter() - started)

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, own = message["status"], dict(message["headers"])
                message["headers"] = [*message["headers"], *added]
                if b"cache-control" not in own:
                    message["headers"].append(_NO_STORE)
                # A stream may stay open for hours, and is no part of the load that the bound is for.
                if own.get(b"content-type", b"").startswith(b"text/event-stream"):
                    finish()
            await send(message)

        self._in_flight += 1
        try:
            if is_preflight:
                await _answer(send_with_headers, 204, _PREFLIGHT)
            elif self._in_flight > MOST_IN_FLIGHT and scope["path"] not in _ANSWERED_UNDER_OVERLOAD:
                await _answer(send_with_headers, 503, _BUSY_HEADERS, _BUSY)
            else:
                await self._app(scope, receive, send_with_headers)
        finally:
            if in_flight:
                finish()

    def _allow_origin(self, scope: Any, added: list[Header]) -> bool:
        """Adds the CORS headers, and tells whether this is the preflight of a site that is allowed."""
        added.append(_VARY)
        origin = next((value for name, value in scope["headers"] if name == b"origin"), None)
        if origin is None or not (origin.lower() in self._origins or b"*" in self._origins):
            return False
        added += ((b"access-control-allow-origin", b"*" if b"*" in self._origins else origin), _EXPOSED)
        return bool(scope["method"] == "OPTIONS")


async def _answer(send: Send, status: int, headers: Sequence[Header], body: bytes = b"") -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def _record(scope: Any, request_id: str, status: int, seconds: float) -> None:
    """The path itself and the query can hold a GM's secrets, so only the route's pattern is kept."""
    method, route = scope["method"], route_pattern(scope.get("path_template", "unrouted"))
    count_request(method, route, status, seconds)
    log.info("request", request_id=request_id, method=method, route=route, status=status, ms=round(seconds * 1000, 1))
