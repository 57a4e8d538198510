"""How events are put into words, for the GM or for the players."""

from collections.abc import Container, Iterable
from typing import Any, Protocol

from msgspec.structs import replace

from projections.kernel.state import PARTY, State


class Tellable(Protocol):
    """An event, as far as a voice knows one."""

    def tell(self, voice: "Voice") -> str | None: ...


def is_unseen(event: object) -> bool:
    """Whether it is of an NPC's inner workings, and so no part of what players get."""
    return getattr(event, "unseen", False)


class Voice:
    def __init__(self, state: State, named: Container[str] | None = None) -> None:
        """`state` is the one after the entry. With `named`, the NPCs that players know of, it speaks to players."""
        self.state = state
        self._named = named
        self._names = {PARTY: "the party"}

    def guards(self, who: str) -> bool:
        """Whether this character's numbers are kept from the listener."""
        return self._named is not None and who != PARTY and self.state.characters[who].kind == "npc"

    def knows(self, who: str) -> bool:
        return self._named is None or who in self._named or not self.guards(who)

    def may_tell(self, event: object) -> bool:
        """False for an event that is about an NPC of whom the listener has not heard, or is the GM's alone."""
        who = getattr(event, "character", None)
        return self._named is None or who is None or (self.knows(who) and not is_unseen(event))

    def unnamed(self, events: Iterable[Any]) -> Iterable[Any]:
        """Players hear what an unseen action does, but not from where."""
        if self._named is None:
            return events
        events = list(events)
        hidden = {one.action for one in events if is_unseen(one) and hasattr(one, "action") and not self.may_tell(one)}
        return [
            replace(one, source=None) if hidden and getattr(one, "source", None) in hidden else one for one in events
        ]

    def sentences(self, events: Iterable[Tellable]) -> list[str]:
        """One for each event that has anything to tell."""
        return [sentence for event in events if self.may_tell(event) and (sentence := event.tell(self))]

    def name(self, who: str) -> str:
        if who not in self._names:
            self._names[who] = self.state.characters[who].name if self.knows(who) else "someone"
        return self._names[who]

    def names(self, whos: Iterable[str]) -> str:
        return listing([self.name(who) for who in whos if self.knows(who)]) or "nobody"

    def aside(self, words: str, *whos: str) -> str:
        """Words that give away HP, AC or modifiers of these characters: players don't get them about an NPC."""
        return "" if self._named is not None and any(map(self.guards, whos)) else words

    def privately(self, who: str, does: str) -> str:
        """A whole sentence that is such an aside."""
        return "" if self.guards(who) else f"{self.name(who)} {does}"


def listing(items: Iterable[str], joiner: str = "and") -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def spoken(identifier: str) -> str:
    return identifier.replace("_", " ")


def duration(seconds: int) -> str:
    spans = []
    for unit, size in (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1)):
        count, seconds = divmod(seconds, size)
        if count:
            spans.append(counted(count, unit))
    return listing(spans) or "no time"
