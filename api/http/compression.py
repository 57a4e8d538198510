"""Gzip, for clients that ask for it. Litestar's own runs on the event loop, however large the reply."""

from typing import Any

from starlette.middleware.gzip import GZipMiddleware

_ONE_PACKET = 1_400
"""Bytes. A smaller reply gains nothing by compression."""


def compressing(app: Any) -> Any:
    return GZipMiddleware(app, _ONE_PACKET, compresslevel=4)
