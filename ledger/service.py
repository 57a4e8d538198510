"""The ledger of one process: every campaign's desk, over one database."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar

import structlog
from sqlalchemy import Connection

from ledger import snapshots
from ledger.appender import Appender
from ledger.database import Database
from ledger.desk import Desk, Receipt
from ledger.log import CampaignLog
from ledger.refusals import Unavailable
from ledger.rows import Idempotency
from ledger.tip import Tip
from projections.record.drafting import Sender
from projections.record.requests import CommandRequest

T = TypeVar("T")

MOST_CACHED = 512
MOST_WAITING = 1_000


class Ledger:
    def __init__(self, database_url: str) -> None:
        self.database = Database(database_url)
        self.listeners: list[Callable[[str, int], None]] = []
        """Told a campaign's id and head after each durable append by this process."""
        self._appender = Appender(self.database)
        self._desks: OrderedDict[str, Desk] = OrderedDict()
        self._waiting = 0
        self._chores: set[asyncio.Task[None]] = set()

    async def submit(
        self, campaign_id: str, request: CommandRequest, sender: Sender, idempotency: Idempotency | None = None
    ) -> Receipt:
        if self._waiting >= MOST_WAITING:
            raise Unavailable("Too many commands are waiting. Nothing was recorded. Try again shortly.")
        self._waiting += 1
        try:
            return await self.desk(campaign_id).submit(request, sender, idempotency)
        finally:
            self._waiting -= 1

    async def tip(self, campaign_id: str) -> Tip:
        return await self.desk(campaign_id).tip()

    async def read(self, campaign_id: str, tip: Tip, work: Callable[[CampaignLog], T]) -> T:
        """Off the event loop, on the log as it was at that tip."""
        return await self.database.run(lambda connection: work(CampaignLog(connection, campaign_id, tip.head.seq)))

    def desk(self, campaign_id: str) -> Desk:
        desk = self._desks.get(campaign_id)
        if desk is not None:
            self._desks.move_to_end(campaign_id)
            return desk
        if len(self._desks) >= MOST_CACHED:
            idle = next((other for other, one in self._desks.items() if one.worker is None), None)
            self._desks.pop(idle or "", None)
        desk = self._desks[campaign_id] = Desk(campaign_id, self.database, self._appender, self._appended)
        return desk

    async def close(self) -> None:
        """Finishes what was accepted."""
        await asyncio.gather(*(desk.worker for desk in self._desks.values() if desk.worker))
        await asyncio.gather(*self._chores)
        await self.database.close()

    def _appended(self, campaign_id: str, before: Tip, after: Tip, reach: int) -> None:
        seq = after.head.seq
        for listener in self.listeners:
            listener(campaign_id, seq)
        deep = seq - reach > snapshots.EVERY
        if deep or seq // snapshots.EVERY > before.head.seq // snapshots.EVERY:
            chore = asyncio.create_task(self._snapshot(campaign_id, after, deep=deep))
            self._chores.add(chore)
            chore.add_done_callback(self._chores.discard)

    async def _snapshot(self, campaign_id: str, tip: Tip, *, deep: bool) -> None:
        seq = tip.head.seq

        def save(connection: Connection) -> None:
            if deep:
                # The fold leaves a snapshot a little way back, for the next correction of a recent entry.
                CampaignLog(connection, campaign_id, seq).state_at(seq)
            snapshots.save(connection, campaign_id, seq, seq, tip.head.state)

        try:
            await self.database.run(save)
        except Unavailable:
            structlog.get_logger().warning("snapshot skipped", campaign=campaign_id, seq=seq)
