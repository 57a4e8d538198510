"""The newest durable entry of a campaign, and the state after it."""

from msgspec import Struct
from sqlalchemy import Connection, func, select

from ledger import replay, snapshots
from ledger.entry import Sealed, timestamp
from ledger.log import CampaignLog
from ledger.refusals import no_such_campaign
from ledger.schema import entries, revisions
from projections.record.content import Head

_e, _r = entries.c, revisions.c


class Tip(Struct, frozen=True):
    head: Head
    hash: str
    recorded_at: str

    @classmethod
    def of(cls, sealed: Sealed, head: Head) -> "Tip":
        return cls(head, sealed.entry.hash, sealed.entry.recorded_at)


def load_tip(connection: Connection, campaign_id: str, known: Tip | None) -> Tip:
    """Goes on from a `known` earlier tip if it can, and else from a snapshot."""
    newest = select(_e.seq, _e.hash, _e.recorded_at).where(_e.campaign_id == campaign_id).order_by(_e.seq.desc())
    last = connection.execute(newest.limit(1)).first()
    if last is None:
        raise no_such_campaign()
    log = CampaignLog(connection, campaign_id, last.seq)
    if known and _leads_straight_on(log, known):
        state = replay.fold(connection, campaign_id, known.head.state, known.head.seq, (last.seq + 1,), last.seq)
        named = known.head.named | log.named(after=known.head.seq)
    else:
        state, named = log.state_at(last.seq), log.named()
    return Tip(Head(last.seq, state, log.last_session(), named), last.hash, timestamp(last.recorded_at))


def _leads_straight_on(log: CampaignLog, known: Tip) -> bool:
    seq = known.head.seq
    if log.head - seq > snapshots.EVERY:
        return False
    reach = select(func.min(_r.anchor)).where(_r.campaign_id == log.campaign_id, _r.by_seq > seq).scalar_subquery()
    found = log.connection.execute(log.select(_e.hash, reach).where(_e.seq == seq)).first()
    return found is not None and found[0] == known.hash and (found[1] is None or found[1] > seq)
