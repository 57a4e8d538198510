"""One campaign's queue of commands in this process.

Commands are decided on a cached tip, without asking the database first. The append itself proves that the tip
was current. When nothing is appended, the tip is checked before anyone is answered.
"""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy.exc
from msgspec import Struct
from sqlalchemy import Connection

from ledger.appender import Appender
from ledger.database import Database
from ledger.entry import Sealed, seal
from ledger.log import CampaignLog
from ledger.refusals import IdempotencyConflict, StaleHead, Unavailable, no_such_campaign
from ledger.rows import Idempotency, entry_row
from ledger.schema import entries
from ledger.tip import Tip, load_tip
from projections.corrections.steps import History, Step
from projections.kernel.refusals import RuleViolation
from projections.kernel.state import State
from projections.record.content import Head
from projections.record.drafting import Sender, draft, reads_history
from projections.record.requests import CommandRequest

_LARGEST_BATCH = 64
_MOST_LOST_RACES = 50
_TRUST_SECONDS = 1.0
"""How long another instance's archiving of the campaign can go unnoticed."""

_CURRENT = """
SELECT archived, (SELECT hash FROM entries e WHERE e.campaign_id = c.campaign_id ORDER BY seq DESC LIMIT 1)
FROM campaigns c WHERE campaign_id = %s
"""
_UNDER_KEY = "SELECT seq, fingerprint FROM entries WHERE campaign_id = %s AND idempotency_key = %s"


class Receipt(Struct, frozen=True):
    step: Step
    before: State
    after: State
    named: frozenset[str]
    """The NPCs that players know of."""


@dataclass(slots=True)
class _Ticket:
    request: CommandRequest
    sender: Sender
    idempotency: Idempotency | None
    answer: asyncio.Future[Receipt]
    lost_races: int = 0


class _Decided(Struct, frozen=True):
    sealed: Sealed
    before: State
    head: Head

    def receipt(self) -> Receipt:
        entry = self.sealed.entry
        return Receipt(Step(entry, (entry.seq,)), self.before, self.head.state, self.head.named)


