"""The processes that answer requests, and how they stop."""

import gc
import multiprocessing
import os
import resource
import signal
import socket
import sys
import tempfile
import threading
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import structlog
import uvicorn

from api.http import shutdown
from api.http.logs import configure_logging
from api.settings import Settings
from ledger.operations.startup import CannotStart

BACKLOG = 2048
GRACE_SECONDS = 20
# Longer than a proxy keeps an idle connection, or the proxy would send requests into one that is closing.
KEEP_ALIVE_SECONDS = 125
# The event loop waits this long after each system call while a thread is busy, as with a long correction.
SWITCH_SECONDS = 0.0005
# New objects. At Python's 700, a page of entries that is being read sets off collections which free nothing.
COLLECT_AFTER = 10_000
# Each connection is an open file. macOS has no hard limit, but refuses a soft one past its OPEN_MAX.
OPEN_FILES = 10_240 if sys.platform == "darwin" else 2**20

log = structlog.get_logger()


def exit_on_signals() -> None:
    """Makes the signals that ask for a stop unwind the stack, so that the embedded database stops too."""

    def leave(*_: object) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.SIG_IGN)
        sys.exit(0)

    signal.signal(signal.SIGINT, leave)
    signal.signal(signal.SIGTERM, leave)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # a closed terminal, unless under nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def run_workers(settings: Settings, listener: socket.socket, count: int) -> None:
    if count == 1:
        _answer_requests(settings, listener)
        return
    with tempfile.TemporaryDirectory(prefix="campaign-ledger-metrics-") as metrics:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics  # so that any worker reports the sum of all
        _supervise(settings, listener, count)


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        shutdown.stopping.set()
        await super().shutdown(sockets)


def _raise_open_files_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


def _answer_requests(settings: Settings, listener: socket.socket) -> None:
    from api.app import create_app  # noqa: PLC0415 - slow to import, and no other command or process needs it
    from api.http.protocol import Protocol  # noqa: PLC0415

    _raise_open_files_limit()
    config = uvicorn.Config(
        create_app(settings),
        loop="uvloop",
        http=Protocol,
        ws="none",
        lifespan="on",
        backlog=BACKLOG,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    gc.freeze()  # Or every full collection would go through all that was imported, while requests wait.
    gc.set_threshold(COLLECT_AFTER)
    sys.setswitchinterval(SWITCH_SECONDS)
    _Server(config).run([listener])


def _supervise(settings: Settings, listener: socket.socket, count: int) -> None:
    # uvicorn's own supervisor leaves workers holding the port when it is killed, and cannot run `_Server`.
    workers: list[BaseProcess] = []
    try:
        while True:
            while len(workers) < count:
                worker = multiprocessing.get_context("spawn").Process(target=_work, args=(settings, listener))
                worker.start()
                workers.append(worker)
            wait([worker.sentinel for worker in workers])
            for ended in [worker for worker in workers if not worker.is_alive()]:
                workers.remove(ended)
                if ended.exitcode is not None and ended.exitcode > 0:
                    raise CannotStart("A worker failed, and the log above says where.")
                log.warning("worker_replaced", pid=ended.pid, exit_code=ended.exitcode)
    finally:
        listener.close()
        for running in workers:
            running.terminate()
        for running in workers:
            running.join()


def _work(settings: Settings, listener: socket.socket) -> None:
    threading.Thread(target=_die_with_parent, daemon=True).start()
    exit_on_signals()
    configure_logging()
    _answer_requests(settings, listener)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
