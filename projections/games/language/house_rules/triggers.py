"""Running triggers: for each event in turn, in the order defined, and then those that their own events set off."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from projections.games.core.characters.adjustments import ValueSet
from projections.games.core.characters.hit_points import Healed
from projections.games.core.characters.standing import StatusChanged
from projections.games.core.conditions import given_sources
from projections.games.core.time.clock import Lull
from projections.games.language.actions.held import action_named
from projections.games.language.actions.performance import Performance
from projections.games.language.actions.plan import plan_for
from projections.games.language.definitions.action import has_when, read_action
from projections.games.language.definitions.circumstances import Circumstances
from projections.games.language.do.effort import DEEPEST, Effort, Halt, running_rules
from projections.games.language.do.rows import is_for_a_character
from projections.games.language.do.run import Run
from projections.games.language.do.step import all_or_nothing, run_steps
from projections.games.language.house_rules.occasions import DROPPED, OCCASIONS
from projections.games.language.packs.counters import follow_maximums
from projections.games.language.packs.in_force import PackTrigger, in_force, of_packs
from projections.kernel.deciding.formulas import Scope
from projections.kernel.deciding.held_action import HeldAction
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.play import Play
from projections.kernel.events import Event
from projections.kernel.refusals import InvalidRequest, NotFound, RuleViolation
from projections.kernel.rolls.damage import DamageTaken
from projections.kernel.state import PARTY, Character, State, Status
from projections.notation import Value, parse

_MAY_BE_OCCASIONS = {**OCCASIONS, "value_set": "status_changed"}

Firing = Callable[[], None]
"""A trigger whose condition holds."""


class _Occasion(Struct):
    """An event or a moment, for one character."""

    who: str
    target: str | None
    names: dict[str, Any]
    key: str
    """Which of its sort it is in the entry, for the dice."""
    state: State | None = None
    read: dict[str, Value] = {}
    """What conditions have read of that state. Many triggers read the same few values."""


def _occasion(play: Play, name: str, who: str, event: Event) -> _Occasion:
    place = play.dice.place
    earlier = play.tally("occasion", place, name, who)
    target = getattr(event, "target", None) or getattr(event, "by", None)
    return _Occasion(who, target, {"event": event}, f"{place}, time {earlier + 1}" if earlier else place)


def _run(play: Play, on: _Occasion, rule: str, pack: str | None) -> Run:
    return Run(play, rule, pack, on.key, on.who, on.target, dict(on.names))


def _holds(play: Play, test: str | None, on: _Occasion, rule: str, pack: str | None) -> bool:
    if test is None:
        return True
    if (formula := parse(test)).has_dice:
        run = _run(play, on, rule, pack)
        with play.dice.at_place(f"{run.key}, if"), play.rolling_for(on.who):
            return bool(run.total(test))
    if on.state is not play.state:
        on.state, on.read = play.state, {}

    def read(path: str) -> Value:
        if path not in on.read:
            on.read[path] = play.reader(Scope(on.who, on.target, on.names))(path)
        return on.read[path]

    return bool(formula.roll(read=read))


def _firings_of(play: Play, triggers: Iterable[PackTrigger], occasions: list[_Occasion]) -> Iterator[Firing]:
    effort = play.working(Effort)
    kinds = {who: play.character(who).kind for on in occasions for who in (on.who, on.target) if who and who != PARTY}
    for one in triggers:
        trigger = one.trigger
        for on in occasions:
            covered = on.target if trigger.covers == "target" else on.who
            effort.go_on(trigger.test or "")
            if (
                covered
                and kinds.get(covered, "pc") in one.kinds
                and _holds(play, trigger.test, on, trigger.name, one.pack)
            ):
                yield partial(run_steps, trigger.do, _run(play, on, trigger.name, one.pack))


def _was_lent_this_turn(play: Play, character: Character, held: HeldAction) -> bool:
    sources = given_sources(character, held.effect) if held.effect else ()
    return bool(sources) and all(one.terms and one.terms.own_turn_at == play.state.clock for one in sources)


def own_triggers(play: Play, character: Character, name: str) -> list[HeldAction]:
    """The holder's actions that this occasion sets off."""
    mark = f'"when":"{name}"'
    found = [held for held in play.gather(Mechanic.actions, character, True) if mark in held.definition]
    found = [held for held in found if name != "turn_ended" or not _was_lent_this_turn(play, character, held)]
    # An effect that was given again lends the same action again.
    on_sheet = {one.name: one for one in found if action_named(play, character, one.name) == one}.values()
    return [one for one in on_sheet if read_action(one.definition).when == name]


