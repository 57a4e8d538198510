"""From a reading that has used every word to its commands: what the line leaves out is filled in, or asked for."""

import re
from typing import Any

from projections.deciding.lines.actions import ATTACKS, harms, needs_target, parts_of
from projections.deciding.lines.english import openers, singulars
from projections.deciding.lines.matching import squeezed
from projections.deciding.lines.readings import acting
from projections.deciding.lines.readings.reading import ACTOR_FIELDS, Fields, Reading
from projections.deciding.lines.readings.sense import check_sense
from projections.deciding.lines.terms import formula_fault
from projections.deciding.lines.tokens import as_typed
from projections.deciding.lines.unclear import Unclear, Unfit
from projections.games.core.belongings.coins import as_money, is_money, is_rolled, price_in_copper
from projections.kernel.deciding.commands import CharacterCommand, GroupCommand, InflictedCommand
from projections.kernel.state import PARTY
from projections.kernel.voice import spoken
from projections.notation import parse


def check_rights(reading: Reading) -> None:
    """Asked whatever else is wrong with the line, so that a player hears the same whatever is on a sheet."""
    if player := reading.typist.player:
        player.check_kind(reading.saying.type)
        who = reading.holder
        if who and who != PARTY and "by" not in reading.slots:
            reading.typist.check_plays(who)


def commands_of(reading: Reading) -> list[Fields]:
    """One, or one for each character where the command takes only one."""
    said, slots = reading.said, reading.slots
    fields = {"type": reading.saying.type, **said.given, **reading.fields}
    number = said.number or ""
    may_lack = "by", "action" * (said.manner in ATTACKS), "set" * ("." in number), "label" * reading.is_labelled
    for name in (*(name for name, slot in slots.items() if slot.required), number, said.needs):
        if name and name not in {*fields, *ACTOR_FIELDS, *may_lack}:
            raise _missing(reading, name)
    for fault in sorted(reading.faults, key=lambda one: (not isinstance(one, Unfit), one.ambiguous)):
        raise fault
    for name in said.given.keys() & {"condition"}:  # Each ruleset has its own spelling.
        fields[name] = next((one.value for one in reading.names(slots[name]).whole(fields[name])), fields[name])
    if "price" in fields and fields.get("quantity", 1) != 1:
        fields["price"] = _price_of_one(reading, fields["price"], fields["quantity"])
    if said.turn:
        _check_turn(reading)
        return [fields]
    whos = _actors(reading, fields)
    fields |= _doer(reading, whos)
    is_one = len(whos) == 1 and len(fields.get("targets", ())) < 2 and "quantity" not in fields
    is_plural = "quantity" in slots and (fields["type"] == "sell" or not reading.saying.formal) and _is_plural(reading)
    could_be_many = not slots.keys().isdisjoint({"quantity", "characters", "amount", "gold"})
    if is_one and (is_plural or (could_be_many and _says_many(reading, "all|both|some"))):
        raise Unfit("Say which, or how many.")
    check_sense(reading, fields, whos)
    is_paid_by_npc = "gold" in fields and "to" in slots and reading.typist.is_npc(whos[0])
    if is_paid_by_npc and reading.typist.on_sheet(whos[0], "gold") == 0:
        raise Unfit(f"{reading.typist.name(whos[0])} has no gold.")  # So what is looted from them is new.
    if fields.get("to") in whos:
        raise Unfit("Say who gives, and who gets.")
    is_unled = not (reading.doers or reading.line.places.keys() & {"from", "by", "source="})
    source = fields.get("source") if said.manner == "harm" and is_unled else None
    if source and parts_of(reading.typist, whos[0], source)[0]:
        raise Unfit("Say to whom.")  # In `brin longsword 9 dmg`, it is not Brin who is hurt.
    if reading.saying.type in {"take_damage", "heal"} and said.manner:
        fields = acting.with_its_action(reading, fields, whos) if "source" in fields else fields
        fields = acting.with_backstab(reading, fields)
        if "targets" in fields:
            return [fields]
    if "level" in fields and "by" in slots:
        raise Unfit("Say who casts which spell at that level.")
    if "threats" in slots and "source" in fields and acting.spell_called(reading, fields["source"]):
        fields["magical"] = True
    if reading.saying.type == "act":
        each = [acting.act_of(reading, fields, who) for who in whos]
        if any(one != each[0] for one in each):
            return [one | {"character": who} for one, who in zip(each, whos, strict=True)]
        fields = each[0]
    if fields.keys() >= {"spell", "level", "targets"} and "push" in slots and not reading.saying.formal:
        written = reading.typist.stored.spell(fields["spell"])
        fields = acting.pushed(reading, fields, written) if written else fields
    is_unaimed = "spell" in fields and "targets" in slots.keys() - fields.keys()
    is_unaimed = is_unaimed and not (reading.saying.formal or "ritual" in fields)
    spell = reading.typist.stored.spell(fields["spell"]) if is_unaimed else {}
    if (spell.get("spell") or {}).get("on_self"):
        fields["targets"] = whos
    elif needs_target(spell):
        only_paying = f"{as_typed(reading.typist.name(whos[0]))} cast spell {as_typed(fields['spell'])}"
        raise acting.at_whom(reading, whos[0], only_paying, is_hostile=harms(spell))
    if (len(whos) > 1 and "characters" in slots) or (whos and "character" not in slots):
        return [(fields if said.plus else _counted(reading, fields)) | {"characters": whos}]
    times: int = fields.pop("times", 1)
    if not 0 < times <= acting.MOST_TIMES:
        raise Unclear(f"It can be done from 1 to {acting.MOST_TIMES} times.")
    return [_counted(reading, one) for one in [fields | {"character": who} for who in whos] or [fields]] * times


