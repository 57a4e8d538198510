"""C11: conditions that carry terms of their own: modifiers, defences, and a save that ends them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypedDict

from msgspec.structs import replace

from projections.games.core.characters.hit_points import cap_hp
from projections.games.core.characters.standing import set_status
from projections.games.core.conditions import (
    Held,
    Source,
    condition_id,
    give_condition,
    given_sources,
    held_conditions,
    ruleset_condition,
    takes_hold,
)
from projections.games.core.fights.turns_taken import yet_to_act
from projections.games.core.modifiers import bonus_scope, holds, standing_bonus
from projections.games.core.time.clock import DAY, HOUR, MINUTE
from projections.games.language.definitions.effect import Clause, EffectFields, SaveTerms
from projections.games.language.definitions.terms import (
    EndingSave,
    ForcingOut,
    Terms,
    Wasting,
    terms_of,
)
from projections.games.steps import lingering
from projections.games.steps.cause import Cause
from projections.games.steps.effect_limits import borne_terms, end_effects_on, forbid_prevented, limited
from projections.games.steps.enchanted_weapons import for_this_weapon
from projections.games.steps.heal import restore_hp
from projections.kernel.deciding.formulas import Scope
from projections.kernel.deciding.mechanic import Mechanic, Timer
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.rests import Rest
from projections.kernel.deciding.scene import Scene
from projections.kernel.deciding.sheet_fields import SheetField
from projections.kernel.names import slug
from projections.kernel.rolls.attempts import AttackMade, Attempt
from projections.kernel.rolls.damage import MAGICAL, DamageTaken, Defences
from projections.kernel.rolls.trials import MODIFIABLE, SPELL_ATTACK, Bonus, Modifier, Trial
from projections.kernel.state import Character, Status
from projections.kernel.voice import spoken

_PLAIN = Terms()
_DICE_A_DAY = 5
_MODIFIER_OF_STAT = {"ac": "ac", "def": "ac", "speed": "speed"}


def _with_later_saves(cause: Cause, who: str, effect: EffectFields, terms: Terms, dc: int | None) -> Terms:
    """Their DCs are fixed as it is given."""

    def fixed(save: SaveTerms, purpose: str) -> EndingSave:
        return EndingSave(slug(save.against), dc if save.dc is None else cause.total(save.dc, "roll", purpose, who))

    if effect.ongoing_save:
        terms = replace(terms, ongoing_save=fixed(effect.ongoing_save, "DC of its damage"))
    if out := effect.forced_out:
        terms = replace(terms, forced_out=ForcingOut(out.damage, slug(out.against), fixed(out, "DC to keep hold").dc))
    if daily := effect.daily:
        save = fixed(daily.save, "DC each day") if daily.save else None
        terms = replace(terms, daily=Wasting(cause.play.state.clock, daily.drain, save, daily.cured_by_save))
    return terms


def give_effect(
    cause: Cause,
    who: str,
    name: str,
    effect: EffectFields,
    action: str | None = None,
    dc: int | None = None,
    *,
    concentration: bool = False,
    kept: Mapping[str, int] = {},
    unseen: bool = False,
) -> None:
    """`kept` are values to hold with it, though none of its formulas read them. `unseen` is only for a label."""
    play, seconds = cause.play, None
    if (graded := play.graded(name)) and effect.is_bare:
        graded.add(play, who, action or cause.source)
        return
    if lengths := effect.lengths():
        units = {"rounds": play.round_seconds, "minutes": MINUTE, "hours": HOUR}
        seconds = sum(units[unit] * cause.total(length, "roll", unit, who) for unit, length in lengths.items())
        if seconds <= 0:
            return
    terms = replace(terms_of(effect, action or cause.source, cause.names), concentration=concentration)
    terms = _with_later_saves(cause, who, effect, terms, dc)
    if ending := effect.save_ends:
        dc = dc if ending.dc is None else cause.total(ending.dc, "roll", "DC to end it", who)
        terms = replace(terms, save_ends=EndingSave(slug(ending.against), dc, ending.on_damage, ending.each_turn))
    lends_a_save = any('"save":' in one for one in terms.actions)
    if (ending or lends_a_save or effect.daily or effect.ongoing is not None) and MAGICAL in cause.qualities:
        terms = replace(terms, magical=True)
    is_own_turn = effect.actions and play.state.encounter and play.state.encounter.turn == who
    if is_own_turn and any(one.get("when") == "turn_ended" for one in effect.actions):
        terms = replace(terms, own_turn_at=play.state.clock)
    of_ruleset = ruleset_condition(play, name)
    condition = of_ruleset or condition_id(play, play.character(who), name)
    if unseen and not of_ruleset:
        terms = replace(terms, unseen=True)
    if effect.daily and lingering.is_wasting_from(play.character(who), condition, terms.source):
        return
    if effect.fatal and not (seconds or (effect.until and play.state.encounter)):
        if takes_hold(play, who, condition):
            set_status(play, who, "dead", terms.source)
        return
    raised = cause.total(effect.max_hp, "healing", "maximum HP", who) if effect.max_hp else 0
    terms, most = replace(terms, names=terms.names | dict(kept), max_hp=raised), play.max_hp(play.character(who))
    ends, whose = effect.ends, None
    if effect.until:
        ends = "turn_end" if effect.until.endswith("end") else "turn_start"
        whose = (effect.until.startswith("giver") and cause.by) or who
        encounter = play.state.encounter
        seconds = 0 if encounter and whose in yet_to_act(encounter) else play.round_seconds
    give_condition(play, who, condition, seconds, cause.doer(who), ends, None if terms == _PLAIN else terms, whose)
    if raised < 0:
        cap_hp(play, who)
    elif raised and (gain := play.max_hp(play.character(who)) - most) > 0:
        restore_hp(play, who, gain, terms.source)


def _in_force(held: Held) -> dict[str, tuple[Terms, str | None]]:
    """For each thing that it modifies, the terms and the giver of the newest source that does and is not outdone."""
    given = [(one.terms, one.by) for one in held.sources if one.terms]
    if len(given) > 1:
        given = [one for one in given if not any(by != one[1] and _outdoes(terms, one[0]) for terms, by in given)]
    return {clause.to: (terms, by) for terms, by in given for clause in terms.clauses()}


def _outdoes(one: Terms, other: Terms) -> bool:
    """The same effect, from a higher spell level or a greater input."""
    is_same = (one.source, one.clauses()) == (other.source, other.clauses()) and one.names != other.names
    return is_same and all(one.names.get(name, 0) >= value for name, value in other.names.items())


def _told(terms: Terms, to: str) -> int | str:
    told = [clause.told() for clause in terms.clauses() if clause.to == to]
    return told[0] if len(told) == 1 else "; ".join(map(str, told))


class _Testing(set[tuple[str | None, str]]):
    """Whose modifiers to what are being tested. A test that comes to read their result finds them not to hold."""

    def __bool__(self) -> bool:
        return True


def counts(scene: Scene, to: str, test: str, scope: Scope) -> bool:
    testing, key = scene.working(_Testing), (scope.character, to)
    if key in testing:
        return False
    testing.add(key)
    try:
        return holds(scene, test, scope)
    finally:
        testing.remove(key)


def bonuses_from(
    scene: Scene,
    bearer: Character,
    clauses: Iterable[Clause],
    to: str,
    trial: Trial,
    source: str = "nature",
    names: dict[str, int] | None = None,
    by: str | None = None,
) -> Iterable[Bonus]:
    """Those that count for this roll or number."""
    for one in clauses:
        if one.to == to and (
            not one.test or counts(scene, to, one.test, bonus_scope(scene, bearer.id, trial, names or {}))
        ):
            yield Bonus(one.name or spoken(source), one.add, names or {}, by)


def is_open(scene: Scene, bearer: Character, by: str | None) -> bool:
    """Whether the bearer's sheet may show who gave an effect, and its formulas."""
    giver = scene.state.characters.get(by) if by else None
    return giver is None or giver.kind == "pc" or by == bearer.id


