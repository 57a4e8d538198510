"""C11: effects that stay tied to their giver, as being swallowed does, and those that waste their bearer day by day."""

from collections.abc import Iterable, Iterator
from functools import partial

from projections.games.core.characters.hit_points import cap_hp
from projections.games.core.characters.standing import set_status
from projections.games.core.conditions import (
    ConditionWorsened,
    HeldConditions,
    Source,
    end_source,
    give_condition,
    given_sources,
    ruleset_condition,
)
from projections.games.core.time.clock import DAY, next_beat
from projections.games.language.definitions.terms import EndingSave, Terms
from projections.games.steps.cause import Cause
from projections.games.steps.check import difficulties_set_by
from projections.games.steps.harm import harm
from projections.games.steps.save import saves
from projections.kernel.deciding.mechanic import Timer
from projections.kernel.deciding.play import Play
from projections.kernel.events import Event
from projections.kernel.rolls.damage import MAGICAL, DamageTaken
from projections.kernel.rolls.trials import Modifier
from projections.kernel.state import Character, CharacterId, Part, State
from projections.kernel.state.reads import aspect
from projections.kernel.voice import spoken

Borne = tuple[str, Source, Terms]


class Struggle(Part, frozen=True):
    """What a character has dealt in one turn to the one who holds them."""

    moment: tuple[int, str | None] | None = None
    dealt: int = 0


def _moment(state: State) -> tuple[int, str | None]:
    return state.clock, state.encounter.turn if state.encounter else None


def _dealt_this_turn(state: State, who: str) -> int:
    struggle = state.characters[who].get(Struggle)
    return struggle.dealt if struggle.moment == _moment(state) else 0


class Struggled(Event, frozen=True, tag="struggled"):
    character: CharacterId
    amount: int

    shown = ("amount",)

    def apply(self, state: State) -> State:
        struggle = Struggle(_moment(state), _dealt_this_turn(state, self.character) + self.amount)
        return state.with_character(state.characters[self.character].put(struggle))


def _borne(character: Character) -> Iterator[Borne]:
    if character.living:
        yield from aspect(character.get(HeldConditions), "with terms")


def _given_by(play: Play, giver: str, whos: Iterable[str]) -> Iterator[tuple[str, Borne]]:
    return ((who, one) for who in whos for one in _borne(play.character(who)) if one[1].by == giver)


def _magic_of(terms: Terms) -> frozenset[str]:
    return frozenset([MAGICAL] if terms.magical else [])


def threat_of(borne: Borne) -> list[str]:
    """What its bearer's saves against it are against."""
    condition, _, terms = borne
    return [condition, *terms.brings, *_magic_of(terms)]


def _passes(play: Play, who: str, borne: Borne, save: EndingSave, modifiers: tuple[Modifier, ...] = ()) -> bool:
    with difficulties_set_by(play, borne[1].by):
        return saves(play, who, save.against, save.dc, modifiers=modifiers, threat=threat_of(borne))


def _namesakes(play: Play, who: str, borne: Borne) -> list[Borne]:
    """It and the other givings of that effect, newest first. A ruleset's condition goes by the action that gave it."""
    condition, _, terms = borne
    is_label = condition not in play.rules.ruleset.conditions
    found = (one for one in _borne(play.character(who)) if one[0] == condition)
    return [one for one in found if is_label or one[2].source == terms.source][::-1]


def save_to_end(play: Play, who: str, borne: Borne, save: EndingSave, modifiers: tuple[Modifier, ...] = ()) -> None:
    """The newest giving calls for it, on behalf of all that have the same save."""
    alike = [one for one in _namesakes(play, who, borne) if one[2].save_ends == save]
    if alike[0] == borne and _passes(play, who, borne, save, modifiers):
        for condition, source, _ in alike:
            end_source(play, who, condition, source, "saved against it")


