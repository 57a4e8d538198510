"""Pages of history, with filters that combine."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, exists, func, or_

from ledger.log import CampaignLog
from ledger.rows import searchable
from ledger.schema import entries, revisions
from projections.corrections.steps import Step

_e, _r = entries.c, revisions.c


class Search(Struct, frozen=True, kw_only=True):
    after: int | None = None
    before: int | None = None
    limit: int = 100
    descending: bool = False
    character: str | None = None
    """An id."""
    event: str | None = None
    session: int | None = None
    actor: str | None = None
    """A member's id or name."""
    words: str | None = None


def _then_or_since(test: Callable[[Any], ColumnElement[bool]]) -> ColumnElement[bool]:
    """An entry matches by what was first recorded, or by what a correction has made of it."""
    return or_(test(_e), exists().where(_r.campaign_id == _e.campaign_id, _r.seq == _e.seq, test(_r)))


def _conditions(search: Search) -> list[ColumnElement[bool]]:
    conditions = []
    if search.character is not None:
        conditions.append(_then_or_since(lambda row: row.characters.contains([search.character])))
    if search.event is not None:
        conditions.append(_then_or_since(lambda row: row.event_types.contains([search.event])))
    if search.session is not None:
        conditions.append(_e.session == search.session)
    if search.actor is not None:
        conditions.append(_e.actors.contains([searchable(search.actor)]))
    if words := search.words:
        conditions.append(_then_or_since(lambda row: func.strpos(row.words, searchable(words)) > 0))
    return conditions


def page(log: CampaignLog, search: Search) -> tuple[list[Step], int | None]:
    """The entries, and the seq that the next page goes on from."""
    query = log.select(_e.seq, _e.body, _e.hash).where(*_conditions(search))
    if search.after is not None:
        query = query.where(_e.seq > search.after)
    if search.before is not None:
        query = query.where(_e.seq < search.before)
    steps = log.steps(query.order_by(_e.seq.desc() if search.descending else _e.seq).limit(search.limit + 1))
    return steps[: search.limit], steps[search.limit - 1].seq if len(steps) > search.limit else None