def _perform(run: Run, performance: Performance) -> None:
    play, effort = run.play, run.play.working(Effort)
    effort.take_step()
    count = len(play.events)
    with all_or_nothing(run), play.rolling_for(run.who):
        performance.carry_out(first=True)
    effort.work += len(play.events) - count
    play.run_triggers(count)


def _own_firing(play: Play, held: HeldAction, on: _Occasion) -> Iterator[Firing]:
    """None while the action could not be used: it is spent, say, or what it requires does not hold."""
    action = read_action(held.definition)
    play.working(Effort).go_on(action.test or "")
    if not _holds(play, action.test, on, held.name, held.pack):
        return
    aimed_at = ((action.strikes or action.sequence) and on.target) or on.who
    run = _run(play, on, held.name, held.pack)
    try:
        plan = plan_for(play, play.living(on.who), held.name, [aimed_at])
        performance = Performance(play, on.who, plan, Circumstances(), {}, run)
        performance.check()
    except (RuleViolation, NotFound, InvalidRequest):
        return
    yield partial(_perform, run, performance)


def _selves(play: Play, event: Event) -> list[str]:
    if who := getattr(event, "character", None):
        return [who]
    return list(
        getattr(event, "characters", None) or (one.id for one in play.state.characters.living() if not one.away)
    )


def _is_covered(play: Play, name: str, who: str) -> bool:
    """Whether a pack's trigger may fire on that occasion of theirs."""
    return bool(of_packs(play, f"{'pc' if who == PARTY else play.state.characters[who].kind} on {name}"))


def _firings(play: Play, event: Event, name: str | None = None) -> Iterator[Firing] | None:
    """None if nothing waits for this event. Each condition is tried only when its turn comes."""
    if isinstance(event, ValueSet) and event.setting == "status":
        event = StatusChanged(event.character, cast("Status", event.value))
    name = name or OCCASIONS.get(event.__struct_config__.tag)
    if name is None:
        return None
    whos = _selves(play, event)
    triggers = of_packs(play, f"on {name}") if any(_is_covered(play, name, who) for who in whos) else ()
    own = [(who, held) for who in whos if who != PARTY for held in own_triggers(play, play.character(who), name)]
    if not (triggers or own):
        return None
    occasions = {who: _occasion(play, name, who, event) for who in whos}

    def each() -> Iterator[Firing]:
        yield from _firings_of(play, triggers, list(occasions.values()))
        for who, held in own:
            yield from _own_firing(play, held, occasions[who])

    return each()


def _follow(play: Play, firings: Iterator[Firing]) -> None:
    """Runs them, and all that they set off."""
    effort, start, waiting = play.working(Effort), len(play.events), deque([(firings, 1)])
    with running_rules(play):
        while waiting:
            firings, depth = waiting.popleft()
            for fire in firings:
                if depth > DEEPEST:
                    raise Halt(f"they have set each other off {DEEPEST} deep")
                count = len(play.events)
                fire()
                waiting.extend((more, depth + 1) for event in play.events[count:] if (more := _firings(play, event)))
    effort.answered.update(range(start, len(play.events)))


def run_on_dropping(play: Play, taken: DamageTaken) -> None:
    """These cannot wait their turn, even while another rule runs. They stop once one has saved the character."""
    if play.character(taken.character).hp <= 0 and (firings := _firings(play, taken, DROPPED)):
        effort = play.working(Effort)
        if effort.halted or effort.dropping:
            return
        wanted = takewhile(lambda _: play.character(taken.character).hp <= 0, firings)
        effort.dropping = True
        try:
            if effort.running:
                for fire in wanted:
                    fire()
            else:
                _follow(play, wanted)
        finally:
            effort.dropping = False


