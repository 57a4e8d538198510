"""C11: conditions, with an optional duration. The ruleset gives its own their effects; any other is a label."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from projections.games.core.belongings.holders import Pack
from projections.games.core.turn_waits import await_this_turn, await_turn_of
from projections.games.language.definitions.terms import Terms, read_item_effect
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.scene import Scene
from projections.kernel.events import CharacterEvent
from projections.kernel.names import find_name, slug
from projections.kernel.refusals import RuleViolation
from projections.kernel.state import Character, CharacterId, Ends, Part
from projections.kernel.state.character import MOST_HELD, Sizes
from projections.kernel.state.reads import Aspects, aspect, set_apart
from projections.kernel.voice import Voice, duration, listing, spoken

MOST_CONDITIONS = 200


class Source(Struct, frozen=True):
    """One giving of a condition."""

    ends_at: int | None = None
    by: str | None = None
    terms: Terms | None = None


class Held(Struct, frozen=True):
    condition: str
    sources: tuple[Source, ...] = (Source(),)

    @property
    def ends_at(self) -> int | None:
        """That of its longest source."""
        ends = [source.ends_at for source in self.sources if source.ends_at is not None]
        return max(ends) if len(ends) == len(self.sources) else None


class HeldConditions(Part, frozen=True, dict=True):
    held: tuple[Held, ...] = ()

    def sizes(self) -> Sizes:
        sources = sum(len(one.sources) for one in self.held)
        return {"conditions": (len(self.held), MOST_CONDITIONS), "sources of conditions": (sources, MOST_HELD)}


def _timely(conditions: HeldConditions) -> Aspects:
    """What turns and the clock ask of everyone."""
    sources = [(held, one) for held in conditions.held for one in held.sources]
    return {
        "endings": [
            (held, ends_at)
            for held in conditions.held
            for ends_at in sorted({one.ends_at for one in held.sources if one.ends_at is not None})
        ],
        "with terms": [(held.condition, one, one.terms) for held, one in sources if one.terms],
        "lending": [
            (held.condition, one.terms)
            for held in conditions.held
            for one in reversed(held.sources)
            if one.terms and one.terms.actions
        ],
        "givers": {
            one.by
            for _, one in sources
            if one.terms and (one.terms.ends_with_giver or one.terms.ongoing_at == "giver_turn_start")
        },
    }


set_apart(HeldConditions, _timely)


def held_conditions(character: Character) -> tuple[Held, ...]:
    """Those that were given, those of equipped items, and those that either brings with it."""
    given, items = character.get(HeldConditions).held, aspect(character.get(Pack), "charms")
    if not items and not (given and any(one.terms and one.terms.brings for held in given for one in held.sources)):
        return given
    return _with_items(given, items) if given else _of_items_alone(tuple(items))


@lru_cache(maxsize=1024)
def _of_items_alone(items: tuple[tuple[str, str], ...]) -> tuple[Held, ...]:
    return _with_items((), items)


def _with_items(given: Iterable[Held], items: Iterable[tuple[str, str]]) -> tuple[Held, ...]:
    sources = {one.condition: one.sources for one in given}
    for item, effect in items:
        condition, terms = read_item_effect(item, effect)
        sources[condition] = (Source(terms=terms), *sources.get(condition, ()))
    for source in [source for several in sources.values() for source in several]:
        for brought in source.terms.brings if source.terms else ():
            sources[brought] = (Source(source.ends_at, source.by), *sources.get(brought, ()))
    return tuple(Held(*pair) for pair in sources.items())


def conditions_of(character: Character) -> list[str]:
    return [one.condition for one in held_conditions(character)]


def held_condition(character: Character, condition: str) -> Held | None:
    return next((one for one in held_conditions(character) if one.condition == condition), None)


def given_sources(character: Character, condition: str) -> tuple[Source, ...]:
    """Those that can end, since they come with no item."""
    return next((one.sources for one in character.get(HeldConditions).held if one.condition == condition), ())


def _without(character: Character, condition: str) -> tuple[Held, ...]:
    return tuple(one for one in character.get(HeldConditions).held if one.condition != condition)


def _with_sources(character: Character, condition: str, sources: Iterable[Source]) -> Character:
    changed = Held(condition, tuple(sources))
    held = (changed if one.condition == condition else one for one in character.get(HeldConditions).held)
    return character.put(HeldConditions(tuple(one for one in held if one.sources)))


def with_terms(character: Character, condition: str, place: int, change: Callable[[Terms], Terms]) -> Character:
    """With those of one source changed."""
    sources = enumerate(given_sources(character, condition))
    changed = (replace(one, terms=change(one.terms or Terms())) if at == place else one for at, one in sources)
    return _with_sources(character, condition, changed)


class ConditionApplied(CharacterEvent, frozen=True, tag="condition_applied", omit_defaults=True):
    condition: str
    seconds: int | None
    ends_at: int | None
    by: CharacterId | None
    adds_source: bool = False
    """Whether it joins earlier sources. If not, it is the only one."""
    terms: Terms | None = None

    shown_of_npcs = ("condition", "seconds", "ends_at")
    shown = ("adds_source", "terms")

    @property
    def unseen(self) -> bool:
        return bool(self.terms and self.terms.unseen)

    def change(self, character: Character) -> Character:
        source = Source(self.ends_at, self.by, self.terms)
        if self.adds_source and (earlier := given_sources(character, self.condition)):
            return _with_sources(character, self.condition, (*(one for one in earlier if one != source), source))
        return character.put(HeldConditions((*_without(character, self.condition), Held(self.condition, (source,)))))

    def tell(self, voice: Voice) -> str:
        also = f", and with it {listing(map(spoken, self.terms.brings))}" if self.terms and self.terms.brings else ""
        lasting = f" for {duration(self.seconds)}" if self.seconds else ""
        cause = (
            f", thanks to {voice.name(self.by)}" if self.by and not (self.terms and self.by == self.character) else ""
        )
        return f"{voice.name(self.character)} has the condition {spoken(self.condition)}{lasting}{cause}{also}"


class ConditionSourceEnded(CharacterEvent, frozen=True, tag="condition_source_ended"):
    """Another source keeps the condition going."""

    condition: str
    ends_at: int

    shown = ("condition", "ends_at")

    def change(self, character: Character) -> Character:
        left = [source for source in given_sources(character, self.condition) if source.ends_at != self.ends_at]
        return _with_sources(character, self.condition, left)


class ConditionSourceRemoved(CharacterEvent, frozen=True, tag="condition_source_removed"):
    """One source ends before its time, and another keeps the condition going."""

    condition: str
    place: int
    """Among the condition's sources, from 0."""

    shown = ("condition", "place")

    def change(self, character: Character) -> Character:
        sources = given_sources(character, self.condition)
        return _with_sources(character, self.condition, sources[: self.place] + sources[self.place + 1 :])