def deal_ongoing(play: Play, who: str, borne: Borne) -> None:
    """Only for the giving of the highest spell level or input, or else the newest."""
    harmful = (one for one in _namesakes(play, who, borne) if one[2].ongoing is not None)
    if borne != max(harmful, key=lambda one: sum(one[2].names.values()), default=None):
        return
    condition, source, terms = borne
    with play.dice.at_place(f", from {spoken(condition)}"):
        if terms.ongoing is not None and not (terms.ongoing_save and _passes(play, who, borne, terms.ongoing_save)):
            cause = Cause(play, source.by, terms.source, roller=who, names=terms.names, qualities=_magic_of(terms))
            harm(cause, [who], terms.ongoing)


def _let_go(play: Play, who: str, borne: Borne, cause: str) -> None:
    condition, source, terms = borne
    end_source(play, who, condition, source, cause)
    for left in terms.leaves:
        give_condition(play, who, ruleset_condition(play, left) or left)


def _keeps_hold(play: Play, giver: str) -> bool:
    """Whether any effect hangs on their turn or their life. To ask reads nothing else of its bearers."""
    return any(giver in givers for givers in play.state.characters.aspects_in_play(HeldConditions, "givers").values())


def start_givers_turn(play: Play, giver: str) -> None:
    if not _keeps_hold(play, giver):
        return
    for who, borne in _given_by(play, giver, play.encounter().order):
        if borne[2].ongoing_at == "giver_turn_start":
            deal_ongoing(play, who, borne)


def end_with_giver(play: Play, giver: str) -> None:
    if not _keeps_hold(play, giver):
        return
    status = play.character(giver).status
    for who, borne in _given_by(play, giver, [one.id for one in play.state.characters.in_play()]):
        if (ends := borne[2].ends_with_giver) == "unconscious" or (ends and status == "dead"):
            _let_go(play, who, borne, f"its giver is {status}")


def count_struggle(play: Play, taken: DamageTaken) -> None:
    if not (taken.by and taken.amount and play.state.encounter):
        return
    if any(one[2].forced_out for _, one in _given_by(play, taken.character, [taken.by])):
        play.emit(Struggled(taken.by, taken.amount))


def force_out(play: Play) -> None:
    """As any turn ends. A giver saves once, and a failure frees all whom it holds so."""
    if all(one.moment != _moment(play.state) for one in play.state.characters.parts_in_play(Struggle).values()):
        return
    order, tried = play.encounter().order, set[str]()
    for who in order:
        for _, source, terms in _borne(play.character(who)) if (dealt := _dealt_this_turn(play.state, who)) else ():
            giver, out = source.by, terms.forced_out
            if giver and out and dealt >= out.damage and giver not in tried and play.character(giver).living:
                tried.add(giver)
                with play.dice.at_place(", to keep hold"):
                    if saves(play, giver, out.against, out.dc):
                        continue
                for freed, borne in _given_by(play, giver, order):
                    if borne[2].forced_out:
                        _let_go(play, freed, borne, "forced out")


def _waste(play: Play, who: str, condition: str, name: str | None) -> None:
    for borne in _borne(play.character(who)):
        held, source, terms = borne
        if not (terms.daily and (held, terms.source) == (condition, name)):
            continue
        daily = terms.daily
        with play.dice.at_place(f", from {spoken(condition)}, day {(play.state.clock - daily.since) // DAY}"):
            if daily.save and _passes(play, who, borne, daily.save):
                if daily.cured_by_save:
                    end_source(play, who, condition, source, "saved against it")
                continue
            cause = Cause(play, source.by, terms.source, roller=who, names=terms.names)
            amount = max(0, cause.total(daily.drain, "damage", "maximum HP", who))
        most, place = play.max_hp(play.character(who)), given_sources(play.character(who), condition).index(source)
        play.emit(ConditionWorsened(who, condition, place, min(amount, most)))
        cap_hp(play, who)
        if amount >= most:
            set_status(play, who, "dead", "wasted away")


def daily_timers(character: Character, after: int) -> Iterator[Timer]:
    for condition, _, terms in _borne(character):
        if terms.daily:
            waste = partial(_waste, who=character.id, condition=condition, name=terms.source)
            yield Timer(next_beat(terms.daily.since, DAY, after), waste)


def is_wasting_from(character: Character, condition: str, name: str | None) -> bool:
    return any(held == condition and terms.daily and terms.source == name for held, _, terms in _borne(character))
