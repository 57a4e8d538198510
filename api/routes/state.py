from collections import deque
from typing import Annotated, Any

from litestar import get
from pydantic import Field

from api.access import caller
from api.moments import Moment, state_at
from api.reading import AnyRequest, Query, campaign_id_of, ledger_of, read_query
from ledger.log import CampaignLog
from projections.catalogue import CATALOGUE
from projections.kernel.fields import Positive, Text
from projections.kernel.names import unknown_name
from projections.kernel.refusals import InvalidRequest, NotFound
from projections.kernel.scene import Scene
from projections.views.explain import changes_of, differences
from projections.views.sheet import sheet, sheet_values, table_state


class StateQuery(Query):
    at: Moment | None = None
    """A seq or a time, inclusive. By default, now."""


class WhyQuery(Query):
    field: Annotated[Text, Field(min_length=1, max_length=500)]
    """A path on the sheet, such as hp.current."""
    last: Positive | None = None
    """Give only this many of the latest changes."""


class DiffQuery(Query):
    start: Moment = Field(alias="from")
    to: Moment | None = None
    """By default, now."""


@get("/v1/campaigns/{campaign:str}/state")
async def get_state(request: AnyRequest) -> dict[str, Any]:
    """The state now, or as the table saw it at any entry or time."""
    await caller(request)
    ledger, campaign_id, query = ledger_of(request), campaign_id_of(request), read_query(StateQuery, request)
    return table_state(*await state_at(ledger, campaign_id, await ledger.tip(campaign_id), query.at))


@get("/v1/campaigns/{campaign:str}/characters/{character:str}")
async def get_character(request: AnyRequest) -> dict[str, Any]:
    """One sheet, by name or id."""
    await caller(request)
    ledger, campaign_id, query = ledger_of(request), campaign_id_of(request), read_query(StateQuery, request)
    _, state = await state_at(ledger, campaign_id, await ledger.tip(campaign_id), query.at)
    if not state.ruleset:
        raise NotFound("There are no characters before entry 1.")
    scene = Scene(CATALOGUE, state)
    return sheet(scene, scene.character(scene.resolve(request.path_params["character"])))


@get("/v1/campaigns/{campaign:str}/characters/{character:str}/why")
async def explain_value(request: AnyRequest) -> dict[str, Any]:
    """The standing entries that changed one value on a sheet, corrections applied."""
    await caller(request)
    ledger, campaign_id, query = ledger_of(request), campaign_id_of(request), read_query(WhyQuery, request)
    tip = await ledger.tip(campaign_id)
    who = Scene(CATALOGUE, tip.head.state).resolve(request.path_params["character"])

    def explain(log: CampaignLog) -> list[dict[str, Any]]:
        items = (
            {"seq": change.step.seq, "before": change.before, "after": change.after, "text": change.step.version().text}
            for change in changes_of(log, log.head, who, query.field)
        )
        return list(deque(items, maxlen=query.last))

    if items := await ledger.read(campaign_id, tip, explain):
        return {"items": items}
    unknown = unknown_name("field on that sheet", query.field, sheet_values(tip.head.state, who))
    raise InvalidRequest(f"field: {unknown.detail}", path="field")


@get("/v1/campaigns/{campaign:str}/diff")
async def get_diff(request: AnyRequest) -> dict[str, Any]:
    """What differs on the sheets between two states, as the table saw them."""
    await caller(request)
    ledger, campaign_id, query = ledger_of(request), campaign_id_of(request), read_query(DiffQuery, request)
    tip = await ledger.tip(campaign_id)
    _, before = await state_at(ledger, campaign_id, tip, query.start)
    _, after = await state_at(ledger, campaign_id, tip, query.to)
    return {"items": differences(before, after)}


ROUTES = [get_state, get_character, explain_value, get_diff]
