"""Who is calling."""

import hmac
from typing import Literal

from api.problems import Unauthenticated
from api.reading import AnyRequest
from projections.record.content import Actor
from projections.record.drafting import Sender

ADMIN = Sender(Actor("admin", "Admin", "admin", None))


async def caller(request: AnyRequest, need: Literal["member", "gm", "admin"] = "member") -> Sender:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    expected: str = request.app.state.settings.admin_token
    if scheme.lower() == "bearer" and hmac.compare_digest(token.strip().encode(), expected.encode()):
        return ADMIN
    raise Unauthenticated("Send a valid token, as the header Authorization: Bearer <token>.")
