"""Group commit: the entries of all campaigns that are ready go to the database in one statement."""

import asyncio

import msgspec
import psycopg

from ledger.database import Database
from ledger.rows import Row

_INSERT = "INSERT INTO entries SELECT * FROM json_populate_recordset(NULL::entries, %s::json)"
_HASH_AT = "SELECT hash FROM entries WHERE campaign_id = %s AND seq = %s"

_Offer = tuple[list[Row], asyncio.Future[bool]]


class Appender:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Offer] = []
        self._flusher: asyncio.Task[None] | None = None

    async def append(self, rows: list[Row]) -> bool:
        """One campaign's rows, all or none. True once they are durable, False if the seq or a key was taken."""
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((rows, answer))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        committed: bool = await answer
        return committed

    async def _flush(self) -> None:
        try:
            while self._waiting:
                offers, self._waiting = self._waiting, []
                # In one order on every instance, so that two batches never wait for each other.
                await self._commit(sorted(offers, key=lambda offer: offer[0][0]["campaign_id"]))
        finally:
            self._flusher = None

    async def _commit(self, offers: list[_Offer]) -> None:
        try:
            committed = await self._insert(offers)
        except Exception as fault:
            for _, answer in offers:
                answer.set_exception(fault)
            return
        if committed or len(offers) == 1:
            for _, answer in offers:
                answer.set_result(committed)
        else:
            # One campaign's conflict must not fail another's command.
            for offer in offers:
                await self._commit([offer])

    async def _insert(self, offers: list[_Offer]) -> bool:
        rows = [row for campaign_rows, _ in offers for row in campaign_rows]
        try:
            await self._database.quick(_INSERT, (msgspec.json.encode(rows).decode(),))
        except psycopg.IntegrityError:
            # After a lost connection the statement is sent again, and may then collide with its own first commit.
            last = rows[-1]
            return await self._database.quick(_HASH_AT, (last["campaign_id"], last["seq"])) == [(last["hash"],)]
        return True
