"""A fifth-edition monster's facts as an entry of the library: what is played, and what is kept for the GM to read."""

import re

from projections.imports.library.blocks import ACTIONS, TRAITS, Block
from projections.imports.library.counts import count_of
from projections.imports.library.fifth_edition.actions import as_action, as_limit, by_hand, variants_of
from projections.imports.library.fifth_edition.facts import DEFENCES, Facts, read_facts
from projections.imports.library.fifth_edition.headings import POINTS
from projections.imports.library.fifth_edition.labels import LEGENDARY
from projections.imports.library.fifth_edition.multiattack import heads_in, name_at, read_multiattack
from projections.imports.library.fifth_edition.powers import Power
from projections.imports.library.fifth_edition.spellcasting import add_casting
from projections.imports.library.fifth_edition.traits import add_trait
from projections.imports.library.findings import Found, figures_in, has_figure
from projections.imports.library.text.names import stems
from projections.kernel.deciding.library import Fields

_PLAYED_SECTIONS = {ACTIONS, "Bonus Actions"}
_USUAL_POINTS = 3
_PREFIXES = {TRAITS: "", ACTIONS: "", LEGENDARY: "Legendary: "}
_MAGIC_WEAPONS = re.compile(r"weapon attacks are magical")
_ONLY_A_CHOICE = re.compile(r"(?:The [\w -]+ uses one of the following[\w ]*[.:]?)?")
_IS_COUNTED = re.compile(r"^Regeneration|\d/Day", re.IGNORECASE)
_MAY_ALLOW_MORE = re.compile(r"\b(?:or|can|if|uses|any)\b", re.IGNORECASE)
_ALSO_USES = re.compile(r",? and (?:it )?uses (?:its )?([^.]*)")
_AT_ONE = re.compile(r"DC \d+, one (?:\w+ or smaller )?creature ((?:the [\w ]+ can see )?within \d+ feet\.)?")
_USES_ANOTHER = re.compile(r"(?:makes (?:one|an?) (?:attack with \w+ )?|attacks with its |uses (?:its )?)(.*)")


def read_monster(block: Block) -> Found:
    facts = read_facts(block)
    fields: Fields = {
        "max_hp": facts.hp,
        "ac": facts.ac,
        "abilities": facts.scores,
        "saves": facts.saves,
        "skills": list(facts.skills),
        "skill_bonuses": facts.skills or None,
        "initiative_bonus": facts.initiative,
        "creature_type": facts.creature_type,
        "size": facts.size,
        "speed": facts.walks,
        # The level is the rating, which gives the same proficiency bonus.
        "level": int(facts.rating) or None if facts.rating.isdecimal() else None,
        "xp_value": facts.xp,
        "hit_dice": facts.hit_dice,
    }
    monster = Found("monster", block.name, {key: one for key, one in fields.items() if one is not None}, block.notes)
    monster.notes += ["It has no Speed that can be read, so it has the usual one."] * (facts.walks is None)
    monster.keep("AC", block.fields["ac"].removeprefix(str(facts.ac)).strip("() "))
    if re.search(r"\)\D*\d", block.fields["hp"]) or (has_figure(block.fields["hp"]) and not facts.hit_dice):
        monster.keep("HP", block.fields["hp"], unplayed=True)
    if facts.has_other_saves:
        monster.keep("Saving Throws", block.fields["saves"], unplayed=True)
    for key in ("type", "speed", "initiative", "skills", "senses", "languages", "gear"):
        monster.keep(key.title(), block.fields.get(key, ""))
    for heading in filter(lambda key: key[0].isupper(), block.fields):
        monster.keep(heading, block.fields[heading])
    more = r"\d.*[a-z]{5,} \d(?<!Bonus \d)" if facts.rating or facts.xp else r"\d"
    is_more = bool(re.search(more, rating := block.fields.get("challenge", "")))
    monster.keep("Challenge", rating if is_more else facts.rating, unplayed=is_more)
    _add_defences(monster, facts)
    _add_powers(monster, facts.powers)
    if facts.rating not in {"", "0"} and not (monster.fields.get("actions") or monster.unplayed):
        monster.notes.append("It has no action that can be played.")
    return monster


