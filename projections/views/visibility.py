"""What each viewer sees. Every route shows the campaign through a `Viewer`.

For anyone but a GM this is an allow-list: a new field of an entry, an event or the state stays hidden until it is
listed. A character is *open* to a viewer who may see its numbers, and *known* to one who may see its name.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from typing import Any, get_args

from msgspec.structs import astuple, replace

from projections.catalogue import CATALOGUE
from projections.core.creation import CharacterCreated
from projections.corrections.steps import Step
from projections.kernel.dice import Roll
from projections.kernel.events import Event, event_type
from projections.kernel.fields import CHARACTER_REF_MARK
from projections.kernel.references import marked_fields
from projections.kernel.refusals import DiceNeeded, Forbidden, NotFound, Refusal
from projections.kernel.scene import Scene
from projections.kernel.state import CHARACTER_ID_MARK, PARTY, Character, State
from projections.record.commands import LOG_COMMANDS
from projections.record.content import Content, Marks, Revision, Version
from projections.views.entries import in_full
from projections.views.explain import differences
from projections.views.sheet import Sheet, changed_sheets, table_state

NEUTRAL_TEXT = "Something happens that only the GM knows."

_OF_A_SECRET = ("seq", "recorded_at", "secret", "prev_hash", "hash")
_OF_AN_ENTRY = frozenset(
    (
        *_OF_A_SECRET,
        *("format", "session", "actor", "command", "rolls", "unused_dice", "events", "text", "note", "introduces"),
        *("undone", "restored", "revised", "masked", "revisions"),
        *("status", "undone_by", "amended_by", "answered_by", "revealed_by"),
        *("current_events", "current_text", "current_rolls", "current_command"),
    )
)
_OF_A_COMMAND_ABOUT_NPCS = ("type", "entry")
_OF_THE_STATE = ("seq", "session", "clock", "borrow", "options", "party")
_OF_AN_ENCOUNTER = ("round", "surprise_round")
_LISTS_OF_SEQS = ("undone", "restored", "revised", "masked")
_CHARACTER_FIELDS = {
    get_args(command.model_fields["type"].annotation)[0]: marked_fields(command, CHARACTER_REF_MARK)
    for command in (*CATALOGUE.owners, *LOG_COMMANDS)
}


class Records:
    """What a viewer looks up in the log. These defaults find nothing, and what is not found stays hidden."""

    def steps(self, seqs: Collection[int]) -> Iterable[Step]:
        return ()

    def say(self, words: str, viewer: "Viewer") -> bool:
        """Whether the words stand in any entry, as that viewer sees it."""
        return False


class Viewer:
    """A GM, from whom nothing is kept."""

    sees_secrets = True

    def __init__(self, now: State) -> None:
        self._now = now

    def sees_sheet(self, character: Character) -> bool:
        return True

    def knows(self, character: Character) -> bool:
        return True

    def resolve(self, reference: str, state: State | None = None) -> str:
        """The id of a character whose sheet this viewer may see, now or in that state."""
        return Scene(CATALOGUE, state or self._now).resolve(reference, self.sees_sheet)

    def entry(self, step: Step) -> dict[str, Any]:
        return in_full(step)

    def entries(self, steps: Sequence[Step]) -> list[dict[str, Any]]:
        return [self.entry(step) for step in steps]

    def versions(self, step: Step) -> list[Version]:
        """Oldest first, and none of a secret entry."""
        return step.versions()

    def cause(self, step: Step) -> str:
        """The words for what this step now does to a sheet."""
        return step.version().text

    def refusal(self, refusal: Refusal) -> Refusal:
        return refusal

    def state(self, seq: int, state: State) -> dict[str, Any]:
        return table_state(seq, state)

    def changed_sheets(self, before: State, after: State) -> list[Sheet]:
        return self.among(changed_sheets(before, after), after)

    def among(self, sheets: Iterable[Sheet], state: State) -> list[Sheet]:
        """Those of this state's sheets that the viewer may see."""
        return [one for one in sheets if self.sees_sheet(state.characters[one["id"]])]

    def differences(self, before: State, after: State) -> list[dict[str, Any]]:
        kept = {one.id for state in (before, after) for one in state.characters.values() if not self.sees_sheet(one)}
        return [change for change in differences(before, after) if change["character"] not in kept]


