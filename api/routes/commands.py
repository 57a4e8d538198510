from typing import Any

from litestar import Response, post

from api.access import caller
from api.reading import AnyRequest, campaign_id_of, ledger_of, read_body, read_idempotency
from api.showing import shown_entry
from projections.record.requests import CommandRequest, read_json
from projections.views.sheet import changed_sheets


@post("/v1/campaigns/{campaign:str}/commands")
async def send_command(request: AnyRequest) -> Response[dict[str, Any]]:
    """Record a command as one entry, or nothing. The reply has the entry and the sheets that it changed."""
    sender = await caller(request)
    campaign_id, body = campaign_id_of(request), await read_body(request)
    command = read_json(CommandRequest, body)
    key = read_idempotency(request, sender.actor.id, body)
    receipt = await ledger_of(request).submit(campaign_id, command, sender, key)
    reply = {"entry": shown_entry(receipt.step), "characters": changed_sheets(receipt.before, receipt.after)}
    return Response(reply, status_code=200 if command.dry_run else 201)


ROUTES = [send_command]