def _is_anything_waiting(play: Play, since: int) -> bool:
    """A quick look, so that events which set nothing off are not slowed."""
    whos = dict[str, None]()
    for event in play.events[since:]:
        if name := _MAY_BE_OCCASIONS.get(event.__struct_config__.tag):
            for who in _selves(play, event):
                if _is_covered(play, name, who):
                    return True
                whos[who] = None
    for who in whos:
        for held in play.gather(Mechanic.actions, play.state.characters[who], True) if who != PARTY else ():
            if has_when(held.definition):
                return True
    return bool(of_packs(play, "moving"))


def run_triggers(play: Play, since: int) -> None:
    if not _is_anything_waiting(play, since):
        return
    effort = play.working(Effort)
    if effort.running:
        # What a rule sets off waits its turn, but the next step must see the counters' new bounds.
        follow_maximums(play, play.events[since:])
        return
    if fresh := [event for place, event in enumerate(play.events[since:], since) if place not in effort.answered]:
        count = len(play.events)
        follow_maximums(play, fresh)
        fresh += play.events[count:]
        effort.answered.update(range(since, len(play.events)))
    for event in fresh:
        if not effort.halted and (firings := _firings(play, event)):
            _follow(play, firings)


class _FirstBeats(dict[tuple[str, ...], int]):
    """When each trigger on the clock was first tried for a character. Its dice are keyed by the beats since."""


class _SharedRules:
    """The triggers on the clock that neither read nor change `self`, and so fire once for everyone."""

    def __init__(self) -> None:
        self.is_shared: dict[tuple[str, str, str], bool] = {}
        """By pack, trigger and character."""
        self.last_tried: dict[tuple[str, str], int] = {}
        self.busy_at: int | None = None
        """When one last may have done something. Nobody idles then, since its taker may not live to its next beat."""

    def taker(self, play: Play, one: PackTrigger, who: str) -> str | None:
        """Whom it is tried for at this moment: the character, the party, or nobody if it has been tried."""
        rule = one.pack, one.trigger.name
        if (*rule, who) not in self.is_shared:
            is_covered = play.character(who).kind in one.kinds
            self.is_shared[*rule, who] = is_covered and not is_for_a_character(
                play, who, one.trigger.do, one.trigger.test
            )
        if not self.is_shared[*rule, who]:
            return who
        play.working(Lull).watches_everyone = True
        was, self.last_tried[rule] = self.last_tried.get(rule), play.state.clock
        return None if was == play.state.clock else PARTY


def run_on_the_clock(play: Play, who: str) -> None:
    effort, packs, now, place = play.working(Effort), in_force(play), play.state.clock, play.dice.place
    before, count, rolls, periods = play.state, len(play.events), len(play.dice.rolls), set[int]()
    shared, takers = play.working(_SharedRules), set[str | None]()
    effort.work += len(packs.triggers[None]) // 20
    for one in packs.triggers[None]:
        period = one.trigger.every.seconds if one.trigger.every else 0
        if now % period == 0 and play.character(who).living and not (effort.halted or effort.running):
            periods.add(period)
            takers.add(taker := shared.taker(play, one, who))
            if taker is None:
                continue
            first = play.working(_FirstBeats).setdefault((place, one.pack, one.trigger.name, taker), now)
            key = f"{place}, time {(now - first) // period + 1}" if now > first else place
            covering = replace(one, kinds=("pc",)) if taker == PARTY else one
            _follow(play, _firings_of(play, [covering], [_Occasion(taker, None, {"event": None}, key)]))
    # Healing one who is whole is worth one mention.
    is_silent = all(isinstance(event, Healed) for event in play.events[count:])
    is_idle = is_silent and play.state is before and len(play.dice.rolls) == rolls
    if PARTY in takers and not is_idle:
        shared.busy_at = now
    if periods and is_idle and not (None in takers and shared.busy_at == now):
        lull = play.working(Lull)
        lull.idle.setdefault(who, set()).update(periods)
        lull.watches_everyone |= packs.clock_reaches_the_party
