"""A command that is being filled in, and whom it is about."""

from typing import Any

from projections.deciding.lines import values
from projections.deciding.lines.cursor import Cursor, Match, Unclear
from projections.deciding.lines.known_names import names_for
from projections.deciding.lines.matching import Names, named
from projections.deciding.lines.slots import Slot, slots_of
from projections.deciding.lines.typist import Typist
from projections.deciding.lines.verbs import Verb
from projections.kernel.state import PARTY
from projections.kernel.voice import spoken

ACTOR_FIELDS = ("character", "characters")
THE_PARTY = Names("character", [named(PARTY), named("the party", PARTY)], parts=False)


class Filling:
    def __init__(self, typist: Typist, cursor: Cursor, verb: Verb, subjects: list[str], *, in_the_past: bool) -> None:
        """`subjects` were named before the verb. `in_the_past`, neither the turn nor the last weapon is known."""
        self.typist, self.cursor, self.verb, self.subjects = typist, cursor, verb, subjects
        self.in_the_past = in_the_past
        self.slots = slots_of(verb.command)
        self.fields: dict[str, Any] = dict(verb.given)
        self.actors: list[str] = []
        """Named after the verb."""
        self.named_later: str | None = None
        """The actor, where the line names them after something on their sheet."""
        self.actor_slot = next((self.slots[name] for name in reversed(ACTOR_FIELDS) if name in self.slots), None)
        self._names: dict[tuple[str, str | None], Names] = {}

    @property
    def holder(self) -> str | None:
        """Whose sheet the names in the line are on."""
        named_ones = (*self.actors, self.named_later, *self.subjects)
        return next(filter(None, named_ones), None) or self.typist.usual_actor(by_turn=not self.in_the_past)

    def is_open(self, slot: Slot) -> bool:
        if slot.name in ACTOR_FIELDS:
            return (slot.many or not self.actors) and (not self.subjects or "by" in self.slots)
        return slot.name not in self.fields or not slot.single

    def names(self, slot: Slot) -> Names:
        if slot.character:
            return self.typist.characters
        if (key := (slot.name, self.holder)) not in self._names:
            self._names[key] = names_for(self.typist, self.verb, slot, self.holder)
        return self._names[key]

    def match(self, slot: Slot) -> Match | None:
        if not slot.character:
            return self.cursor.match(self.names(slot))
        found = values.match_character(self.cursor, self.typist.characters)
        return (self.cursor.match(THE_PARTY) if self.verb.command.takes_party else None) or found

    def read(self, slot: Slot) -> None:
        """The value that comes next is this field's."""
        cursor, token = self.cursor, self.cursor.peek()
        if token and token.kind == "json" and not slot.character:
            self._set(slot, values.json_value(cursor, slot.name))
        elif slot.character:
            if not (found := self.match(slot)):
                raise cursor.unknown([self.typist.characters])
            self.put(slot, cursor.accept(found))
        elif dict in slot.kinds or not slot.kinds - {list}:
            raise Unclear(f"Give {spoken(slot.name)} as JSON, or one part at a time: {slot.name}.name=value.")
        elif slot.is_name:
            self.put(slot, values.known_name(cursor, self.names(slot)))
        elif token and (slot.formula or values.formula_length(cursor, slot)):
            self.put(slot, values.formula(cursor, slot))
        elif slot.many and token and token.number is not None:
            for number in cursor.take().text.split(","):
                self.put(slot, int(number))
        else:
            self.put(slot, values.plain_value(cursor, slot))

    def put(self, slot: Slot, value: Any) -> None:
        if slot.name in ACTOR_FIELDS:
            self.actors.append(value)
        elif slot.many and isinstance(listed := self.fields.setdefault(slot.name, []), list):
            listed.append(value)
        else:
            self._set(slot, value)

    def put_part(self, slot: Slot, key: str, value: Any) -> None:
        if not isinstance(parts := self.fields.setdefault(slot.name, {}), dict) or key in parts:
            raise Unclear(f"The line gives {spoken(key)} twice.")
        parts[key] = value

    def _set(self, slot: Slot, value: Any) -> None:
        if slot.name in self.fields:
            raise Unclear(f"The line gives {spoken(slot.name)} twice.")
        self.fields[slot.name] = value