class ConditionWorsened(CharacterEvent, frozen=True, tag="condition_worsened"):
    """One source takes more off the maximum HP, for as long as it lasts."""

    condition: str
    place: int
    amount: int

    shown = ("condition", "place", "amount")

    def change(self, character: Character) -> Character:
        return with_terms(
            character, self.condition, self.place, lambda terms: replace(terms, max_hp=terms.max_hp - self.amount)
        )

    def tell(self, voice: Voice) -> str:
        words = f"{voice.name(self.character)}'s maximum HP fall by {self.amount} ({spoken(self.condition)})"
        return voice.aside(words, self.character)


class ConditionResisted(CharacterEvent, frozen=True, tag="condition_resisted"):
    condition: str

    shown_of_npcs = ("condition",)

    def tell(self, voice: Voice) -> str:
        return f"The condition {spoken(self.condition)} does not take hold of {voice.name(self.character)}"


class ConditionNotFound(CharacterEvent, frozen=True, tag="condition_not_found"):
    """A player's guess at an NPC's condition is recorded, since a refusal would answer it without a trace."""

    condition: str

    shown_of_npcs = ("condition",)

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.character)} has no condition {spoken(self.condition)} to lose"


class ConditionRemoved(CharacterEvent, frozen=True, tag="condition_removed", omit_defaults=True):
    condition: str
    cause: str | None
    unseen: bool = False

    shown = ("unseen",)
    shown_of_npcs = ("condition", "cause")

    def change(self, character: Character) -> Character:
        return character.put(HeldConditions(_without(character, self.condition)))

    def tell(self, voice: Voice) -> str:
        cause = f" ({self.cause})" if self.cause else ""
        return f"{voice.name(self.character)} loses the condition {spoken(self.condition)}{cause}"


def ruleset_condition(scene: Scene, name: str) -> str | None:
    """The id of the ruleset's own condition that a typed name means."""
    return scene.rules.ruleset.condition_ids.get(slug(name))


def has_level_of(scene: Scene, character: Character, name: str) -> bool:
    graded = scene.graded(name)
    return bool(graded and graded.level(character))


