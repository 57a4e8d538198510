"""The fifth edition's traits and reactions that the ledger plays, each known by what its text says."""

import re
from collections.abc import Callable

from projections.imports.library.fifth_edition.actions import as_limit, by_hand
from projections.imports.library.fifth_edition.powers import (
    ANY_TYPE,
    DAMAGE,
    DAMAGE_TYPES,
    Limit,
    Power,
    pattern,
    typed,
)
from projections.imports.library.fifth_edition.spellcasting import CASTS_SPELLS, add_spells
from projections.imports.library.findings import Found, has_figure
from projections.imports.library.played_traits import WOUNDED, dealt_any_of, regeneration
from projections.kernel.deciding.library import Fields

_SEARED = "seared"
_AS_MUCH = pattern(r" (?:a number of )?hit points equal to the \w+ damage(?: dealt)?\.?")
_SPELL_IMMUNITY = pattern(
    r"The [\w -]+ can['’]t be affected (?:or detected )?by spells of (\d)\w\w level or lower"
    r"(?: unless it wishes to be)?\. "
    r"It has advantage on saving throws against all other spells and magical effects\.?"
)
_STOPS_REGENERATION = pattern(
    r"If [\w -]+? (?:takes|has taken) ([^.;]+?), (?:this trait|its regeneration) does(?:n['’]?t| not) "
    r"function (?:at the start of|on) [\w '’-]+? next turn"
    r"|(?:and hasn['’]?t taken|This trait doesn['’]?t function if [\w -]+? took) ([\w ,]+?) since [\w ]+ turn"
)
_DIES_LATE = pattern(
    r"[^.]*(?:dies|is destroyed) (?:only )?if (?:it|s?he) starts \w+ turn (?:with|at) 0 (?:hit points|hp)"
    r"(?: and does(?:n['’]?t| not) regenerate)?"
)
_OF_REGENERATION = pattern(
    rf"if (?:it|s?he) has at least 1 (?:hit\.? point|hp)"
    rf"(?: and isn['’]t in sunlight or [\w ]*running water)?|{_DIES_LATE.pattern}"
)


def _types_in(text: str) -> list[str]:
    return [one for one in DAMAGE_TYPES if one in text.lower()]


def _regeneration(monster: Found, power: Power, found: re.Match[str]) -> None:
    """It is played only if all that stops it is known, or is rare enough for a note."""
    text, action = found.string, regeneration(int(found[1]))
    stop = _STOPS_REGENERATION.search(text)
    cause = (stop[1] or stop[2]) if stop else ""
    rest = _OF_REGENERATION.sub("", _STOPS_REGENERATION.sub("", text[found.end() :])).strip()
    is_armed = re.search(rf"(?:{ANY_TYPE}) damage from", cause)
    if is_armed or rest.partition(".")[0] or re.search("function|regains", rest):
        _left_to_the_gm(monster, power, found)
        return
    if types := _types_in(cause):
        skip = {"if": f"@conditions.{_SEARED}", "then": [{"remove_condition": _SEARED}], "else": action["do"]}
        action |= {"if": f"{WOUNDED} or @conditions.{_SEARED}", "do": [skip]}
        test = f'@event.amount and @status != "dead" and ({dealt_any_of(types)})'
        sear = {"when": "damage_taken", "if": test, "do": [{"condition": _SEARED, "rounds": 2}]}
        monster.add_action({"name": "Regeneration stopped", **sear})
    if _DIES_LATE.search(text):
        fall: list[Fields] = [{"survive": 0}, {"condition": "unconscious", "ends_on": ["healed"]}]
        doom = {"condition": "doomed", "fatal": True, "until": "bearer_turn_start", "ends_on": ["healed"]}
        fall += [{"if": f"{dealt_any_of(types)} or @conditions.{_SEARED}", "then": [doom]}] if types else []
        monster.add_action({"name": "Down but not dead", "when": "dropped", "do": fall})
    is_more = rest.strip(". ") or "sunlight" in text or re.sub(rf"(?i){ANY_TYPE}|damage|\bor\b|\W", "", cause)
    power.by_hand = [text] * bool(is_more)
    monster.add_action(action)


def _undead_fortitude(monster: Found, power: Power, found: re.Match[str]) -> None:
    tests = [dealt_any_of(_types_in(found.string)), "@event.critical_hit" * ("critical hit" in found.string.lower())]
    save = {"save": {"against": "con", "dc": f"{found[1]} + @event.amount"}, "success": [{"survive": 1}]}
    test = {"if": f"not ({' or '.join(filter(None, tests))})"} if any(tests) else {}
    monster.add_action({"name": power.name, "when": "dropped", **test, "do": [save]})


def _relentless(monster: Found, power: Power, found: re.Match[str]) -> None:
    action = {"name": power.name, "when": "dropped", "if": f"@event.amount <= {found[1]}", "do": [{"survive": 1}]}
    monster.add_action(action | as_limit(power.limit))


def _legendary_resistance(monster: Found, power: Power, _found: re.Match[str]) -> None:
    reaction = {"reaction": {"to": "failed", "succeed": True}, "if": '@event.kind == "save"'}
    monster.add_action({"name": power.name, **reaction, **as_limit(power.limit or Limit(times=3))})


def _parry(monster: Found, power: Power, found: re.Match[str]) -> None:
    reaction: Fields = {"reaction": {"to": "attacked", "add": int(found[1])}}
    reaction |= {"if": '@range == "melee"'} if "melee attack" in found.string else {}
    power.by_hand = re.findall(r"On a miss, .*", found.string)
    monster.add_action({"name": power.name, **reaction, "uses": {"max": 1, "reset": "turn"}, **by_hand(power)})


