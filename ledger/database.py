"""Connections. They hold no session state and prepare no statements, so PgBouncer can stand in between."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import psycopg
import sqlalchemy.exc
import structlog
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, create_engine

from ledger.refusals import database_down

T = TypeVar("T")

_THREADS = 12
_QUICK_CONNECTIONS = 6
_PATIENCE = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 20_000}

OUTAGES = (
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.errors.ReadOnlySqlTransaction,
    sqlalchemy.exc.TimeoutError,
)


@contextmanager
def _outages_as_unavailable() -> Iterator[None]:
    try:
        yield
    except (psycopg.Error, sqlalchemy.exc.SQLAlchemyError) as error:
        cause = getattr(error, "orig", error)
        if not isinstance(cause, OUTAGES):
            raise
        structlog.get_logger().warning("database unavailable", cause=type(cause).__name__)
        raise database_down() from None


class Database:
    """SQLAlchemy on threads for all queries, but for the few on every request's path, which go straight to psycopg."""

    def __init__(self, url: str) -> None:
        self._options: dict[str, Any] = {**_PATIENCE, **conninfo_to_dict(url), "client_encoding": "UTF8"}
        self._engine = create_engine(
            "postgresql+psycopg://",
            creator=lambda: psycopg.connect(prepare_threshold=None, **self._options),
            pool_size=_THREADS,
            max_overflow=0,
            pool_pre_ping=True,
            pool_use_lifo=True,
            hide_parameters=True,
            isolation_level="AUTOCOMMIT",
        )
        self._threads = ThreadPoolExecutor(_THREADS, "ledger")
        # psycopg's own pool waits and backs off while the database is down. This one fails, and recovers, at once.
        self._idle: list[psycopg.AsyncConnection] = []
        self._room = asyncio.Semaphore(_QUICK_CONNECTIONS)

    async def connect(self) -> psycopg.AsyncConnection:
        return await psycopg.AsyncConnection.connect(autocommit=True, prepare_threshold=None, **self._options)

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Off the event loop, each statement committing by itself. Entries never change, so reads need no more."""

        def connected() -> T:
            with _outages_as_unavailable(), self._engine.connect() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._threads, connected)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        def all_or_nothing(connection: Connection) -> T:
            with connection.execution_options(isolation_level="READ COMMITTED").begin():
                return work(connection)

        return await self.run(all_or_nothing)

    async def quick(self, statement: str, parameters: Sequence[object] = ()) -> list[tuple[Any, ...]]:
        """One statement, which must be safe to send twice: it is, if an idle connection turns out to be dead."""
        async with self._room:
            with _outages_as_unavailable():
                if self._idle:
                    connection = self._idle.pop()
                    try:
                        return await self._execute(connection, statement, parameters)
                    except OUTAGES:
                        if not connection.closed:
                            raise
                        await self._close_idle()
                return await self._execute(await self.connect(), statement, parameters)

    async def _execute(
        self, connection: psycopg.AsyncConnection, statement: str, parameters: Sequence[object]
    ) -> list[tuple[Any, ...]]:
        try:
            cursor = await connection.execute(statement, parameters)
            return await cursor.fetchall() if cursor.rownumber is not None else []
        finally:
            if connection.pgconn.transaction_status == psycopg.pq.TransactionStatus.IDLE:
                self._idle.append(connection)
            else:
                await connection.close()

    async def _close_idle(self) -> None:
        while self._idle:
            await self._idle.pop().close()

    async def close(self) -> None:
        await self._close_idle()
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()
