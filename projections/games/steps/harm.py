"""C3: damage. What low HP mean is the ruleset's business."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from projections.games.core.characters.standing import set_status
from projections.games.core.defences import after_defences
from projections.games.core.modifiers import rolled_modifiers
from projections.games.language.definitions.effect import Names
from projections.games.steps.cause import Cause
from projections.games.steps.critical_hits import hit_damage
from projections.kernel.deciding.commands import InflictedCommand
from projections.kernel.deciding.intervention import answers_to
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.sayings import DROPS, INTENDS, MELEE, REMOVES, UNDOES, said
from projections.kernel.events import CharacterEvent
from projections.kernel.fields import Amount, Name
from projections.kernel.names import slug
from projections.kernel.rolls.damage import MAGICAL, Damage, DamageTaken, typed_damage
from projections.kernel.rolls.trials import NO_TRIAL, Trial
from projections.kernel.state import Character
from projections.kernel.voice import Voice

_HARM = "damage|hp|hit point|health|point|total|ongoing|wound|magical|<amount> magic"
_MARKS: dict[str, dict[str, Any]] = {
    "critical|nat 20|natural 20": {"critical_hit": True},
    "magical|magic|enchanted": {"traits": [MAGICAL]},
    "silvered|silver": {"traits": ["silvered"]},
    "adamantine": {"traits": ["adamantine"]},
}
_UNCHANGED = "past defences"
"""A quality that no trait can spell."""
_ALL_HP = "max(0, @target.hp.current) + @target.hp.temporary"
_TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
_BLOWS = (
    f"{MELEE}|shoot|bite|claw|cut|punch|kick|blast|burn|zap|maul|wound|skewer|gore|crush|nick|graze|catch|slam|scorch|"
    "pierce|sting|tear|rip|backstab|savage|fry|singe|sear|roast|shock|freeze|splash|impale|spear|gash|clip|"
    "nail|peg|plug|rake|scratch|chomp|nip|gnaw|trample|headbutt|elbow|injure|harm|connect|connect with|run through|"
    "run <who> through|"
    "lay into|carve|mangle|lash|pound|hammer|ram|stomp|snap at|rend|ding|stick|score|wreck|nuke|snipe|gut|open"
)
_FROM = {"from": "source"}
_HURT: dict[str, Any] = {"labels": _TYPES, "manner": "harm", "leads": _FROM, "marks": _MARKS}


class DamageChanged(CharacterEvent, frozen=True, tag="damage_changed"):
    source: str
    before: int
    after: int

    shown = ("source", "before", "after")

    def tell(self, voice: Voice) -> str:
        words = f"With {self.source}, {self.before} damage to {voice.name(self.character)} becomes {self.after}"
        return voice.aside(words, self.character)


def change_damage(play: Play, damage: Damage, amount: int, source: str) -> Damage:
    if (amount := max(0, amount)) != damage.amount:
        play.emit(DamageChanged(damage.character, source, damage.amount, amount))
    return replace(damage, amount=amount)


def _modified(play: Play, damage: Damage) -> Damage:
    attack = damage.attack or NO_TRIAL
    blow = Trial(
        kind="attack",
        character=damage.character,
        label="",
        subject=damage.by or "",
        range=attack.range,
        weapon=attack.weapon_traits(),
        types=tuple(kind for kind, _ in damage.shares if kind),
    )
    # What adds comes first, so that the stop at 0 does not hang on their order.
    for one in sorted(rolled_modifiers(play, damage.character, "damage_taken", blow), key=lambda one: one.amount < 0):
        damage = change_damage(play, damage, damage.amount + one.amount, one.source)
    return damage


class _Gathering:
    by: str | None = None
    parts: dict[str, list[Damage]] = {}


@contextmanager
def as_one_source(play: Play, by: str, targets: Sequence[str]) -> Iterator[None]:
    """What one character deals to each of these meanwhile lands afterwards, as a single blow."""
    gathering, parts = play.working(_Gathering), {who: list[Damage]() for who in targets}
    outer, gathering.by, gathering.parts = (gathering.by, gathering.parts), by, parts
    try:
        yield
    finally:
        gathering.by, gathering.parts = outer
    for blow in filter(None, parts.values()):
        _deal(play, *blow)


def deal_damage(play: Play, damage: Damage) -> None:
    """All harm to HP comes this way, so that reactions and the host ruleset have their say."""
    gathering = play.working(_Gathering)
    if damage.character in gathering.parts and damage.by == gathering.by:
        gathering.parts[damage.character].append(damage)
    else:
        _deal(play, damage)


def _deal(play: Play, damage: Damage, *more: Damage) -> None:
    if not play.character(damage.character).living:
        return
    answers = answers_to(play, "damaged", damage.character)
    if answers and not play.character(damage.character).living:
        return  # The warp took its price for a spell that was cast in answer.
    is_open = _UNCHANGED not in damage.qualities
    damage = after_defences(play, damage) if is_open else damage
    for part in more:
        left = after_defences(play, part)
        shares = damage.parts + left.parts if damage.shares or left.shares else ()
        damage = replace(damage, amount=damage.amount + left.amount, shares=shares)
    if damage.amount and is_open:
        damage = _modified(play, damage)
    for one in answers:
        damage = one.changed(play, damage)
    land_damage(play, damage)
    for one in answers:
        one.finish(play)


def harm(
    cause: Cause,
    targets: Sequence[str],
    amount: int | str,
    purpose: str = "damage",
    *,
    halved: bool = False,
    critical: bool = False,
    critical_hit: bool = False,
) -> None:
    def rolled(who: str) -> Mapping[str | None, int]:
        if critical_hit:
            return hit_damage(cause.play, str(amount), purpose, cause.scope(who), critical=True)
        return cause.shares(amount, "damage", purpose, who)

    for who, shares in [(who, rolled(who)) for who in targets]:
        damage = typed_damage(who, shares, cause.source, cause.doer(who), critical=critical, halved=halved)
        deal_damage(cause.play, replace(damage, qualities=cause.qualities, critical_hit=critical_hit))


def land_damage(play: Play, damage: Damage) -> None:
    before = play.character(damage.character)
    absorbed = min(before.temporary_hp, damage.amount)
    lost = play.stat(before, "hp_lost", damage.amount - absorbed)
    if (lowest := play.rules.ruleset.lowest_hp) is not None:
        lost = min(lost, before.hp - lowest)
    types = tuple(dict.fromkeys(kind for kind, _ in damage.shares if kind))
    taken = DamageTaken(before.id, damage.amount, lost, absorbed, damage.source, damage.by, damage.critical, types)
    taken = replace(taken, critical_hit=damage.critical_hit, partly_untyped=bool(types) and damage.has_untyped_part)
    play.emit(taken)
    play.working(_Blows).shares[id(taken)] = damage.shares
    down = play.working(_Blows).down
    down.discard(before.id)
    for landed in play.rules.hooks(Mechanic.damage_landed):
        if before.id not in down:
            landed(play, before, taken)


class Mercy(Struct):
    """Damage that drops its target leaves them stable."""

    types: Sequence[str]
    """Those that must be what drops them. With none, any."""
    was_shown: bool = False


class _Blows:
    def __init__(self) -> None:
        self.shares: dict[int, tuple[tuple[str | None, int], ...]] = {}
        """By the identity of each blow's event, since two blows may record the same."""
        self.down: set[str] = set()
        """Those who are spared at 0 HP, and so hear no more of the blow from the ruleset."""
        self.mercy: dict[str, Mercy] = {}