def _extra_on_a_hit(monster: Found, power: Power, found: re.Match[str]) -> None:
    """The GM is offered it after each hit, and judges the run-up or the ally that it needs."""
    text, action = found.string, Fields()
    extra = re.search(rf"an extra {DAMAGE}", text, re.IGNORECASE)
    action["reaction"] = {"to": "hit"} | ({"extra_damage": typed(extra[1] or extra[2], extra[3])} if extra else {})
    if save := re.search(r"DC (\d\d?) Strength saving throw or be (?:pushed [\w .]{1,30} and )?knocked prone", text):
        action |= {"save": {"against": "str", "dc": int(save[1])}, "effect": {"condition": "prone"}}
    if "once per turn" in text.lower() or "/turn" in power.name.lower():
        action["uses"] = {"max": 1, "reset": "each_turn"}
    played = [one[0] for one in (extra, save) if one]
    if re.search("pushed|bonus action", text) or has_figure(re.sub("|".join(map(re.escape, played)), "", text)):
        power.by_hand = [text]
    monster.add_action({"name": power.name.partition(" (")[0], "description": text, **action, **by_hand(power)})


def _against_conditions(monster: Found, power: Power, found: re.Match[str]) -> None:
    _modifier("save", " or ".join(f"@against.{one}" for one in found.groups() if one))(monster, power, found)


def _modifier(to: str, test: str) -> Callable[[Found, Power, re.Match[str]], None]:
    def add(monster: Found, power: Power, _found: re.Match[str]) -> None:
        monster.add_to("modifiers", {"name": power.name, "to": to, "add": "advantage", "if": test})

    return add


def _limited_magic_immunity(monster: Found, power: Power, found: re.Match[str]) -> None:
    _modifier("save", "@magical")(monster, power, found)
    if level := _SPELL_IMMUNITY.fullmatch(found.string):
        monster.add_to("immunities", f"spells to level {level[1]}")
    else:
        _left_to_the_gm(monster, power, found)


def _absorption(monster: Found, power: Power, found: re.Match[str]) -> None:
    kind = found[1].lower()
    if kind not in DAMAGE_TYPES or not _AS_MUCH.fullmatch(found.string, found.end()):
        _left_to_the_gm(monster, power, found)
        return
    if kind not in monster.fields.get("immunities", ()):
        monster.add_to("immunities", kind)
    test = f'@event.damage_type == "{kind}" and {WOUNDED}'
    monster.add_action({"name": power.name, "when": "damage_adjusted", "if": test, "do": [{"heal": "@event.before"}]})


def _left_to_the_gm(_monster: Found, power: Power, found: re.Match[str]) -> None:
    """It changes a number without printing one, so nothing else would have a note name it."""
    power.by_hand = [found.string]


_PLAYED = (
    (
        pattern(
            r"^(?!If|Wh)[\w -]+ regains (\d{1,3}) (?:hit points|hp) at the start of (?:each of )?(?:its|his|her) turns?"
        ),
        _regeneration,
    ),
    (
        pattern(r"reduces the [\w -]+ to 0 hit points.{0,60}?DC (?:of )?(\d) ?(?:\+|plus) ?the damage"),
        _undead_fortitude,
    ),
    (pattern(r"^If [\w -]+ takes (\d{1,3}) damage or less that would reduce it to 0 hit points"), _relentless),
    (pattern(r"fails (?:a )?saving throw, (?:\w+ )?can choose to succeed instead\.?$"), _legendary_resistance),
    (
        pattern(
            r"(?<!creature )(?<!ally )adds (\d) to (?:its|his|her|their) AC against (?:one melee attack|that attack)"
        ),
        _parry,
    ),
    (
        pattern(r"^(?:The )?[\w -]+ has advantage on saving throws against spells and other magic(?:al)? effects\.?$"),
        _modifier("save", "@magical"),
    ),
    (pattern(r"has advantage on saving throws against all other spells and magical effects"), _limited_magic_immunity),
    (pattern(r"is subjected to (\w+) damage, it (?:takes no damage and )?(?:instead )?regains"), _absorption),
    (
        pattern(r"has advantage on (?:all )?Intelligence, Wisdom, and Charisma saving throws against magic"),
        _modifier("save", '@magical and (@subject == "int" or @subject == "wis" or @subject == "cha")'),
    ),
    (
        pattern(r"has advantage on melee attack rolls against any creature that doesn['’]t have all its hit points"),
        _modifier("attack", '@range == "melee" and @target.hp < @target.hp.max'),
    ),
    (
        re.compile(
            r"^(?:(?! within )[\w -])+ ha(?:s|ve) advantage on saving throws against being "
            r"(charmed|frightened)(?: or (frightened))?(?:\.$|, and magic)"
        ),
        _against_conditions,
    ),
    (
        pattern(
            r"^If the [\w -]+ (?:moves at least \d+ f[\w.]+ straight toward|surprises a creature).*?hits it"
            r".*?(?:an extra \d|DC \d\d? Strength saving throw or be knocked)"
            r"|^(?:Once per turn, )?the [\w -]+ (?:can deal|deals) an extra \d.*? within 5 f[\w.]+ of an ally"
        ),
        _extra_on_a_hit,
    ),
    (CASTS_SPELLS, add_spells),
    (pattern(r"^Regenerates \d|^(?:If|When) (?:it|the [\w -]+) (?:drops|is reduced) to 0 h"), _left_to_the_gm),
)


def add_trait(monster: Found, power: Power) -> bool:
    """Whether it is one of these."""
    text = power.opening()
    is_its_own = power.source.section not in {"Lair Actions", "Regional Effects", "Variants"}
    for words, add in _PLAYED if power.name and power.bonus is None and is_its_own else ():
        if found := words.search(text):
            power.by_hand = []
            add(monster, power, found)
            return True
    return False
