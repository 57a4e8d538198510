"""Folds recorded events into a state. It reads only the events, and runs no rule."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, case, func, literal_column, or_, select
from sqlalchemy.dialects.postgresql import aggregate_order_by

from ledger import snapshots
from ledger.schema import entries, revisions
from projections.catalogue import AnyEvent
from projections.corrections.steps import Position
from projections.kernel.events import Event, reduce
from projections.kernel.state import State

_PAGE = 20 * snapshots.EVERY
_ONE_ENTRY = msgspec.json.Decoder(list[AnyEvent])
_MANY_ENTRIES = msgspec.json.Decoder(list[list[AnyEvent]])

_e, _r = entries.c, revisions.c
# An insert's events count at its own position, where `revisions` has them, and not at its seq.
_IN_PLACE = case((_e.command_type == "insert", "[]"), else_=_e.events)
_RECORDED = select(func.string_agg(_IN_PLACE, aggregate_order_by(literal_column("','"), _e.seq))).where(
    _e.campaign_id == bindparam("campaign"), _e.seq.between(bindparam("first"), bindparam("last"))
)
_REVISED = (
    select(_r.position, _r.stands, _r.events)
    .where(_r.campaign_id == bindparam("campaign"), _r.anchor.between(bindparam("first"), bindparam("last")))
    .where(_r.by_seq <= bindparam("as_of"), or_(_r.stands.is_not(None), _r.events.is_not(None)))
    .order_by(_r.by_seq)
)


def state_before(connection: Connection, campaign_id: str, position: Position, as_of: int) -> State:
    """Starts from the nearest snapshot, and leaves one behind if that was a long way off."""
    whole = min(position[0] - 1, as_of)
    done, state = snapshots.nearest(connection, campaign_id, whole, as_of)
    if whole - done > 2 * snapshots.EVERY:
        if not done:
            snapshots.drop_retired(connection, campaign_id)
        # Short of the end, so that it also serves a correction of the last few entries.
        stop = (whole // snapshots.EVERY - 1) * snapshots.EVERY
        state, done = fold(connection, campaign_id, state, done, (stop + 1,), as_of), stop
        snapshots.save(connection, campaign_id, stop, as_of, state)
    return fold(connection, campaign_id, state, done, position, as_of)


def fold(connection: Connection, campaign_id: str, state: State, done: int, before: Position, as_of: int) -> State:
    """Goes on from the state through entry `done`, up to but not including a position."""
    end = min(before[0] if len(before) > 1 else before[0] - 1, as_of)
    for first in range(done + 1, end + 1, _PAGE):
        span = {"campaign": campaign_id, "first": first, "last": min(first + _PAGE - 1, end), "as_of": as_of}
        recorded = _MANY_ENTRIES.decode(f"[{connection.scalar(_RECORDED, span) or ''}]")
        if revised := connection.execute(_REVISED, span).all():
            recorded = _corrected(recorded, first, revised, before)
        state = reduce(state, chain.from_iterable(recorded))
    return state


def _corrected(recorded: list[list[Event]], first: int, revised: Sequence[Any], before: Position) -> list[list[Event]]:
    steps: dict[Position, list[Event]] = {(seq,): events for seq, events in enumerate(recorded, first)}
    standing: dict[Position, bool] = {}
    for position, stands, events in revised:
        if events is not None:
            steps[tuple(position)] = _ONE_ENTRY.decode(events)
        if stands is not None:
            standing[tuple(position)] = stands
    return [steps[position] for position in sorted(steps) if position < before and standing.get(position, True)]