class _Guest(Viewer):
    """A player or a spectator."""

    sees_secrets = False

    def __init__(self, now: State, owned: Set[str], named: Set[str], records: Records) -> None:
        super().__init__(now)
        self._owned, self._named, self._records = owned, named, records
        self._steps: dict[int, Step | None] = {}
        self._created: dict[str, list[CharacterCreated]] = {}

    def sees_sheet(self, character: Character) -> bool:
        return character.kind == "pc" or character.id in self._owned

    def knows(self, character: Character) -> bool:
        return self.sees_sheet(character) or character.id in self._named

    def resolve(self, reference: str, state: State | None = None) -> str:
        try:
            return super().resolve(reference, state)
        except NotFound as unknown:
            raise NotFound(f"{unknown.detail} Only the GM sees the sheets of NPCs.", **unknown.members) from None

    def entry(self, step: Step) -> dict[str, Any]:
        if step.hidden:
            return {field: getattr(step.content, field) for field in _OF_A_SECRET}
        shown = in_full(self._public_step(step))
        # Its effects have left the sheets, even if the undo was a secret.
        undone = {} if step.stands() else {"status": "undone"}
        return {field: value for field, value in shown.items() if field in _OF_AN_ENTRY} | undone

    def entries(self, steps: Sequence[Step]) -> list[dict[str, Any]]:
        self._learn(steps)
        return super().entries(steps)

    def versions(self, step: Step) -> list[Version]:
        return [] if step.hidden else self._public_step(step).versions()

    def cause(self, step: Step) -> str:
        now, seen = step.version(), self.versions(step)
        return seen[-1].text if seen and seen[-1].text == (now.public_text or now.text) else NEUTRAL_TEXT

    def refusal(self, refusal: Refusal) -> Refusal:
        if isinstance(refusal, DiceNeeded) and not self._is_known(str(refusal.members["character"] or PARTY)):
            return Forbidden("That calls for a roll that is not a player's to make. Leave out manual, or ask the GM.")
        npcs = (one for one in self._now.characters.values() if self.knows(one) and not self.sees_sheet(one))
        for npc in (one for one in npcs if one.name in refusal.detail):
            if (known_as := self._known_as(npc)) != npc.name:
                if isinstance(refusal, NotFound):
                    return NotFound(refusal.detail.partition(" Did you mean ")[0], nearest=[])
                refusal.detail = refusal.detail.replace(npc.name, known_as)
        return refusal

    def state(self, seq: int, state: State) -> dict[str, Any]:
        whole = table_state(seq, state)
        known = {who for who, character in state.characters.items() if self.knows(character)}
        encounter = whole["encounter"] and {
            **{field: whole["encounter"][field] for field in _OF_AN_ENCOUNTER},
            **{
                field: _among(whole["encounter"][field], known.__contains__) for field in ("turn", "order", "surprised")
            },
        }
        sheets = [one for one in whole["characters"] if self.sees_sheet(state.characters[one["id"]])]
        present = [state.characters[who] for who in encounter["order"]] if encounter else []
        self._look_up({_creation_seq(one.id) for one in present if not self.sees_sheet(one)})
        npcs = [{"id": one.id, "name": self._known_as(one)} for one in present if not self.sees_sheet(one)]
        shown = {field: whole[field] for field in _OF_THE_STATE}
        return shown | {"encounter": encounter, "characters": sheets, "npcs": npcs}

    def _known_as(self, npc: Character) -> str:
        """The GM may rename an NPC in secret. It then keeps the last name that the players have heard."""
        given = [one.name for one in self._creations(npc.id)]
        if {*given} == {npc.name}:
            return npc.name
        return next((name for name in (npc.name, *reversed(given)) if self._records.say(name, self)), "someone")

    # Entries that these entries refer to

    def _learn(self, steps: Sequence[Step]) -> None:
        """Fetches at one go the entries whose secrecy bears on these."""
        self._steps |= {step.seq: step for step in steps}
        self._look_up({seq for step in steps if not step.hidden for seq in _related(step)})

    def _look_up(self, seqs: Set[int]) -> None:
        if missing := [seq for seq in seqs if seq not in self._steps]:
            self._steps |= dict.fromkeys(missing) | {step.seq: step for step in self._records.steps(missing)}

    def _is_public(self, seq: int) -> bool:
        step = self._steps.get(seq)
        return step is not None and not step.hidden

    def _is_open(self, who: str) -> bool:
        if who == PARTY or who in self._owned:
            return True
        if character := self._now.characters.get(who):
            return character.kind == "pc"
        return {one.kind for one in self._creations(who)} == {"pc"}

    def _creations(self, who: str) -> list[CharacterCreated]:
        """In each version of the entry that made the character, undone or not."""
        if who not in self._created:
            seq = _creation_seq(who)
            self._look_up({seq})
            step = self._steps[seq]
            for event in (event for version in step.versions() for event in version.events) if step else ():
                if isinstance(event, CharacterCreated):
                    self._created.setdefault(event.character, []).append(event)
        return self._created.setdefault(who, [])

    def _is_known(self, who: str) -> bool:
        return who in self._named or self._is_open(who)

    # The parts of a public entry

    def _public_step(self, step: Step) -> Step:
        self._learn([step])
        content = step.content
        rolls = self._rolls(self._not_for_secrets(content), content.command)
        public = replace(
            content,
            command=self._command(content.command),
            rolls=rolls,
            unused_dice=content.unused_dice if len(rolls) == len(content.rolls) else {},
            events=self._events(content.events),
            text=content.public_text or content.text,
            public_text=None,
            revisions=tuple(self._revision(one, step.seq) for one in content.revisions if self._is_public(one.seq)),
            **{
                field: tuple(filter(self._is_public, seqs))
                for field in _LISTS_OF_SEQS
                if (seqs := getattr(content, field))
            },
        )
        return Step(public, step.position, tuple((by, self._revision(one, by)) for by, one in step.revisions))

    def _shows_version(self, revision: Revision, by: int) -> bool:
        """Not if a secret correction made it, nor if a secret amend gave its command."""
        version = revision.version
        return version is not None and all(map(self._is_public, (revision.seq, by, version.basis)))

    def _revision(self, revision: Revision, by: int) -> Revision:
        marks = revision.marks and Marks(*(tuple(filter(self._is_public, seqs)) for seqs in astuple(revision.marks)))
        version = revision.version
        if version is None or not self._shows_version(revision, by):
            return Revision(revision.seq, marks)
        command, rolls = self._command(version.command), self._rolls(version.rolls, version.command)
        text = version.public_text or version.text
        return Revision(revision.seq, marks, Version(version.basis, command, rolls, self._events(version.events), text))

    def _not_for_secrets(self, content: Content) -> Sequence[Roll]:
        """A correction's rolls include those that it made for the entries that it revised."""
        shown: set[Roll] = set()
        withheld: set[tuple[Any, ...]] = set()
        for revision in content.revisions:
            if version := revision.version:
                visible = self._shows_version(revision, content.seq)
                public = set(self._rolls(version.rolls, version.command) if visible else ())
                shown |= public
                withheld |= {_die(roll) for roll in (*version.rolls, *version.spare_rolls) if roll not in public}
        return [roll for roll in content.rolls if roll in shown or _die(roll) not in withheld]

    def _rolls(self, rolls: Iterable[Roll], command: Mapping[str, Any]) -> tuple[Roll, ...]:
        """Faces and a total give away a modifier. A roll that is nobody's counts as that of whoever acts."""
        acts_openly = (
            self._is_open(command["by"]) if "by" in _references(command) else self._command(command) == command
        )
        return tuple(roll for roll in rolls if (self._is_open(roll.character) if roll.character else acts_openly))

    def _command(self, command: Mapping[str, Any]) -> dict[str, Any]:
        if command["type"] in {"amend", "insert"}:
            return {**command, "command": self._command(command["command"])}
        if command["type"] == "batch":
            return {**command, "commands": [self._command(one) for one in command["commands"]]}
        references = _references(command)
        whos = [who for value in references.values() for who in ([value] if isinstance(value, str) else value)]
        if command.get("kind") != "npc" and all(map(self._is_open, whos)):
            return dict(command)
        listed = {field: command[field] for field in _OF_A_COMMAND_ABOUT_NPCS if field in command}
        return listed | {field: _among(value, self._is_known) for field, value in references.items()}

    def _events(self, events: Iterable[Event]) -> tuple[Any, ...]:
        """Whole events, and for those that name an NPC, a dictionary of the fields that they allow."""
        return tuple(self._event(one) for one in events if self._is_known(getattr(one, "character", None) or PARTY))

    def _event(self, event: Event) -> Event | dict[str, Any]:
        if all(map(self._is_open, event.mentions())):
            return event
        kind: type = type(event)
        return {
            "type": event_type(event),
            **{field: getattr(event, field) for field in event.shown_of_npcs},
            **{
                field: _among(getattr(event, field), self._is_known) for field in marked_fields(kind, CHARACTER_ID_MARK)
            },
        }