def _roll(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class Desk:
    def __init__(
        self, campaign_id: str, database: Database, appender: Appender, appended: Callable[[str, Tip, Tip, int], None]
    ) -> None:
        """After each durable append, `appended` gets the tips before and after, and the oldest seq that it bears on."""
        self._id, self._database, self._appender, self._appended = campaign_id, database, appender, appended
        self._queue: deque[_Ticket] = deque()
        self._tip: Tip | None = None
        self._archived = False
        self._trusted_until = 0.0
        self._loading = asyncio.Lock()
        self.worker: asyncio.Task[None] | None = None

    async def tip(self) -> Tip:
        """Checked against the database, so it has every entry that any instance has acknowledged."""
        rows = await self._database.quick(_CURRENT, (self._id,))
        if not rows:
            raise no_such_campaign()
        self._archived, head_hash = rows[0]
        self._trusted_until = time.monotonic() + _TRUST_SECONDS
        if self._tip and self._tip.hash == head_hash:
            return self._tip
        async with self._loading:
            known = self._tip
            if known and known.hash == head_hash:
                return known
            loaded = await self._database.run(lambda connection: load_tip(connection, self._id, known))
            if self._tip is known:
                self._tip = loaded
            return loaded

    def distrust(self) -> None:
        self._trusted_until = 0.0

    def submit(self, request: CommandRequest, sender: Sender, key: Idempotency | None) -> asyncio.Future[Receipt]:
        ticket = _Ticket(request, sender, key, asyncio.get_running_loop().create_future())
        self._queue.append(ticket)
        if self.worker is None:
            self.worker = asyncio.create_task(self._drain())
        return ticket.answer

    async def _drain(self) -> None:
        try:
            while self._queue:
                batch = self._next_batch()
                try:
                    await self._serve(batch)
                except Exception as fault:
                    self.distrust()
                    for ticket in batch:
                        _answer(ticket, fault)
        finally:
            self.worker = None

    def _next_batch(self) -> list[_Ticket]:
        """A command that reads history goes alone. A repeat waits for the first request under its key."""
        batch = [self._queue.popleft()]
        if reads_history(batch[0].request.command):
            return batch
        while self._queue and len(batch) < _LARGEST_BATCH:
            ticket = self._queue[0]
            key = ticket.idempotency and ticket.idempotency.key
            repeats = key and any(other.idempotency and other.idempotency.key == key for other in batch)
            if repeats or reads_history(ticket.request.command):
                break
            batch.append(self._queue.popleft())
        return batch

    async def _serve(self, batch: list[_Ticket]) -> None:
        alone = reads_history(batch[0].request.command)
        if alone:
            self.distrust()
            if await self._answer_repeats(batch) == []:
                return
        start = self._tip if self._tip and time.monotonic() < self._trusted_until else await self.tip()
        results = [await self._decide_with_history(start, batch[0])] if alone else self._decide_all(start, batch)
        pairs = list(zip(batch, results, strict=True))
        recording = [(one, result) for one, result in pairs if isinstance(result, _Decided) and not one.request.dry_run]
        if not (await self._record(start, recording) if recording else (await self.tip()).hash == start.hash):
            self.distrust()
            self._requeue(await self._answer_repeats(batch))
            return
        for ticket, decided in recording:
            _answer(ticket, decided.receipt())
        # A repeat is often refused, since its first went through. It still gets the first answer.
        await self._answer_repeats([ticket for ticket in batch if not ticket.answer.done()])
        for ticket, result in pairs:
            if not ticket.answer.done():
                _answer(ticket, result.receipt() if isinstance(result, _Decided) else result)

    def _decide_all(self, tip: Tip, batch: list[_Ticket]) -> list[_Decided | Exception]:
        results = []
        for ticket in batch:
            results.append(result := self._decide(tip, ticket, None))
            if isinstance(result, _Decided) and not ticket.request.dry_run:
                tip = Tip.of(result.sealed, result.head)
        return results

    async def _decide_with_history(self, tip: Tip, ticket: _Ticket) -> _Decided | Exception:
        return await self._database.run(lambda one: self._decide(tip, ticket, CampaignLog(one, self._id, tip.head.seq)))

    def _decide(self, tip: Tip, ticket: _Ticket, history: History | None) -> _Decided | Exception:
        request, seq = ticket.request, tip.head.seq
        if request.expected_head not in {None, seq}:
            return StaleHead(f"The campaign is at entry {seq}, not {request.expected_head}. Read it again.", head=seq)
        if self._archived:
            return RuleViolation("C1", "This campaign is archived. Set archived to false to play on.")
        try:
            drafted = draft(tip.head, request, ticket.sender, _roll, history)
            return _Decided(seal(drafted.content, tip.hash, tip.recorded_at), tip.head.state, drafted.head)
        except sqlalchemy.exc.SQLAlchemyError:
            raise
        except Exception as refusal_or_bug:
            # Even a bug fails only its own command, and not those in the same batch.
            return refusal_or_bug

    async def _record(self, start: Tip, recording: list[tuple[_Ticket, _Decided]]) -> bool:
        ticket, last = recording[-1]
        reach = last.head.seq

        def with_revisions(connection: Connection) -> int:
            return CampaignLog(connection, self._id, start.head.seq).append(last.sealed, ticket.idempotency)

        if last.sealed.entry.revisions:
            try:
                reach = await self._database.transact(with_revisions)
            except sqlalchemy.exc.IntegrityError:
                return False
        elif not await self._appender.append([entry_row(self._id, one.sealed, t.idempotency) for t, one in recording]):
            return False
        self._tip = Tip.of(last.sealed, last.head)
        self._appended(self._id, start, self._tip, reach)
        return True

    def _requeue(self, tickets: list[_Ticket]) -> None:
        for ticket in reversed(tickets):
            ticket.lost_races += 1
            if ticket.lost_races > _MOST_LOST_RACES:
                _answer(ticket, Unavailable("Other commands keep getting ahead of this one. Try again shortly."))
            else:
                self._queue.appendleft(ticket)

    async def _answer_repeats(self, tickets: list[_Ticket]) -> list[_Ticket]:
        """Answers those whose key is recorded already, and gives back the rest."""
        rest = []
        for ticket in tickets:
            sent = ticket.idempotency
            found = await self._database.quick(_UNDER_KEY, (self._id, sent.key)) if sent else []
            if not (sent and found):
                rest.append(ticket)
            elif found[0][1] == sent.fingerprint:
                _answer(ticket, await self._first_receipt(found[0][0]))
            else:
                _answer(ticket, IdempotencyConflict())
        return rest

    async def _first_receipt(self, seq: int) -> Receipt:
        def as_it_was(connection: Connection) -> Receipt:
            log = CampaignLog(connection, self._id, seq)
            entry = log.steps_where(entries.c.seq == seq)[0].content
            return Receipt(Step(entry, (seq,)), log.state_at(seq - 1), log.state_at(seq), log.named())

        return await self._database.run(as_it_was)


def _answer(ticket: _Ticket, result: Receipt | Exception) -> None:
    if ticket.answer.done():
        return
    if isinstance(result, Exception):
        ticket.answer.set_exception(result)
    else:
        ticket.answer.set_result(result)
