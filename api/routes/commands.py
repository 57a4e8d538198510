from litestar import post
from litestar.response.base import ASGIResponse
from litestar.serialization import encode_json

from api.access import acting, caller
from api.reading import AnyRequest, campaign_id_of, ledger_of, read_body, read_idempotency
from api.showing import View, shown_receipt
from projections.kernel.refusals import DiceNeeded, NotFound, RuleViolation
from projections.record.requests import CommandRequest, read_json


@post("/v1/campaigns/{campaign:str}/commands")
async def send_command(request: AnyRequest) -> ASGIResponse:
    """Record a command as one entry, or nothing. The reply has the entry and the sheets that it changed."""
    sender = await caller(request)
    ledger, campaign_id, body = ledger_of(request), campaign_id_of(request), await read_body(request)
    command = read_json(CommandRequest, body)
    key = read_idempotency(request, sender.actor.id, body)
    sender = await acting(request, campaign_id, sender, command.on_behalf_of)
    try:
        receipt = await ledger.submit(campaign_id, command, sender, key)
    except (DiceNeeded, NotFound, RuleViolation) as refusal:
        if sender.owned is None:
            raise
        raise await View(ledger, campaign_id, await ledger.tip(campaign_id), sender.owned).refusal(refusal) from None
    reply = await shown_receipt(ledger, campaign_id, receipt, sender.owned)
    return ASGIResponse(body=encode_json(reply), status_code=200 if command.dry_run else 201)


ROUTES = [send_command]
