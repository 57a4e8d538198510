"""The state as front ends get it."""

from collections.abc import Iterator, Mapping
from typing import Any

from projections.catalogue import CATALOGUE
from projections.core.belongings import Pack, PartyPurse
from projections.core.clock import timers_of
from projections.core.counters import HeldCounters
from projections.kernel.scene import Scene
from projections.kernel.state import Character, State
from projections.kernel.voice import counted, duration

Sheet = dict[str, Any]


def sheet(scene: Scene, character: Character) -> Sheet:
    shown: Sheet = {
        "id": character.id,
        "name": character.name,
        "kind": character.kind,
        "status": character.status,
        "away": character.away,
        "class": character.character_class,
        "race": character.race,
        "level": character.level,
        "xp": character.xp,
        "hp": {"current": character.hp, "max": scene.max_hp(character), "temporary": character.temporary_hp},
        "ac": scene.ac(character),
        "abilities": dict(character.abilities),
        "gold": character.gold,
    }
    for mechanic in scene.rules.at["sheet"]:
        shown.update(mechanic.sheet(scene, character))
    shown["pending"] = _pending(scene, character)
    return shown


def _pending(scene: Scene, character: Character) -> list[dict[str, Any]]:
    pending = []
    for timer in timers_of(scene, character, scene.state.clock):
        if timer.pending:
            seconds = timer.at - scene.state.clock
            rounds, odd = divmod(seconds, scene.round_seconds)
            when = duration(seconds) if odd or rounds > 100 else counted(rounds, "round")
            pending.append({"at": timer.at, "text": timer.pending.replace("{when}", f"in {when}")})
    return sorted(pending, key=lambda one: one["at"])


def sheets(state: State) -> list[Sheet]:
    if not state.characters:
        return []
    scene = Scene(CATALOGUE, state)
    return [sheet(scene, character) for character in state.characters.values()]


def same_world(one: State, other: State) -> bool:
    """A sheet can change with the clock, the encounter or an option, though its character does not."""
    return (one.clock, one.encounter, one.options, one.borrow, one.session, one.parts) == (
        (other.clock, other.encounter, other.options, other.borrow, other.session, other.parts)
    )


def changed_sheets(before: State, after: State) -> list[Sheet]:
    if not after.characters:
        return []
    scene = Scene(CATALOGUE, after)
    world_changed = not same_world(before, after)
    changed = []
    for who, character in after.characters.items():
        was = before.characters.get(who)
        if was is not character and was != character:
            changed.append(sheet(scene, character))
        elif world_changed and (now := sheet(scene, character)) != sheet(Scene(CATALOGUE, before), character):
            changed.append(now)
    return changed


def table_state(seq: int, state: State) -> dict[str, Any]:
    encounter = state.encounter
    rules = CATALOGUE.rules(state.ruleset, state.borrow) if state.ruleset else None
    return {
        "seq": seq,
        "session": state.session,
        "clock": state.clock,
        "borrow": list(state.borrow),
        "options": {**rules.defaults, **state.options} if rules else {},
        "encounter": encounter
        and {
            "round": encounter.round,
            "turn": encounter.turn,
            "order": list(encounter.order),
            "surprised": list(encounter.surprised),
            "surprise_round": encounter.surprise_round,
        },
        "party": {
            "gold": state.get(PartyPurse).gold,
            "items": state.get(Pack).shown(),
            "counters": state.get(HeldCounters).shown(),
        },
        "characters": sheets(state),
    }


def leaves(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value by its path, such as `hp.current`. A list is one value."""
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def sheet_values(state: State, who: str) -> dict[str, Any]:
    """Empty for a character who does not exist."""
    character = state.characters.get(who)
    return dict(leaves(sheet(Scene(CATALOGUE, state), character))) if character else {}