def _counted(reading: Reading, fields: Fields) -> Fields:
    """With the line's number as the command takes it: "set torches to 4" is a change of 4 less what there are."""
    said = reading.said
    if said.number not in fields:
        return fields
    value = fields.pop(said.number)
    value = value if said.scale == 1 else said.scale * abs(value)
    if said.plus:
        field, *path = said.plus.lstrip("-").split(".")
        held = reading.typist.on_sheet(fields["character"], field)
        for key in path:
            held = (held or {}).get(key.format_map(fields))
        if held is None or reading.in_the_past:
            raise Unfit("There is no such number to go by here.")
        value += -held if said.plus.startswith("-") else held
    outer, _, inner = said.number.partition(".")
    return fields | {outer: {inner: value} if inner else value}


def _missing(reading: Reading, name: str) -> Unfit:
    line, slot = reading.line, reading.slots.get(name)
    source = reading.fields.get("source")
    if reading.said.manner == "harm" and len(reading.doers) == len(reading.actors) == 1:
        doer, victim = (as_typed(reading.typist.name(who)) for who in (*reading.doers, *reading.actors))
        attack = f"{doer} attacks {victim}" + (f" with {as_typed(source)}" if source else "")
        return Unfit("Say for how much.", [attack] * bool(source or "hit" in line.places))
    if slot is None or not (slot.is_name or slot.character):
        return Unfit(f"Say how many {name}." if name in {"feet", "points", "quarters"} else "Say how much, or which.")
    names = reading.typist.characters if slot.character else reading.names(slot)
    if name == "condition" and reading.said.yields and not reading.saying.formal:  # No word speaks of one.
        return Unfit("Say what happens.")
    what = "Say to whom." if slot.character else f"Name the {names.what}."
    # What is told as over, or with words that were passed over, may not be this command at all.
    is_over = any(len(line.terms[at].forms) > 1 for at in line.places.get("<past>", ()))
    is_doubtful = is_over or reading.guesses > 1 or not line.places.keys().isdisjoint({"be", "off", "gold"})
    offered = iter(()) if is_doubtful else names.offered()
    if name == "action" and reading.said.manner == "cast":  # To offer a sword would turn the line into an attack.
        offered = (one for one in offered if parts_of(reading.typist, reading.holder, one.value)[0].get("spell"))
    return Unfit(what, (line.extended(as_typed(one.text)) for one in offered))


def _price_of_one(reading: Reading, price: Any, quantity: Any) -> Any:
    """The price in "ten arrows for 1 gp" is of them all."""
    if reading.line.places.keys() & {"each", "apiece", "price", "price="} or not isinstance(quantity, int):
        return price
    if not is_money(str(price)) or is_rolled(price) or not re.fullmatch(r"[\w ,]+", str(price)) or quantity < 1:
        raise Unclear("Give a fixed price, and how many.")
    each, rest = divmod(price_in_copper(price, reading.typist.scene.rules.ruleset.prices), quantity)
    if rest:
        raise Unclear(f"That does not divide among {quantity}. Give the price of each.")
    return as_money(each)


def _check_turn(reading: Reading) -> None:
    encounter = reading.typist.scene.state.encounter
    whos = [encounter.turn] if encounter and encounter.turn else []
    if encounter and reading.said.turn == "next":
        order, roster = encounter.order, reading.typist.scene.state.characters
        place = order.index(encounter.turn) + 1 if encounter.turn in order else 0
        is_plain = not (encounter.surprise_round or encounter.acted_early or encounter.passed_over)
        whos = [who for who in (*order[place:], *order[:place]) if is_plain and roster[who].living][:1]
    is_up = reading.actors == whos and "up" in reading.line.places
    if is_up and any("prone" in (reading.typist.on_sheet(who, "conditions") or ()) for who in whos):
        name = as_typed(reading.typist.name(whos[0]))
        raise Unclear("That could mean more than one thing.", [f"{name} stands up", "next turn"], ambiguous=True)
    if reading.doers or (reading.actors != whos and (reading.actors or reading.said.turn == "next")):
        raise Unfit("That is not how the turns stand.")