def viewer_of(owned: Set[str] | None, now: State, named: Set[str], records: Records = Records()) -> Viewer:
    """`owned` is None for a GM."""
    return Viewer(now) if owned is None else _Guest(now, owned, named, records)


def _creation_seq(who: str) -> int:
    """0 for what is no id of ours, as an imported command may hold."""
    found = re.fullmatch(r"chr_([0-9]{1,9})_[0-9]+", who)
    return int(found[1]) if found else 0


def _among(value: Any, allowed: Callable[[str], bool]) -> Any:
    """One id or several, without those that are not allowed."""
    if value is None or isinstance(value, str):
        return value if value and allowed(value) else None
    return list(filter(allowed, value))


def _references(command: Mapping[str, Any]) -> dict[str, Any]:
    return {field: command[field] for field in _CHARACTER_FIELDS.get(command["type"], ()) if command.get(field)}


def _die(roll: Roll) -> tuple[Any, ...]:
    return roll.label, roll.character, roll.purpose, roll.sides


def _related(step: Step) -> Iterator[int]:
    content = step.content
    yield from (by for by, _ in step.revisions)
    yield from (seq for field in _LISTS_OF_SEQS for seq in getattr(content, field) or ())
    for revision in (*content.revisions, *(one for _, one in step.revisions)):
        yield revision.seq
        if revision.version:
            yield revision.version.basis
        if revision.marks:
            yield from (seq for seqs in astuple(revision.marks) for seq in seqs)
