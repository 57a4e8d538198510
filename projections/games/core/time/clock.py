"""C7: the game clock. Passing time jumps from one thing that falls due to the next."""

import heapq
from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, TypedDict

from msgspec.structs import replace

from projections.games.core.time.summary import sum_up
from projections.games.core.turn_waits import due_at
from projections.kernel.deciding.commands import Command
from projections.kernel.deciding.mechanic import Mechanic, Option, Timer
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.sayings import said
from projections.kernel.deciding.scene import Scene
from projections.kernel.deciding.sheet_fields import SheetField
from projections.kernel.events import Event
from projections.kernel.fields import Count, Model
from projections.kernel.refusals import InvalidRequest, invalid_field
from projections.kernel.rolls.dice import MOST_DICE
from projections.kernel.state import Character, State
from projections.kernel.voice import Voice, counted, duration

MINUTE, HOUR, DAY = 60, 3_600, 86_400
MOST_DAYS = 366
MOST_RECOVERIES = 20_000
LONG_WAIT_ROUNDS = 10
_TRAVELS = (
    "travel|walk|march|ride|hike|trek|sail|journey|search|explore|camp|wander|continue|press on|keep watch|"
    "trudge|hoof it|row|head|proceed|push on|linger|rest"
)


class TimePassed(Event, frozen=True, tag="time_passed"):
    seconds: int

    shown = ("seconds",)
    needs_characters = False

    def apply(self, state: State) -> State:
        return replace(state, clock=state.clock + self.seconds)