def shares_of(play: Play, taken: DamageTaken) -> tuple[tuple[str | None, int], ...]:
    """By type, after defences."""
    return play.working(_Blows).shares.get(id(taken), ())


class Survived(CharacterEvent, frozen=True, tag="survived"):
    hp: int

    shown = ("hp",)

    def change(self, character: Character) -> Character:
        return replace(character, hp=self.hp)

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.character)} survives{voice.aside(f' with {self.hp} HP', self.character)}"


def spare(play: Play, who: str, hp: int) -> None:
    """For one whom a blow has just dropped, before the ruleset says what comes of it."""
    if (character := play.character(who)).hp <= 0:
        play.emit(Survived(who, max(0, min(hp, play.max_hp(character)))))
        if hp <= 0:
            play.working(_Blows).down.add(who)


@contextmanager
def with_mercy(play: Play, who: str, mercy: Mercy) -> Iterator[None]:
    play.working(_Blows).mercy[who] = mercy
    try:
        yield
    finally:
        play.working(_Blows).mercy.pop(who, None)


def show_mercy(play: Play, before: Character, taken: DamageTaken) -> None:
    """As a blow lands, once the character's own ways to stay up have been tried."""
    who, blows = before.id, play.working(_Blows)
    mercy = blows.mercy.get(who)
    if mercy is None or who in blows.down or not (before.hp > 0 >= play.character(who).hp):
        return
    others = sum(part for kind, part in shares_of(play, taken) if mercy.types and kind not in mercy.types)
    if play.character(who).living and others < before.hp + before.temporary_hp:
        mercy.was_shown = True
        spare(play, who, 0)
        play.notify(Mechanic.adjusted, before)
        if play.character(who).status == "dying":
            set_status(play, who, "unconscious", "stable")


