"""Structured logs on standard error. Callers log ids, counts and route patterns, never what a user sent."""

import logging
import sys
import traceback

import structlog
from structlog.typing import ExcInfo, Processor


def configure_logging() -> None:
    common: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.ExceptionRenderer(_without_messages),
    ]
    render: Processor = (
        structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer()
    )
    structlog.configure(
        processors=[*common, render],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler(sys.stderr)
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processor=render, foreign_pre_chain=[structlog.stdlib.add_logger_name, *common]
        )
    )
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)


def _without_messages(exc_info: ExcInfo) -> str:
    """Where each error in the chain arose, and its type. A message can quote a token or a GM's secret."""
    chain: list[BaseException] = []
    error: BaseException | None = exc_info[1]
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return "\n".join(
        "".join(traceback.format_tb(link.__traceback__)) + type(link).__qualname__ for link in reversed(chain)
    )
