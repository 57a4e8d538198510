"""Every refusal as an RFC 9457 problem document."""

from http import HTTPStatus
from typing import Any

import structlog
from litestar import Request, Response
from litestar.exceptions import HTTPException

from projections.kernel.refusals import Refusal

STATUSES = {
    "invalid_request": 400,
    "invalid_archive": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "stale_head": 409,
    "idempotency_conflict": 409,
    "correction_conflict": 409,
    "too_large": 413,
    "rule_violation": 422,
    "dice_needed": 422,
    "invalid_dice": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "unavailable": 503,
}
_HEADERS = {"unauthenticated": {"WWW-Authenticate": "Bearer"}, "unavailable": {"Retry-After": "1"}}
_FROM_THE_FRAMEWORK = {
    404: ("not_found", "There is no such route. /docs lists them all."),
    405: ("method_not_allowed", "This route does not take that method. /docs lists those it does."),
}


class Unauthenticated(Refusal):
    code = "unauthenticated"


class TooLarge(Refusal):
    code = "too_large"


def problem(code: str, detail: str, headers: dict[str, str] | None = None, **members: object) -> Response[Any]:
    status = STATUSES[code]
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "code": code, "detail": detail}
    headers = _HEADERS.get(code, {}) | (headers or {})
    return Response(body | members, status_code=status, media_type="application/problem+json", headers=headers)


def as_problem(_request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    if isinstance(error, Refusal):
        return problem(error.code, error.detail, None, **error.members)
    if isinstance(error, HTTPException) and error.status_code < 500:
        code, detail = _FROM_THE_FRAMEWORK.get(error.status_code, ("invalid_request", error.detail))
        return problem(code, detail, error.headers)
    structlog.get_logger().error("request failed", exc_info=error)
    return problem("internal_error", "The server failed, through no fault of the request. Its log says where.")