def end_of_day(after: int) -> int:
    return (after // DAY + 1) * DAY


def next_beat(since: int, period: int, after: int) -> int:
    """For something that recurs: the first whole period from `since` that ends later than `after`."""
    return since + (max(0, after - since) // period + 1) * period


def days_ending(scene: Scene, seconds: int) -> int:
    return (scene.state.clock + seconds) // DAY - scene.state.clock // DAY


def timers_of(scene: Scene, character: Character, after: int) -> Iterator[Timer]:
    if character.status != "retired":
        for timers in scene.rules.hooks(Mechanic.timers):
            yield from (timer for timer in timers(scene, character, after) if timer.at > after or timer.name)


def check_span_fits(play: Play, seconds: int) -> None:
    """Refuses, before any die is rolled, a span whose consequences might not fit in one entry."""
    present = [character for character in play.state.characters.in_play() if character.status != "retired"]
    dice = sum(ask(play, who, seconds) for ask in play.rules.hooks(Mechanic.most_dice) for who in present)
    days = sum(ask(play, who, seconds) for ask in play.rules.hooks(Mechanic.most_recoveries) for who in present)
    for most, what, limit in ((dice, "dice", MOST_DICE), (days, "days of healing", MOST_RECOVERIES)):
        if most > limit:
            raise InvalidRequest(
                f"That much time could call for {most:,} {what}, and an entry holds {limit:,}. Pass less time at once.",
                path="command",
            )
    play.dice.room -= dice


def warn_of_long_wait(play: Play, seconds: int) -> None:
    if play.state.encounter and seconds > LONG_WAIT_ROUNDS * play.round_seconds:
        detail = f"The encounter is still running, and {duration(seconds)} passed in one turn. Should it have ended?"
        play.warn("long_wait_in_encounter", detail)


class Lull:
    """While a span passes: the recurring rules that did nothing, and would do nothing again until something changes."""

    def __init__(self) -> None:
        self.idle: dict[str, set[int]] = {}
        """Their periods, by character."""
        self.watches_everyone = False
        """Whether any of them looks at another character's sheet."""
        self.end = 0
        """Of the span."""

    def stirred(self, play: Play, before: State, since: int) -> set[str]:
        """Those whose rules must be tried again, after the events from that place on."""
        if not self.idle or play.state is before:
            return set()
        is_wide = self.watches_everyone or play.state.parts is not before.parts
        whos = set(self.idle) if is_wide else {who for event in play.events[since:] for who in event.mentions()}
        return {who for who in whos if self.idle.pop(who, None)}


def _move_clock(play: Play, to: int, first_event: int) -> None:
    """Moments at which nothing happened run together into one event."""
    play.emit(passed := TimePassed(to - play.state.clock))
    if len(play.events) > first_event + 1 and isinstance(earlier := play.events[-2], TimePassed):
        play.events[-2:] = [TimePassed(earlier.seconds + passed.seconds)]


def advance_clock(play: Play, seconds: int, *, new_round: bool = False) -> None:
    """Runs whatever falls due: in time order, then in the order that the characters were created."""
    end, first_event, lull = play.state.clock + seconds, len(play.events), play.working(Lull)
    queue: list[tuple[int, int, str]] = []

    def schedule(whos: set[str]) -> None:
        clock, lull.end = play.state.clock, end
        for who in whos:
            timers = timers_of(play, play.character(who), clock)
            due = min((due_at(play, who, timer, clock, new_round=new_round) for timer in timers), default=None)
            if due is not None and due <= end:
                heapq.heappush(queue, (due, play.state.characters.place(who), who))

    lull.idle.clear()
    schedule({one.id for one in play.state.characters.in_play()})
    while queue:
        _move_clock(play, now := queue[0][0], first_event)
        moment, touched, last_place = len(play.events), set[str](), -1
        while queue and queue[0][0] == now:
            _, place, who = heapq.heappop(queue)
            touched.add(who)
            # One who was stirred by a later character has missed this moment, as if their rules had been tried.
            if place > last_place:
                before, count, last_place = play.state, len(play.events), place
                _fire_timers(play, who, now, new_round)
                for one in lull.stirred(play, before, count):
                    heapq.heappush(queue, (now, play.state.characters.place(one), one))
        before, count = play.state, len(play.events)
        play.run_triggers(moment - 1)
        touched |= lull.stirred(play, before, count)
        schedule(touched.union(who for event in play.events[moment:] for who in event.mentions()))
    if end > play.state.clock:
        _move_clock(play, end, first_event)


def _fire_timers(play: Play, who: str, now: int, new_round: bool) -> None:
    for timers_of in play.rules.hooks(Mechanic.timers):
        # Each mechanic is asked afresh, since the one before may have killed or cured the character.
        timers = timers_of(play, play.character(who), now - 1)
        for timer in [one for one in timers if due_at(play, who, one, now - 1, new_round=new_round) == now]:
            timer.fire(play)


def tell_span(events: Sequence[Event], voice: Voice) -> list[str]:
    """The sentences of a command in which time passes."""
    elapsed, moments = 0, []
    for event in voice.unnamed(events):
        if isinstance(event, TimePassed):
            elapsed += event.seconds
        else:
            moments.append((elapsed, event))
    return sum_up(moments, elapsed, voice)


class Span(Model):
    days: Count = 0
    hours: Count = 0
    minutes: Count = 0
    rounds: Count = 0

    shown: ClassVar[tuple[str, ...]] = ("days", "hours", "minutes", "rounds")

    def seconds(self, scene: Scene) -> int:
        return self.days * DAY + self.hours * HOUR + self.minutes * MINUTE + self.rounds * scene.round_seconds


class PassTime(Span, Command):
    """Let time pass, and run every check, timer and recovery that falls due."""

    type: Literal["pass_time"]
    provisioned: bool = False
    """At an inn: no rations or feed are used."""

    shown = ("provisioned",)
    sayings = (
        said(
            "pass|later|go by|go past|elapse|wait|skip|advance|forward|+|spend|after|take|ahead|tick by|"
            f"roll by|knock off|tick off|mark off|mark|{_TRAVELS}",
            "<amount>|<article>",
            also=f"{_TRAVELS}|time|clock|pass|ahead|forward|by|we|party|everyone|they|you|it|that|this|add|fast|"
            "move|jump|"
            "push|wind|set|let|about|around|roughly|on|trip|full|whole|entire|game|uneventfully|go|*ing",
            unless="<start> take|take <amount> (round)|rest for <amount> day",
            means={"at the inn|at an inn": {"provisioned": True}},
            asides="to|(later) you|(later) we|while|search|explore|study|look|talk|read|pick",
            scenery="to|at|on|for|*ing",
        ),
        said("time|clock", also="add|move"),
    )
    topics = "wait travel"

    def decide(self, play: Play) -> None:
        seconds = self.seconds(play)
        if seconds > MOST_DAYS * DAY or self.model_fields_set.isdisjoint(Span.model_fields):
            raise invalid_field("days", f"give days, hours, minutes or rounds, {MOST_DAYS} days at most in all")
        play.provisioned = self.provisioned
        check_span_fits(play, seconds)
        warn_of_long_wait(play, seconds)
        play.all_wake_at = play.state.clock + DAY if seconds >= DAY else None
        advance_clock(play, seconds)
        play.provisioned, play.all_wake_at = False, None

    def sentences(self, events: Sequence[Event], voice: Voice) -> list[str]:
        seconds = sum(event.seconds for event in events if isinstance(event, TimePassed))
        return [f"Time passes: {duration(seconds)}", *tell_span(events, voice)]


class Pending(TypedDict):
    """Something that falls due when the clock reaches `at`."""

    at: int
    text: str


def _pending(scene: Scene, character: Character) -> list[Pending]:
    pending: list[Pending] = []
    for timer in timers_of(scene, character, scene.state.clock):
        if timer.pending:
            seconds = timer.at - scene.state.clock
            rounds, odd = divmod(seconds, scene.round_seconds)
            span = duration(seconds) if odd or rounds > 100 else counted(rounds, "round")
            when = f"in {span}" if seconds > 0 else "this round"
            pending.append({"at": timer.at, "text": timer.pending.replace("{when}", when)})
    return sorted(pending, key=lambda one: one["at"])


class Clock(Mechanic):
    name = "clock"
    summary = "A game clock in seconds, and everything that falls due on it."
    rule_ids = ("C7",)
    commands = (PassTime,)
    options = (Option("round_seconds", "The length of a round: 10 in ose, else 6.", 6, range(1, HOUR + 1)),)
    fields = (SheetField("pending", list[Pending], "What will fall due, the soonest first.", _pending),)