class ShownEffect(TypedDict):
    """A condition, as its longest source gives it. What an NPC gave shows neither `by` nor `modifiers`."""

    condition: str
    source: str | None
    by: str | None
    ends_at: int | None
    seconds_left: int | None
    rounds_left: int | None
    modifiers: dict[str, int | str]
    save_ends: str | None
    concentration: bool


def _shown(scene: Scene, character: Character, held: Held) -> ShownEffect:
    longest = next(source for source in reversed(held.sources) if source.ends_at == held.ends_at)
    terms = longest.terms or _PLAIN
    left = max(0, held.ends_at - scene.state.clock) if held.ends_at is not None and character.living else None
    return {
        "condition": held.condition,
        "source": terms.source,
        "by": longest.by if is_open(scene, character, longest.by) else None,
        "ends_at": held.ends_at,
        "seconds_left": left,
        "rounds_left": left and -(-left // scene.round_seconds),
        "modifiers": {to: _told(one, to) for to, (one, by) in _in_force(held).items() if is_open(scene, character, by)},
        "save_ends": terms.save_ends.against if terms.save_ends else None,
        "concentration": terms.concentration,
    }


def _still_borne(play: Play, who: str) -> Iterator[tuple[str, Source, Terms]]:
    """Each source that has terms, unless it or its bearer has gone by the time that it is reached."""
    for held in held_conditions(play.character(who)):
        for source in held.sources:
            bearer = play.character(who)
            if source.terms and bearer.living and source in given_sources(bearer, held.condition):
                yield held.condition, source, source.terms


class Effects(Mechanic):
    name = "effects"
    summary = "Conditions with modifiers, defences and saves of their own."
    rule_ids = ("C11",)
    modifies = MODIFIABLE
    rulings = {
        "C11": "Where two sources of one condition modify the same thing, the newer counts, unless another giver's is "
        "the same effect from a higher spell level or input. A modifier to damage adds "
        "to hits only, and a critical hit doubles its dice, but for those of a penalty. Advantage on damage rolls it "
        "twice. A length that comes to 0 or less gives no condition. An effect that is given again deals its damage "
        "once a turn and calls for one save. A pass ends only the givings of that name which have the same save."
    }
    dice = ("effect",)
    fields = (
        SheetField(
            "effects",
            list[ShownEffect],
            "Each condition, with its source and the time left.",
            lambda scene, one: [_shown(scene, one, held) for held in held_conditions(one)],
        ),
    )

    def modifiers(self, scene: Scene, character: Character, to: str, trial: Trial) -> Iterable[Bonus]:
        for held in held_conditions(character):
            if found := _in_force(for_this_weapon(held, to, trial)).get(to):
                terms, by = found
                yield from bonuses_from(scene, character, terms.clauses(), to, trial, held.condition, terms.names, by)

    def stat(self, scene: Scene, character: Character, name: str, value: int) -> int:
        if name in _MODIFIER_OF_STAT and (change := standing_bonus(scene, character, _MODIFIER_OF_STAT[name])):
            value = max(0, value + change) if name == "speed" else value + change
        return limited(character, name, value)

    def conditions_from(self, scene: Scene, character: Character, giver: str) -> Iterable[str]:
        return [held.condition for held in held_conditions(character) if any(one.by == giver for one in held.sources)]

    def defences(self, scene: Scene, character: Character) -> Iterable[Defences]:
        return [terms.defences for terms in borne_terms(character)]

    def forbid_action(self, scene: Scene, character: Character, action: str) -> None:
        forbid_prevented(character, action)

    def damage_landed(self, play: Play, before: Character, taken: DamageTaken) -> None:
        lingering.count_struggle(play, taken)
        if taken.amount:
            end_effects_on(play, before.id, "damage")
        for condition, source, terms in _still_borne(play, before.id) if taken.amount else ():
            if (ending := terms.save_ends) and ending.on_damage:
                helped = (Modifier("the damage", edge="advantage"),) if ending.on_damage == "advantage" else ()
                lingering.save_to_end(play, before.id, (condition, source, terms), ending, helped)

    def attempted(self, play: Play, trial: Trial, outcome: Attempt) -> None:
        end_effects_on(play, trial.character, trial.kind)

    def attack_resolved(self, play: Play, trial: Trial, made: AttackMade) -> None:
        end_effects_on(play, made.character, "attack")
        end_effects_on(play, made.target, "attacked")
        if made.hit and SPELL_ATTACK not in trial.traits:
            end_effects_on(play, made.character, "weapon_hit")

    def rested(self, play: Play, who: str, rest: Rest) -> None:
        for occasion in rest.resets:
            end_effects_on(play, who, occasion)

    def turn_ending(self, play: Play, who: str) -> None:
        for condition, source, terms in _still_borne(play, who):
            if terms.save_ends and terms.save_ends.each_turn:
                with play.dice.at_place(f", to end {spoken(condition)}"):
                    lingering.save_to_end(play, who, (condition, source, terms), terms.save_ends)
        for condition, source, terms in _still_borne(play, who):
            if terms.ongoing_at == "bearer_turn_end":
                lingering.deal_ongoing(play, who, (condition, source, terms))
        lingering.force_out(play)

    def turn_started(self, play: Play, who: str) -> None:
        lingering.start_givers_turn(play, who)

    def status_changed(self, play: Play, who: str, before: Status) -> None:
        if play.character(who).status != "active":
            lingering.end_with_giver(play, who)

    def timers(self, scene: Scene, character: Character, after: int) -> Iterable[Timer]:
        return lingering.daily_timers(character, after)

    def most_dice(self, scene: Scene, character: Character, seconds: int) -> int:
        wasting = sum(1 for _ in lingering.daily_timers(character, 0))
        return wasting * _DICE_A_DAY * (seconds // DAY + 1)
