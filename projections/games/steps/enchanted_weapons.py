"""C11: what effects lend to their bearer's weapons, and which weapon has an effect that is for one alone."""

from collections.abc import Iterable

from msgspec.structs import replace

from projections.games.core.conditions import Held, HeldConditions, given_sources, with_terms
from projections.games.core.modifiers import bonus_scope, holds
from projections.games.language.definitions.terms import Terms
from projections.games.steps.effect_limits import borne_terms
from projections.kernel.deciding.play import Play
from projections.kernel.events import CharacterEvent
from projections.kernel.names import name_key
from projections.kernel.rolls.trials import SPELL_ATTACK, Trial
from projections.kernel.state import Character
from projections.kernel.state.reads import aspect
from projections.kernel.voice import Voice, spoken
from projections.notation import parse

_OF_A_WEAPON = ("attack", "damage", "critical_range", "damage_percent")


class WeaponEnchanted(CharacterEvent, frozen=True, tag="weapon_enchanted"):
    condition: str
    place: int
    """Among the condition's sources, from 0."""
    action: str

    shown = ("condition", "place", "action")

    def change(self, character: Character) -> Character:
        return with_terms(character, self.condition, self.place, lambda terms: replace(terms, one_weapon=self.action))

    def tell(self, voice: Voice) -> str:
        words = f"{voice.name(self.character)}'s {self.action} is the weapon for {spoken(self.condition)}"
        return voice.aside(words, self.character)


def _is_settled_on(terms: Terms | None, weapon: str) -> bool:
    return terms is not None and isinstance(terms.one_weapon, str) and name_key(terms.one_weapon) == name_key(weapon)


def _covers(terms: Terms | None, attack: Trial) -> bool:
    """A plain attack names no weapon, so it is taken to be made with the right one."""
    if terms is None or not terms.one_weapon:
        return True
    if SPELL_ATTACK in attack.traits or "unarmed" in attack.weapon:
        return False
    return terms.one_weapon is True or attack.made_with is None or _is_settled_on(terms, attack.made_with)


def for_this_weapon(held: Held, to: str, trial: Trial) -> Held:
    """Without the sources that are for another."""
    if to not in _OF_A_WEAPON or all(_covers(one.terms, trial) for one in held.sources):
        return held
    return replace(held, sources=tuple(one for one in held.sources if _covers(one.terms, trial)))


def _would_help(play: Play, terms: Terms, attack: Trial) -> bool:
    tests = [one.test for one in terms.clauses() if one.to in _OF_A_WEAPON]
    scope = bonus_scope(play, attack.character, attack, terms.names)
    return _covers(terms, attack) and (not tests or any(not test or holds(play, test, scope) for test in tests))


def _settle(play: Play, attack: Trial, weapon: str) -> None:
    """A condition does not stack with itself, so a second source waits for another weapon."""
    who = attack.character
    for condition, source, terms in aspect(play.character(who).get(HeldConditions), "with terms"):
        if terms.one_weapon is True and _would_help(play, terms, attack):
            sources = given_sources(play.character(who), condition)
            if not any(_is_settled_on(one.terms, weapon) for one in sources):
                play.emit(WeaponEnchanted(who, condition, sources.index(source), weapon))


def _with_lent_traits(attack: Trial, borne: Iterable[Terms]) -> Trial:
    lent = (trait for terms in borne if _covers(terms, attack) for trait in terms.weapon_traits)
    added = [mark + trait for trait in lent if trait not in attack.weapon for mark in ("", "lent_")]
    return replace(attack, weapon=tuple(dict.fromkeys((*attack.weapon, *added))))


def could_help(play: Play, terms: Terms, attack: Trial) -> bool:
    """Before the effect is given. A test of more than the weapon may hold some other time."""
    paths = (path for one in terms.clauses() if one.test for path in parse(one.test).paths)
    if not all(path.startswith("weapon.") for path in paths):
        return _covers(terms, attack)
    return _would_help(play, terms, _with_lent_traits(attack, [terms]))


def enchanted(play: Play, attack: Trial) -> Trial:
    """With the traits that effects lend. One that has yet to find its weapon settles on this."""
    if SPELL_ATTACK in attack.traits or not (borne := borne_terms(play.character(attack.character))):
        return attack
    attack = _with_lent_traits(attack, borne)
    if attack.made_with:
        _settle(play, attack, attack.made_with)
    return attack
