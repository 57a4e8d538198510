"""The facts of a fifth-edition action, in the language that GMs write."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from projections.imports.library.fifth_edition.powers import TWO_HANDED, Condition, Hold, Limit, Power, Save
from projections.kernel.deciding.library import Fields
from projections.kernel.names import slug

_LONGEST_TEXT = 2_000


def as_action(power: Power) -> Fields:
    """All but its name. Even where nothing else is played, the sheet can count its uses."""
    action: Fields = {}
    if power.bonus is not None:
        action["attack"] = {"bonus": power.bonus} | ({"range": "ranged"} if power.is_ranged else {})
        action["attack"] |= {"traits": ["magical"]} if power.is_magical else {}
        for one in (one for one in power.variants if one.name == TWO_HANDED):
            action["attack"]["two_handed_damage"] = one.damage
    if save := power.save:
        action["save"] = {"against": save.against, "dc": save.dc} | ({"on_success": "half"} if save.halves else {})
        if save.damage:
            (action["save"] if "attack" in action else action)["damage"] = save.damage
    given = {
        "damage": _damage(power),
        "heal": not power.heals_itself and power.heals,
        "cures": power.cures + ["grappled"] * power.needs_grapple,
        "effect": _effect(power),
        "knocks_out": power.knocks_out and as_effect(power.knocks_out, None),
        "do": list(_steps(power)),
    }
    action |= {field: one for field, one in given.items() if one} | as_limit(power.limit)
    if not action:
        return {}
    # The description of a save says who is in its way.
    is_told = power.has_asides or ("attack" not in action and not power.by_hand)
    more = {
        "affects": _affects(power),
        "only_with": (power.needs_grapple or power.is_for_the_held) and "grappled",
        "spares": power.inures and _inured(power),
        "magical": power.is_magical and "attack" not in action,
        "description": is_told and _cut(power.source.text),
    }
    return action | {field: one for field, one in more.items() if one} | by_hand(power)


def _affects(power: Power) -> str:
    name = power.condition.name if power.condition else ""
    is_only_once = name and re.search(rf"n['’]t already have an? {re.escape(name)}", power.source.text)
    return " and ".join(filter(None, [power.affects, is_only_once and f"not @target.conditions.{slug(name)}"]))


def _effect(power: Power) -> Fields | None:
    save = power.save
    if not (power.condition and power.second and save):
        return as_effect(power.condition, save.against if save else None) if power.condition else None
    # It has a name of its own, so that its end leaves the same condition from elsewhere alone.
    stage, worse = f"nearly {power.second.name}", as_effect(power.second, save.against)
    worse |= {"save_ends": _terms(save)} if power.second.save_ends else {}
    steps = [{"save": _terms(save), "failure": [worse]}, {"remove_condition": stage}]
    again: Fields = {"name": f"{power.name[:60]} (second save)", "when": "turn_ended", "do": steps}
    again |= {"magical": True} if power.is_magical or "magically" in power.source.text else {}
    first = as_effect(power.condition, None)
    brings = [power.condition.name, *power.condition.brings]
    return first | {"condition": stage, "brings": brings, "actions": [*first.get("actions", ()), again]}


def _terms(save: Save) -> Fields:
    return {"against": save.against, "dc": save.dc}


def _of_hold(hold: Hold) -> Fields:
    return {
        "ongoing": hold.damage,
        "ongoing_at": "giver_turn_start",
        "ongoing_save": hold.save and _terms(hold.save),
        "forced_out": hold.forced_out and {"damage": hold.forced_out[0], **_terms(hold.forced_out[1])},
        "leaves": ["prone"] * hold.leaves_prone,
    }


def by_hand(power: Power) -> Fields:
    return {"by_hand": _cut(" ".join(power.by_hand))} if power.by_hand else {}


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[: _LONGEST_TEXT - 1]}…"


def variants_of(power: Power) -> Iterator[Fields]:
    """The further actions that its text holds."""
    if power.recurring_damage:
        told = "Use it on each victim as the monster's turn starts."
        yield {"name": f"{power.name} (each turn)", "description": told, "damage": power.recurring_damage}
    if power.grapples_instead:
        grab = replace(power, damage=None, condition=Condition("grappled", escape_dc=power.grapples_instead))
        yield {"name": f"{power.name} (grapple)", **as_action(grab)}
    for one in (one for one in power.variants if one.name != TWO_HANDED):
        changed = replace(
            power, damage=one.damage, bonus=one.bonus or power.bonus, is_ranged=one.name == "ranged", variants=[]
        )
        yield {"name": f"{power.name} ({one.name})", **as_action(changed)}


def _damage(power: Power) -> str | None:
    if power.bloodied:
        who, damage = power.bloodied
        hp = "@target.hp" if who == "target" else "@hp"
        return f"if(2 * {hp} > {hp}.max, {power.damage}, {damage})"
    return power.damage


def _inured(power: Power) -> str:
    return f"inured to {power.name[:40].strip().lower()}"


def _steps(power: Power) -> Iterator[Fields]:
    if power.heals_itself:
        yield {"heal": power.heals}
    if power.first:
        yield as_effect(power.first, None) | {"who": "target"}
    if power.worse:
        margin, worse = power.worse
        effect = as_effect(worse, None) | {"who": "target"}
        if worse.name != "poisoned" and "while poisoned" in power.source.text.lower():
            # It is not among what the poison brings, since a sleeper can be woken and stay poisoned.
            ends = {"when": "condition_removed", "if": "not @conditions.poisoned"}
            effect["actions"] = [{"name": "End of the poison", **ends, "do": [{"remove_condition": worse.name}]}]
        yield {"if": f"@failed_by >= {margin}", "then": [effect]}
    if power.drops:
        # It is no damage, so it is not massive and takes no temporary HP. An NPC dies only of damage.
        drop = {"command": "adjust_character", "set": {"hp.current": "min(0, @target.hp)"}, "who": "target"}
        slay = {"damage": "max(0, @target.hp) + @target.hp.temporary", "who": "target"}
        yield {"if": "@failed", "then": [{"if": '@target.kind == "pc"', "then": [drop], "else": [slay]}]}
    if power.inures:
        mark = {"condition": _inured(power), "hours": 24, "who": "target"}
        yield mark if power.inures == "all" else {"if": "not @failed", "then": [mark]}
    if power.drains:
        drain = {"drain": power.drains, "who": "target"} | ({"until": "lifted"} if power.drain_lasts else {})
        yield {"if": "@failed", "then": [drain]} if power.drain_is_saved else drain
    if power.feeds:
        yield {"heal": power.feeds}


def as_effect(condition: Condition, against: str | None) -> Fields:
    effect: Fields = {"condition": condition.name}
    if condition.lasts:
        length, unit = condition.lasts
        effect |= {"hours": f"24 * ({length})"} if unit == "day" else {f"{unit}s": length}
    elif condition.until:
        end, whose = condition.until
        effect["until"] = f"{'bearer' if whose == 'target' else 'giver'}_turn_{end}"
    hindered = ["attack"] * condition.hinders_attacks + ["check", "save"] * bool(condition.hinders)
    test = f'@subject == "{condition.hinders}"'
    more: Fields = {
        "save_ends": condition.save_ends and against and {"against": against},
        "brings": condition.brings,
        "fatal": condition.is_fatal,
        "modifiers": [
            {"to": to, "add": "disadvantage", "if": '@range == "melee"' if to == "attack" else test} for to in hindered
        ],
        "speed_percent": 50 * condition.halves_speed,
        "ongoing": condition.after_each_turn,
        "prevents": ["healing"] * condition.stops_healing + ["reaction"] * condition.stops_reactions,
        "ends_on": ["damage"] * condition.ends_on_damage,
        "ends_with_giver": condition.ends_with_giver,
        "actions": list(_lent(condition)),
    }
    if condition.saves_when_hurt and against:
        more["save_ends"] = {"against": against, "on_damage": "plain", "each_turn": condition.save_ends}
    if wasting := condition.wasting:
        saved = {"save": _terms(wasting.save), "cured_by_save": wasting.cured_by_save} if wasting.save else {}
        more["daily"] = {"drain": wasting.drain, **saved}
    more |= _of_hold(condition.hold) if condition.hold else {}
    return effect | {field: one for field, one in more.items() if one}


def _lent(condition: Condition) -> Iterator[Fields]:
    if dc := condition.escape_dc:
        for means in ("athletics", "acrobatics") if condition.name == "grappled" else ("str",):
            check = {"check": {"against": means, "dc": dc}, "success": [{"remove_condition": condition.name}]}
            yield {"name": "Break free" if means == "str" else f"Escape ({means.title()})", "do": [check]}
    if condition.each_turn:
        yield {"name": condition.name.capitalize(), "when": "turn_started", "do": [{"damage": condition.each_turn}]}


def as_limit(limit: Limit | None) -> Fields:
    if limit is None:
        return {}
    uses = {"max": limit.times, "reset": f"{limit.rest}_rest"}
    shared = {"pool": limit.shared_by} if limit.shared_by else {}
    return ({"recharge": limit.recharge} if limit.recharge else {"uses": uses}) | shared