def _is_plural(reading: Reading) -> bool:
    """As in "drops his arrows", where the item is an Arrow."""
    item = str(reading.fields.get("item", "")).partition(",")[0]
    endings = {squeezed(item), squeezed(item.rpartition(" ")[2])}
    return any(not endings.isdisjoint(singulars(term.text.casefold().rpartition(" ")[2])) for term in reading.terms)


def _says_many(reading: Reading, written: str) -> bool:
    """Whether one of those words stands alone, with no group after it: `/save all dex`, "drops both daggers"."""
    words = reading.line.places.keys()
    is_of_group = any(term.scope in {"group", "everyone", "party"} for term in reading.terms)
    return not (is_of_group or "right" in words or words.isdisjoint(openers(written)))


def _actors(reading: Reading, fields: Fields) -> list[str]:
    typist, said, command, whos = reading.typist, reading.said, reading.saying.command, reading.actors
    if reading.saying.type == "start_encounter" and "prepared" not in fields:
        has_heroes, has_foes = not all(map(typist.is_npc, whos)), any(map(typist.is_npc, whos))
        if not (reading.saying.formal and whos):
            added = () if has_foes or (typist.player and not whos) else typist.stored.just_added()
            whos = [*whos, *(who for who in added if typist.scene.state.characters[who].living)]
            whos = [*typist.possible_actors, *whos] if whos and not has_heroes else whos
    if reading.saying.type == "roll":
        if wrong := formula_fault(str(fields["expression"])):
            raise Unclear(wrong)
        formula = parse(str(fields["expression"]))
        if not (formula.has_dice or formula.paths) and str(fields["expression"]).isdecimal():
            raise Unfit("That is a number, and no roll. Say what it is for.")
        is_needed = len(typist.own) == 1 or any(not path.startswith("party") for path in formula.paths)
    else:
        is_for_own = typist.player and not reading.slots.keys().isdisjoint(ACTOR_FIELDS) and "order" not in fields
        is_asked = said.unnamed == "ask" and "characters" in reading.slots and "order" not in reading.slots
        is_of_someone = reading.saying.type == "act" or issubclass(command, CharacterCommand | GroupCommand)
        is_needed = bool(is_for_own) or is_asked or is_of_someone
    if not whos and is_needed and issubclass(command, GroupCommand) and said.unnamed == "turn":
        whos = [one.value for one in typist.characters.party()] * _says_many(reading, "all|each")
    if not whos and is_needed:
        usual = typist.usual_actor(by_turn=said.unnamed != "ask" and not reading.in_the_past)
        if usual is None:
            fault = reading.who_acts(typist.likely_holders())
            raise Unfit(fault.detail, fault.lines) if said.unnamed == "ask" and not typist.player else fault
        whos = [usual]
    is_of_heroes = any(one.of_heroes for one in command.sayings) and "character=" not in reading.line.places
    if is_of_heroes and any(map(typist.is_npc, whos)):
        raise Unfit("Name the player character who does this, or nobody.", [spoken(fields["type"].rpartition(".")[2])])
    if PARTY in whos and not command.takes_party:
        raise Unfit("The party holds only gold, items and counters. Name a character here.")
    if whos and reading.slots.keys().isdisjoint(ACTOR_FIELDS):
        raise Unfit("This is done by nobody in particular.")
    return whos


def _doer(reading: Reading, whos: list[str]) -> Fields:
    typist, slots, doers = reading.typist, reading.slots, reading.doers
    if reading.said.by_anyone and "by" not in slots:
        return {}
    if len(doers) > 1 or (doers and "by" not in slots):
        raise Unfit("The line says twice who does this.")
    is_for_others = typist.player is not None and not set(whos) <= typist.player.owned
    is_wanted = "by" in slots and slots["by"].required
    if not doers and (is_wanted or (is_for_others and issubclass(reading.saying.command, InflictedCommand))):
        by, source = typist.usual_actor(), reading.fields.get("source")
        lines = [reading.line.extended(f"by {as_typed(typist.name(who))}") for who in typist.possible_actors]
        is_ordered = reading.saying.type == "heal" and (0 in reading.cues or "+" in reading.line.places)
        has_cause = source and not any(parts_of(typist, who, source)[0] for who in typist.own)
        if not is_wanted and (has_cause or not (is_ordered or all(map(typist.is_npc, whos)))):
            other = typist.name(next(who for who in whos if who not in typist.own))
            is_offered = not has_cause and set(whos).isdisjoint(typist.own)
            raise Unclear(f"{other} is not yours to play, unless this is your character's doing.", lines * is_offered)
        if not by:
            raise Unclear("Say whose doing this is.", lines, ambiguous=True)
        doers = [by]
    return {"by": doers[0]} if doers else {}