def _add_defences(monster: Found, facts: Facts) -> None:
    for field in DEFENCES:
        if plain := [one.against for one in facts.defences if one.field == field and one.is_played]:
            monster.fields[field] = list(dict.fromkeys(plain))
        if left := [one.against for one in facts.defences if one.field == field and not one.is_played]:
            monster.keep(field.replace("_", " ").capitalize(), "; ".join(left), unplayed=True)


def _add_powers(monster: Found, powers: list[Power]) -> None:
    attacks: dict[str, bool] = {}
    multiattacks, may_cast = [], list[tuple[Power, Fields]]()
    whole = " ".join(f"{one.source.heading} {one.source.text[:2_000]}" for one in powers)
    are_magical, points = bool(_MAGIC_WEAPONS.search(whole)), _points_in(whole)
    # A legendary action may name any other.
    for power in sorted(powers, key=lambda one: one.source.section == LEGENDARY):
        section, heading, text = power.source.section, power.source.heading, power.source.text
        prefix = _PREFIXES.get(section, f"{section.removesuffix('s').capitalize()}: ")
        heading = prefix + heading if heading else section
        power.is_magical |= are_magical and power.bonus is not None
        monster.notes += power.notes
        before = len(monster.fields.get("actions", ()))
        if re.match("multi[- t]?attack", power.name, re.IGNORECASE):
            multiattacks.append(power)
            monster.keep(heading, text)
            continue
        is_trait = False
        if section == LEGENDARY and power.name and not POINTS.search(f"{heading} {text}"):
            _add_legendary(monster, power, points)
            may_cast.append((power, monster.fields["actions"][-1]))
        elif add_trait(monster, power):
            is_trait = True
        elif power.name and _is_action(power) and ((action := as_action(power)) or power.recurring_damage):
            added = monster.add_action({"name": power.name, **(action or _through_another(monster, power))})
            may_cast.append((power, monster.fields["actions"][-1]))
            attacks |= {added: power.is_ranged} if power.bonus is not None else {}
            for variant in variants_of(power):
                monster.add_action(variant)
        else:
            if power.name and section in {*_PLAYED_SECTIONS, "Reactions"}:
                may_cast.append((power, {"name": power.name, **as_limit(power.limit)}))
            is_mechanical = _is_action(power) or _IS_COUNTED.search(heading)
            monster.keep(heading, text, unplayed=bool(is_mechanical and not _ONLY_A_CHOICE.fullmatch(text)))
            continue
        is_whole = not power.by_hand and _holds_its_figures(text, monster.fields, before)
        monster.keep(heading, text if is_trait or not is_whole else "", played=is_whole, unplayed=not is_whole)
    for power, action in may_cast:  # Its Spellcasting may come after them.
        add_casting(monster, power, action)
    if points and not POINTS.search(whole) and any(one.source.section == LEGENDARY for one in powers):
        monster.notes.append(f"It does not say how many legendary actions it has, so it has the usual {points}.")
    if multiattacks:
        aimed = {one.name for one in powers if _is_action(one) and not one.limit and _is_aimed_at_one(one)}
        _add_multiattack(monster, multiattacks[0], attacks, aimed, heads_in(whole))


def _holds_its_figures(text: str, fields: Fields, first_action: int) -> bool:
    """Whatever its readers took to be played, each of its figures must be in what they added."""
    added = [*fields.get("actions", ())[first_action:], fields.get("spellcasting", {})]
    played = str([value for one in added for key, value in one.items() if key not in {"description", "by_hand"}])
    return set(re.findall(r"\d+(?:d\d+)?", played)).issuperset(figures_in(text))


