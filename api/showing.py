"""Entries as the API gives them."""

from typing import Any

from msgspec.structs import asdict

from ledger.entry import Entry
from projections.corrections.steps import Step
from projections.views.entries import standing

_OPTIONAL = ("public_text", "undone", "restored", "revised", "masked")


def entry_of(step: Step) -> Entry:
    if not isinstance(step.content, Entry):
        raise TypeError("a step of the stored log holds a whole entry")
    return step.content


def shown_entry(step: Step) -> dict[str, Any]:
    shown = asdict(entry_of(step))
    for field in _OPTIONAL:
        if shown[field] is None:
            del shown[field]
    for field in ("introduces", "revisions"):
        if not shown[field]:
            del shown[field]
    return shown | standing(step)
