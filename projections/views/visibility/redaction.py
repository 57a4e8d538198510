"""A public entry as players get it: only listed fields, no unheard names, and no trace of secret entries."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import astuple, replace

from projections.games.steps.check import CheckOrSave
from projections.kernel.events import Event, event_type
from projections.kernel.fields import CHARACTER_REF_MARK, Model, listed_fields
from projections.kernel.references import marked_fields
from projections.kernel.rolls.dice import Roll
from projections.kernel.state import CHARACTER_ID_MARK, PARTY
from projections.kernel.voice import is_unseen
from projections.record.content import Content, Marks, Revision, Version
from projections.record.events import EntriesUndone, EntryEvent
from projections.record.steps import Step
from projections.views.visibility.knowledge import LISTS_OF_SEQS, Knowledge, related
from projections.views.visibility.listed import COMMAND_MODELS
from projections.views.visibility.retelling import retold, retold_correction

_OF_A_COMMAND_ABOUT_NPCS = frozenset({"entry"})
_HOLDERS_OF_ONE = ("amend", "insert")


def redacted(step: Step, knowledge: Knowledge) -> Step:
    knowledge.learn([step])
    return Redaction(knowledge, step.seq).step(step)


class Redaction:
    """Of what one entry recorded."""

    def __init__(self, knowledge: Knowledge, seq: int) -> None:
        self._knowledge, self._seq = knowledge, seq

    def _is_open(self, who: str) -> bool:
        return self._knowledge.is_open(who, self._seq)

    def _is_known(self, who: str) -> bool:
        return self._is_open(who) or who in self._knowledge.named

    def step(self, step: Step) -> Step:
        content = self._veiled_content(step)
        rolls = self._rolls(self._not_for_secrets(content), content.command) if content.rolls else ()
        public = replace(
            content,
            command=self._command(content.command),
            rolls=rolls,
            unused_dice=content.unused_dice if len(rolls) == len(step.content.rolls) else {},
            events=self.events(content.events),
            text=content.public_text or content.text,
            public_text=None,
            introduces=tuple(filter(self._is_known, content.introduces)),
            revisions=tuple(self.revision(one) for one in content.revisions if self._knowledge.is_public(one.seq)),
            **{
                field: tuple(filter(self._knowledge.is_public, seqs))
                for field in LISTS_OF_SEQS
                if (seqs := getattr(content, field))
            },
        )
        later = tuple((by, Redaction(self._knowledge, by).revision(one)) for by, one in step.revisions)
        if content.revisions and self._quotes_a_secret(step):
            public = replace(public, text=retold_correction(public, lambda seq: self._words_of(seq, public)))
        return Step(public, step.position, later)

    def _veiled(self, step: Step, by: int, version: Version) -> Version:
        knowledge = self._knowledge
        if (veiling := knowledge.veiling(step, by, version)) is None or veiling.events is version.events:
            return version
        events, rolls = veiling.events, veiling.rolls(version.rolls)
        if veiling.changes_wording or rolls != version.rolls:
            version = replace(version, public_text=retold(version, events, rolls, knowledge.cast, knowledge.named))
        return replace(version, command=dict(veiling.command(version.command)), events=events, rolls=rolls)

    def _veiled_content(self, step: Step) -> Content:
        content = step.content
        if content.revisions:
            return self._veiled_correction(content)
        first = step.version(step.seq)
        if (one := self._veiled(step, step.seq, first)) is first:
            return content
        return replace(content, command=one.command, rolls=one.rolls, events=one.events, public_text=one.public_text)

    def _veiled_correction(self, content: Content) -> Content:
        """What it has of its own repeats one of the versions that it records."""
        command, knowledge = content.command, self._knowledge
        subject = command["entry"] if command["type"] == "amend" else content.seq
        version = next((one.version for one in content.revisions if one.seq == subject), None)
        if version and (step := knowledge.find(subject)):
            if (veiled := self._veiled(step, content.seq, version)) is not version:
                command = command | {"command": veiled.command} if "command" in command else veiled.command
                content = replace(content, command=command)
            if subject == content.seq:
                return replace(content, events=veiled.events)
        return replace(content, events=tuple(map(self._without_whom, content.events)))

    def _without_whom(self, event: Event) -> Event:
        """Whom a secret entry is about is part of the secret."""
        if not isinstance(event, EntriesUndone | EntryEvent):
            return event
        seqs = event.entries if isinstance(event, EntriesUndone) else (event.entry,)
        return event if any(map(self._knowledge.is_public, seqs)) else replace(event, characters=())

    def _quotes_a_secret(self, step: Step) -> bool:
        """Its text was worded for what the players knew as it was recorded."""
        if step.type == "conceal":
            return False
        knowledge = self._knowledge
        for other in filter(None, map(knowledge.find, set(related(step)))):
            if knowledge.is_hidden(other):
                if not other.as_of(step.seq).hidden:
                    return True
            elif any(veiling.changes_wording for veiling in knowledge.veilings(other)):
                return True
        return False

    def _words_of(self, seq: int, shown: Content) -> str | None:
        """As the entry that is being redacted left them."""
        if version := next((one.version for one in shown.revisions if one.seq == seq), None):
            return version.text
        step = self._knowledge.find(seq)
        if seq == self._seq or step is None or self._knowledge.is_hidden(step):
            return None
        return redacted(step, self._knowledge).version(self._seq).text

    def _shows_version(self, revision: Revision) -> bool:
        """Not if a secret correction made it, nor if a secret amend gave its command."""
        version = revision.version
        return version is not None and all(map(self._knowledge.is_public, (revision.seq, self._seq, version.basis)))

    def revision(self, revision: Revision) -> Revision:
        marks = revision.marks and Marks(
            *(tuple(filter(self._knowledge.is_public, seqs)) for seqs in astuple(revision.marks))
        )
        version = revision.version
        if version is None or not self._shows_version(revision):
            return Revision(revision.seq, marks)
        if step := self._knowledge.find(revision.seq):
            version = self._veiled(step, self._seq, version)
        command, rolls = self._command(version.command), self._rolls(version.rolls, version.command)
        text = version.public_text or version.text
        return Revision(revision.seq, marks, Version(version.basis, command, rolls, self.events(version.events), text))

    def _not_for_secrets(self, content: Content) -> Sequence[Roll]:
        """A correction's rolls include those that it made for the entries that it revised."""
        shown: set[Roll] = set()
        withheld: set[tuple[Any, ...]] = set()
        for revision in content.revisions:
            if version := revision.version:
                visible = self._shows_version(revision)
                told = self.revision(revision).version if visible else None
                public = set(told.rolls if told else ())
                shown |= public
                withheld |= {_die(roll) for roll in (*version.rolls, *version.spare_rolls) if roll not in public}
        return [roll for roll in content.rolls if roll in shown or _die(roll) not in withheld]

    def _rolls(self, rolls: Iterable[Roll], command: Mapping[str, Any]) -> tuple[Roll, ...]:
        """Faces and a total give away a modifier. A roll that is nobody's counts as that of whoever acts."""
        acts_openly = self._is_open(command["by"]) if "by" in _references(command) else self._is_about_the_open(command)
        return tuple(
            Roll(roll.label, roll.character, roll.purpose, roll.sides, roll.faces, roll.source)
            for roll in rolls
            if (self._is_open(roll.character) if roll.character else acts_openly)
        )

    def _is_about_the_open(self, command: Mapping[str, Any]) -> bool:
        """Whether it, with the commands inside it, is about nobody whose numbers are hidden."""
        kind = command["type"]
        inside = [command["command"]] if kind in _HOLDERS_OF_ONE else command["commands"] if kind == "batch" else []
        values = _references(command).values()
        whos = [who for value in values for who in ([value] if isinstance(value, str) else value)]
        return (
            command.get("kind") != "npc" and all(map(self._is_open, whos)) and all(map(self._is_about_the_open, inside))
        )

    def _command(self, command: Mapping[str, Any]) -> dict[str, Any]:
        kind, listed = command["type"], listed_fields(_model(command))
        inside: dict[str, Any] = {}
        if kind in _HOLDERS_OF_ONE:
            inside = {"command": self._command(command["command"])}
        elif kind == "batch":
            inside = {"commands": [self._command(one) for one in command["commands"]]}
        elif self._is_about_the_open(command):
            listed = listed.union(marked_fields(_model(command), CHARACTER_REF_MARK))
        else:
            listed = _OF_A_COMMAND_ABOUT_NPCS
            inside = {field: among(value, self._is_known) for field, value in _references(command).items()}
        return {field: value for field, value in command.items() if field in listed or field == "type"} | inside

    def events(self, events: Iterable[Event]) -> tuple[Any, ...]:
        """Whole events, and for those that are not shown whole, a dictionary of the fields that they list."""
        seen = (one for one in events if self._is_known(getattr(one, "character", None) or PARTY))
        return tuple(self._event(one) for one in seen if not is_unseen(one))

    def _event(self, event: Event) -> Event | dict[str, Any]:
        kind: type = type(event)
        naming = marked_fields(kind, CHARACTER_ID_MARK)
        listed: Collection[str] = event.shown_of_npcs
        if all(map(self._is_open, event.mentions())):
            listed = listed_fields(kind)
            if all(field in listed or field in naming for field in event.__struct_fields__):
                return event
        elif isinstance(event, CheckOrSave) and self._is_open(event.character):
            listed = listed_fields(kind) - {"difficulty"}
        return {
            "type": event_type(event),
            **{field: getattr(event, field) for field in event.__struct_fields__ if field in listed},
            **{field: among(getattr(event, field), self._is_known) for field in naming},
        }


def among(value: Any, allowed: Callable[[str], bool]) -> Any:
    """One id or several, without those that are not allowed."""
    if value is None or isinstance(value, str):
        return value if value and allowed(value) else None
    return list(filter(allowed, value))


def _model(command: Mapping[str, Any]) -> type:
    """An imported command may be of no type of ours, and then lists nothing."""
    return COMMAND_MODELS.get(command["type"], Model)


def _references(command: Mapping[str, Any]) -> dict[str, Any]:
    return {field: command[field] for field in marked_fields(_model(command), CHARACTER_REF_MARK) if command.get(field)}


def _die(roll: Roll) -> tuple[Any, ...]:
    return roll.label, roll.character, roll.purpose, roll.sides