def _is_action(power: Power) -> bool:
    return power.source.section in _PLAYED_SECTIONS or (power.source.section == TRAITS and power.bonus is not None)


def _is_aimed_at_one(power: Power) -> bool:
    """Whether its save is for any one target, or the sheet can tell for which."""
    return bool(power.save and (found := _AT_ONE.search(power.source.text)) and (found[1] or power.is_for_the_held))


def _through_another(monster: Found, power: Power) -> Fields:
    """Where it makes one of the monster's other attacks, or a check."""
    names = [action["name"] for action in monster.fields.get("actions", ()) if action.get("pool") != LEGENDARY]
    text, action = power.opening(), Fields()
    used = None if power.save or power.bonus is not None else _USES_ANOTHER.search(text)
    if used and (name := name_at(used[1].lower(), names)):
        action["sequence"] = [name]
        is_all = re.fullmatch(r"The [\w ]+", text[: used.start()]) and not re.search(r" or |[.,] ?\w| and ", used[1])
        power.by_hand = [] if is_all else [text]
    elif check := re.fullmatch(r"The [\w ]+ makes a \w+ \((Perception)\) check\.?", text):
        action["do"], power.by_hand = [{"command": "warp5e.check", "skill": check[1].lower()}], []
    return action | by_hand(power)


def _points_in(text: str) -> int | None:
    """None where each legendary action is taken once in a fight."""
    if "each action once during an encounter" in text:
        return None
    return count_of(found[1] or found[2]) if (found := POINTS.search(text)) else _USUAL_POINTS


def _add_legendary(monster: Found, power: Power, points: int | None) -> None:
    has_limit, power.limit = bool(power.limit), None
    action = as_action(power) or _through_another(monster, power)
    power.by_hand += [f"{power.source.heading}."] * has_limit  # The sheet counts only the points.
    action |= by_hand(power)
    pooled = {"uses": {"max": points, "reset": "turn"}, "pool": LEGENDARY, "cost": power.cost}
    action |= pooled if points else {"uses": {"max": 1, "reset": "encounter"}}
    taken = any(one["name"].casefold() == power.name.casefold() for one in monster.fields.get("actions", ()))
    monster.add_action({"name": power.name + " (legendary)" * taken, **action})


def _is_a_guess(routine: list[str], text: str, attacks: dict[str, bool]) -> bool:
    """As where it makes "two attacks", and has several to choose from."""
    return len(attacks) > 1 and not all(stems(name) & stems(text) for name in routine)


def _add_multiattack(
    monster: Found, power: Power, attacks: dict[str, bool], aimed_at_one: set[str], heads: int | None
) -> None:
    names, text = [action["name"] for action in monster.fields.get("actions", ())], power.source.text[:2_000]
    given, listed = power.source.figures.get("routines", []), []
    for routine in given:
        parts = [name for part in routine if (name := part if part in names else name_at(part.lower(), names))]
        # A dragon's Frightful Presence aims at everyone, so it is an action of its own.
        aimed = [name for name in parts if name in attacks]
        listed.append(aimed if len(aimed) > 1 else parts)
    routines = listed or read_multiattack(text, attacks, heads)
    also = _ALSO_USES.search(text)
    if also and len(routines) == 1 and also[1] in aimed_at_one and not listed:
        routines, text, also = [[*routines[0], also[1]]], text.replace(also[0], ""), None
    first = next((routine for routine in routines if len(routine) > 1), None)
    if first is None:
        monster.notes.append("Its Multiattack is no fixed run of attacks, and is kept as text.")
    elif listed != given or len(routines) > 1 or _MAY_ALLOW_MORE.search(text) or _is_a_guess(first, text, attacks):
        monster.notes.append(f"Its Multiattack was taken as {', '.join(first)}. Its text may allow more.")
    monster.add_multiattacks(routines)
    if first and (also or has_figure(text)):
        monster.fields["actions"][-1]["by_hand"] = power.source.text[:2_000]
