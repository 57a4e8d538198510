"""An entry as the GM reads it: what was recorded, and how it stands now."""

from typing import Any

from projections.corrections.steps import Step


def standing(step: Step) -> dict[str, Any]:
    """The fields that are shown beside what was recorded."""
    if not step.revisions:
        return {"status": "standing"}
    marks = step.marks()
    shown: dict[str, Any] = {"status": "undone" if marks.undone_by else "amended" if marks.amended_by else "standing"}
    shown |= {field: getattr(marks, field) for field in marks.__struct_fields__ if getattr(marks, field)}
    first, now = step.version(step.seq), step.version()
    if (now.events, now.text, now.command) != (first.events, first.text, first.command):
        shown |= {"current_events": now.events, "current_text": now.text, "current_rolls": now.rolls}
    if now.basis != step.seq:
        shown["current_command"] = now.command
    return shown
