"""An old-school monster's facts as an entry of the library: what is played, and what is kept for the GM to read."""

import re

from msgspec.structs import replace

from projections.imports.library.blocks import Block
from projections.imports.library.findings import Found, has_figure
from projections.imports.library.old_school.attacks import Attack
from projections.imports.library.old_school.facts import add_facts
from projections.imports.library.old_school.routines import read_attacks, rounds
from projections.imports.library.old_school.specials import Specials, warn
from projections.imports.library.old_school.unlabelled import with_labels
from projections.kernel.deciding.library import Fields

_BEFORE_PLAY = {"Number appearing", "Treasure type", "Treasure"}
_LEAST_WHOLE_BONUS, _BEST_MAGIC = 2, 5
_SIZES = {word: size for size in ("small", "medium", "large") for word in (size, size[0])} | {"man-sized": "medium"}


def read_monster(block: Block) -> Found:
    block = replace(block, fields=with_labels(block.name, block.fields))
    monster, specials = Found("monster", block.name, notes=block.notes), Specials(block)
    values = add_facts(monster, block)
    if size := _SIZES.get(re.split(r"[(\d]", values.get("Size", ""))[0].strip(" ,").lower()):
        monster.fields["size"] = size
    routines = read_attacks(values.get("attacks", ""), values.get("damage", ""))
    routines += [[replace(one, is_missile=True) for one in its] for its in read_attacks(values.get("missiles", ""), "")]
    routines += [one.figures["routine"] for one in block.paragraphs if "routine" in one.figures]
    names = [_add_routine(monster, routine, specials) for routine in routines]
    monster.add_multiattacks([one for made in map(rounds, routines, names) for one in made])
    specials.add_standing(monster)
    printed = "; ".join(filter(None, map(block.fields.get, ("attacks", "damage", "missiles"))))
    specials.add_warnings(monster, printed)
    if not all(attack.is_whole for routine in routines for attack in routine):
        monster.keep("Attacks", printed, unplayed=True)
    for heading, text in block.fields.items():
        if heading in _BEFORE_PLAY:
            monster.keep(heading, text, played=True)
            monster.out_of_play += [heading] * bool(re.search(r"\dd\d|\bd\d", text, re.IGNORECASE))
        elif heading[0].isupper():
            is_special = heading.startswith("Special") and text.lower().strip(". ") not in {"none", "nil", "-"}
            monster.keep(heading, text, unplayed=is_special)
    for paragraph in block.paragraphs:
        text = paragraph.text or paragraph.heading * has_figure(paragraph.heading)
        monster.keep(paragraph.heading, text, unplayed=paragraph.figures.get("is_unplayed", False))
    return monster


def _add_routine(monster: Found, routine: list[Attack], specials: Specials) -> list[list[str]]:
    names, follow_ups = list[list[str]](), list[str]()
    for attack in routine:
        told = specials.follow_up(attack, routine) if attack.damage else ""
        if attack.damage and (told or re.search(r"auto(?:matic)?[ -]hit", attack.rider)):
            attack.is_whole = False
            monster.add_action(
                {"name": attack.name or "Attack", "damage": attack.damage, "by_hand": told or attack.rider}
            )
            follow_ups.append(told)
            names.append([])
        else:
            names.append(_add(monster, attack, specials))
    for told in follow_ups:
        warn([one for one in monster.fields["actions"] if any(one["name"] in its for its in names)], told)
    return names


def _add(monster: Found, attack: Attack, specials: Specials) -> list[str]:
    """Gives the action's name, once for each time that it is made in a routine."""
    action: Fields = {"name": attack.name or "Attack"}
    if attack.is_breath:
        action |= specials.breath(attack)
        if attack.damage and "damage" in action:
            monster.notes.append(f"{attack.name} was taken as a save for half damage.")
    elif told := specials.blast(attack):
        action, attack.is_rolled = action | {"harmful": True, "by_hand": told}, False
    elif attack.is_rolled:
        own = monster.fields["attack_bonus"] + attack.to_hit
        is_magic = attack.plus < max(own, _LEAST_WHOLE_BONUS) or "+" in (attack.damage or "")
        own = own + attack.plus if is_magic and attack.plus <= _BEST_MAGIC else attack.plus
        action["attack"] = {"bonus": own if attack.bonus is None else attack.bonus}
        action["attack"] |= {"range": "ranged"} if attack.is_missile else {}
        action |= ({"damage": attack.damage} if attack.damage else {}) | specials.rider(attack)
    else:
        action |= specials.rider(attack)
    if not action.keys() & {"attack", "save", "harmful"}:
        attack.is_whole = False
        return []
    if "attack" in action and not action.keys() & {"damage", "save", "do", "by_hand"}:
        action["by_hand"] = f"Its damage is yours to deal: {attack.rider or 'see its Attacks'}."
    same = (one["name"] for one in monster.fields.get("actions", ()) if action in (one, _unnumbered(one)))
    name = next(same, None) or monster.add_action(action)
    return [name] * attack.count if attack.is_rolled else []


def _unnumbered(action: Fields) -> Fields:
    return action | {"name": action["name"].rstrip("0123456789 ")}