def condition_id(scene: Scene, character: Character, name: str) -> str:
    """A label that the character bears comes first, since it may date from before its spelling was known."""
    return find_name(name, conditions_of(character)) or ruleset_condition(scene, name) or name


def require_condition(scene: Scene, character: Character, name: str, rule: str = "C11") -> str:
    condition = condition_id(scene, character, name)
    if not held_condition(character, condition):
        raise RuleViolation(rule, f"{character.name} does not have the condition {spoken(condition)}.")
    return condition


def timer_name(condition: str) -> str:
    return f"condition {condition}"


def takes_hold(play: Play, who: str, condition: str) -> bool:
    """If it does not, that is recorded."""
    admitted = all(admit(play, who, condition) for admit in play.rules.hooks(Mechanic.admit_condition))
    if not admitted:
        play.emit(ConditionResisted(who, condition))
    return admitted


def give_condition(
    play: Play,
    who: str,
    condition: str,
    seconds: int | None = None,
    by: str | None = None,
    ends: Ends | None = None,
    terms: Terms | None = None,
    next_turn_of: str | None = None,
) -> None:
    """With `ends`, its last round runs to that point of the present turn. Otherwise the clock alone ends it.

    With `next_turn_of`, it runs to that point of that character's turn, in the round that is `seconds` away.
    """
    if not takes_hold(play, who, condition):
        return
    row = play.rules.ruleset.conditions.get(condition)
    ends_at: int | None
    if next_turn_of:
        seconds, ends_at = None, play.state.clock + (seconds or 0)
    else:
        seconds = seconds or (row.seconds if row else 0) or None
        ends_at = play.state.clock + seconds if seconds else None
    if terms and terms.brings:
        brought = (ruleset_condition(play, one) or one for one in terms.brings)
        terms = replace(terms, brings=tuple(one for one in brought if takes_hold(play, who, one)))
    again = bool(given_sources(play.character(who), condition))
    play.emit(ConditionApplied(who, condition, seconds, ends_at, by, adds_source=again, terms=terms))
    if ends and next_turn_of and ends_at is not None:
        await_turn_of(play, next_turn_of, who, timer_name(condition), ends_at, ends)
    elif ends and ends_at:
        await_this_turn(play, who, timer_name(condition), ends_at, ends)
    for one in (condition, *(terms.brings if terms else ())):
        play.notify(Mechanic.condition_applied, who, one)


def _after_ending(play: Play, who: str, ended: Sequence[Source]) -> None:
    if any(source.terms and source.terms.max_hp for source in ended):
        play.notify(Mechanic.max_hp_lowered, who)
    for by in dict.fromkeys(source.by for source in ended if source.by and source.terms and source.terms.concentration):
        play.notify(Mechanic.concentration_lapsed, by)


def end_condition(play: Play, who: str, condition: str, cause: str | None = None) -> None:
    if sources := given_sources(play.character(who), condition):
        play.emit(ConditionRemoved(who, condition, cause, all(one.terms and one.terms.unseen for one in sources)))
        play.notify(Mechanic.condition_ended, who, condition)
        _after_ending(play, who, sources)


def lift_condition(play: Play, who: str, name: str, cause: str | None = None) -> bool:
    """Ends the one that a typed name means, or lifts a level of it. False if there was nothing to end."""
    character = play.character(who)
    if given_sources(character, condition := condition_id(play, character, name)):
        end_condition(play, who, condition, cause)
    elif (graded := play.graded(name)) and graded.level(character):
        graded.lift(play, who)
    else:
        return False
    return True


def end_source(play: Play, who: str, condition: str, source: Source, cause: str) -> None:
    sources = given_sources(play.character(who), condition)
    if sources == (source,):
        end_condition(play, who, condition, cause)
    elif source in sources:
        play.emit(ConditionSourceRemoved(who, condition, sources.index(source)))
        _after_ending(play, who, [source])


def wear_off(play: Play, who: str, condition: str, ends_at: int, cause: str = "it wears off") -> None:
    sources = given_sources(play.character(who), condition)
    ended = [source for source in sources if source.ends_at == ends_at]
    if len(ended) == len(sources):
        end_condition(play, who, condition, cause)
    else:
        play.emit(ConditionSourceEnded(who, condition, ends_at))
        _after_ending(play, who, ended)


def endings(character: Character) -> Iterable[tuple[Held, int]]:
    yield from aspect(character.get(HeldConditions), "endings")


def newly_held(scene: Scene, before: Character, condition: str) -> bool:
    return bool(held_condition(scene.character(before.id), condition)) and not held_condition(before, condition)
