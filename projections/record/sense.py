"""Whether a recorded entry makes sense. A right hash shows only that nobody changed it, not that a ledger made it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter, ValidationError

from projections.catalogue import CATALOGUE
from projections.core.adjustments import ValueSet
from projections.core.campaign import CampaignCreated, check_options
from projections.core.creation import CharacterCreated
from projections.core.sessions import SessionStarted
from projections.corrections.in_force import answered_seq
from projections.corrections.steps import Step
from projections.kernel.bounds import flaw_since
from projections.kernel.commands import Command
from projections.kernel.events import Event, event_type
from projections.kernel.mechanic import SETTINGS
from projections.kernel.refusals import Refusal
from projections.kernel.scene import Scene
from projections.kernel.state import ID_PATTERN, State
from projections.record.commands import AnyCommand, read_play_command
from projections.record.content import Content, Head
from projections.views.sheet import changed_sheets

_read_command = TypeAdapter[Command](AnyCommand).validate_python


class Senseless(Exception):
    pass


@contextmanager
def making_sense() -> Iterator[None]:
    """Reducers never refuse, so on a senseless event they simply fail."""
    try:
        yield
    except ValidationError as error:
        raise Senseless(f"a command or value in it is not valid ({error.errors()[0]['msg']})") from None
    except Refusal as refusal:
        raise Senseless(refusal.detail.rstrip(".")) from None
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        raise Senseless(f"it acts on something that is not there ({error})") from None


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise Senseless(problem)


class Sense:
    """Follows one log from its first entry."""

    def __init__(self) -> None:
        self._ever_created: set[str] = set()

    def check_entry(self, content: Content, head: Head) -> None:
        """Before it is applied."""
        first = content.seq == 1
        creations = [event for event in _every_event(content) if isinstance(event, CampaignCreated)]
        _require(len(creations) == first, "the first entry, and no other, must create the campaign")
        if first:
            _require(content.command.get("type") == "create_campaign" and not content.revisions, "it is no first entry")
        else:
            _read_command(content.command)
        started = [event.number for event in content.events if isinstance(event, SessionStarted)]
        _require(started in ([], [head.last_session + 1]), "it starts a session out of turn")
        known = content.session is None or 0 < content.session <= head.last_session
        _require(started == [content.session] or (known and not started), "it belongs to a session that never began")
        self._check_events(content)
        self._check_revisions(content)

    def _check_events(self, content: Content) -> None:
        for event in _every_event(content):
            if isinstance(event, CharacterCreated):
                _require(ID_PATTERN.fullmatch(event.character), f"{event.character} is not a character's id")
                _require(content.revisions or event.character not in self._ever_created, "it creates a character twice")
                self._ever_created.add(event.character)
            elif isinstance(event, ValueSet):
                SETTINGS[event.mechanic, event.setting].adapter.validate_python(event.value, strict=True)
        for event in _every_event(content):
            for who in event.mentions():
                _require(who in self._ever_created, f"{event_type(event)} names {who}, a character who does not exist")
        for who in (*content.introduces, *content.mentions()):
            _require(who in self._ever_created, f"it names {who}, a character who does not exist")

    def _check_revisions(self, content: Content) -> None:
        seqs = [revision.seq for revision in content.revisions]
        _require(seqs == sorted(set(seqs)), "its revisions are out of order")
        _require(content.command["type"] != "insert" or content.seq in seqs, "it inserts nothing")
        for revision in content.revisions:
            marks, version = revision.marks, revision.version
            named = [seq for field in marks.__struct_fields__ for seq in getattr(marks, field)] if marks else []
            named += [revision.seq, *([version.basis] if version else [])]
            _require(all(1 < seq <= content.seq for seq in named), "it revises an entry that cannot be revised")
            if version:
                read_play_command(version.command)

    def check_marks(self, step: Step, others: Iterable[Step]) -> None:
        """Once it is applied: `others` are the entries that amend or answer a step that it revised."""
        marks = step.marks()
        _require(step.version().basis == max(marks.amended_by, default=step.seq) or marks.undone_by, "an amend is lost")
        for other in others:
            if other.seq in marks.amended_by:
                amends = other.type == "amend" and other.content.command["entry"] == step.seq
                _require(amends, f"entry {other.seq} does not amend entry {step.seq}")
            else:
                _require(answered_seq(other.version().command) == step.seq, f"entry {other.seq} answers another")

    def check_state(self, before: State, after: State) -> None:
        scene = Scene(CATALOGUE, after)
        if after.options is not before.options:
            check_options(scene.rules, after.options, "options")
        if flaw := flaw_since(before, scene):
            raise Senseless(flaw)
        changed_sheets(before, after)


def _every_event(content: Content) -> Iterator[Event]:
    yield from content.events
    for revision in content.revisions:
        if revision.version:
            yield from revision.version.events
