from itertools import islice
from typing import Annotated, Any

from litestar import Response, get
from pydantic import Field

from api.access import caller
from api.reading import AnyRequest, Query, campaign_id_of, ledger_of, read_query
from api.showing import entry_of, shown_entry
from ledger.log import CampaignLog
from ledger.schema import entries
from projections.corrections.steps import step_at
from projections.kernel.fields import Count
from projections.kernel.refusals import NotFound
from projections.record.content import Head
from projections.views.explain import differences
from projections.views.recap import recap
from projections.views.sessions import Session, session_moves, session_of
from projections.views.sheet import changed_sheets, table_state


class ReplayQuery(Query):
    after: Count | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Field(ge=1, le=1_000)] = 100


def _sessions(log: CampaignLog, head: Head, numbers: range) -> list[Session]:
    spans = log.session_spans(numbers)
    starts = {step.seq: step for step in log.steps_where(entries.c.seq.in_([first for _, first, _ in spans]))}
    return [session_of(number, starts[first], last, head.state) for number, first, last in spans]


def _session(log: CampaignLog, head: Head, number: int) -> Session:
    found = _sessions(log, head, range(number, number + 1)) if 0 < number <= head.last_session else []
    if not found:
        raise NotFound(f"There is no session {number}.")
    return found[0]


@get("/v1/campaigns/{campaign:str}/sessions")
async def list_sessions(request: AnyRequest) -> dict[str, Any]:
    """Every session, undone ones too."""
    await caller(request)
    ledger, campaign_id = ledger_of(request), campaign_id_of(request)
    tip = await ledger.tip(campaign_id)
    numbers = range(1, tip.head.last_session + 1)
    return {"items": await ledger.read(campaign_id, tip, lambda log: _sessions(log, tip.head, numbers))}


@get("/v1/campaigns/{campaign:str}/sessions/{number:int}/replay")
async def replay_session(request: AnyRequest) -> dict[str, Any]:
    """The state before a session, then each standing entry with the sheets that it changed, corrections applied."""
    await caller(request)
    ledger, campaign_id, query = ledger_of(request), campaign_id_of(request), read_query(ReplayQuery, request)
    tip = await ledger.tip(campaign_id)

    def replay(log: CampaignLog) -> dict[str, Any]:
        session = _session(log, tip.head, request.path_params["number"])
        first = (session.first_seq,)
        resume = max(step_at(log, query.after).position, first) if query.after else first
        moves = (move for move in session_moves(log, log.head, session, resume) if move.step.seq != query.after)
        shown = list(islice(moves, query.limit + 1))
        return {
            "start": table_state(session.first_seq - 1, log.state_before(first, log.head)),
            "items": [
                {"entry": shown_entry(move.step), "characters": changed_sheets(move.before, move.after)}
                for move in shown[: query.limit]
            ],
            "next": shown[query.limit - 1].step.seq if len(shown) > query.limit else None,
        }

    return await ledger.read(campaign_id, tip, replay)


@get("/v1/campaigns/{campaign:str}/sessions/{number:int}/recap")
async def recap_session(request: AnyRequest) -> Response[str]:
    """In Markdown: what happened, each character's net changes, and the hash of the session's last entry."""
    await caller(request)
    ledger, campaign_id = ledger_of(request), campaign_id_of(request)
    tip = await ledger.tip(campaign_id)

    def write(log: CampaignLog) -> str:
        session = _session(log, tip.head, request.path_params["number"])
        before = after = log.state_before((session.first_seq,), log.head)
        happenings = []
        for move in session_moves(log, log.head, session):
            happenings.append((move.step.seq, move.step.version().text, move.step.content.note))
            after = move.after
        return recap(session, happenings, differences(before, after), entry_of(step_at(log, session.last_seq)).hash)

    return Response(await ledger.read(campaign_id, tip, write), media_type="text/markdown")


ROUTES = [list_sessions, replay_session, recap_session]