class TakeDamage(InflictedCommand):
    """Deal damage, as a number or dice rolled once for all targets. `[fire]` after a term gives its type."""

    type: Literal["take_damage"]
    amount: Amount
    source: Name | None = None
    critical: bool = False
    """True for what a critical damage table deals, which fate cannot cut."""
    critical_hit: bool = False
    """A number stands as it is. Dice follow the campaign's rule for critical hits, and are rolled for each target."""
    traits: Names = []
    """Those of the weapon that deals it, such as `magical` or `silvered`."""
    past_defences: bool = False
    """Nothing that the target has makes it more or less."""

    shown = ("amount", "source", "critical", "critical_hit", "traits", "past_defences")
    sayings = (
        said("-", also=f"{_HARM}|set|mod|i|take", unless="penalty|at -", **_HURT),
        said(
            "take|suffer|sustain|eat|cop|bleed|tank",
            also=f"{_HARM}|-|hit|blow|get|{INTENDS}",
            unless="penalty|damage off|<amount> hits|hp from <who>",
            scenery="as",
            **_HURT,
        ),
        said(
            "damage|hurt",
            also=f"{_HARM}|apply|give|make|get|receive|add|r|-|mark|record|log|enter|put down|hit|that",
            unless="damage off",
            voice="either",
            scenery="by",
            **_HURT,
        ),
        said("to|on", also="point", voice="to", yields=True),
        said("knock|take|remove", "off", also=_HARM, unless="damage off", voice="from", yields=True),
        said(voice="either", labels=_TYPES, needs="label", manner="harm"),
        said("lose|loose|drop|down <amount>|down by", "hp|hit point|health", also="point|go", **_HURT),
        said("drop <amount>", unless="<amount> '"),  # Feet and coins are dropped too, so this asks which.
        said(f"{REMOVES}|{DROPS}", "hp|hit point|health|hits", also="point|away", unless="<who> take", voice="from"),
        said(
            f"deal|do|inflict|hit|critical|{_BLOWS}|blow on",
            also=f"{_HARM}|{_BLOWS}|hit|get|land|cast|blow|deal|do|that|score",
            voice="to",
            scenery="with|from|by",
            unless="to hit|(hit) <who> at|at <amount>",  # "17 to hit" gives the roll.
            **_HURT | {"leads": _FROM | {"with": "to"}},
        ),
        *(
            said(
                verbs,
                "for|damage|deal|do",
                also=f"{_HARM}|hit|deal|do|slot",
                unless=f"to hit|<who> get <amount>|get <article>|{unless}",
                voice="to",
                **_HURT,
            )
            # Dice may be those of an attack that is still to be rolled.
            for verbs, unless in (("cast|throw|fire|use|hurl|get|drop", ""), ("attack", "<dice>"))
        ),
        said(
            "*s <who>|*s (over) <who>|*s (into) <who>|*s (through) <who>|*s (at) <who>|*s (on) <who>",
            "for <amount>",
            "(" + f"damage|{_TYPES}".replace("|", ")|(") + ")",
            also=_HARM,
            voice="to",
            scenery="with",
            unless=UNDOES,
            yields=True,
            **_HURT | {"leads": {"over|through": "to"}},
        ),
        said(
            "for",
            also=f"{_HARM}|get|sink|bury|drive|put|slide|stick|plunge|bring|down|*s",
            voice="to",
            needs="source",
            unless=UNDOES,
            **_HURT | {"leads": {"in|between|through|across": "to"}},
        ),
        said(
            "(put)|(sink)|(bury)",
            "for",
            also=f"{_HARM}|put|sink|bury|arrow|bolt|teeth|fang|claw",
            voice="to",
            labels=_TYPES,
            leads={"in": "to"},
        ),
        said(
            "drop to|fall to|down to|go to|reduce to|knock to",
            "0|zero",
            also="hp|hit point|go|drop|knock|get",
            given={"amount": _ALL_HP, "past_defences": True},
        ),
    )

    def decide(self, play: Play) -> None:
        qualities = {*map(slug, self.traits), *["attack"] * bool(self.traits), *[_UNCHANGED] * self.past_defences}
        cause = Cause(play, self.by, self.source, qualities=frozenset(qualities))
        harm(cause, self.targets(play), self.amount, critical=self.critical, critical_hit=self.critical_hit)
