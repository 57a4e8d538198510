"""An old-school monster's poison, paralysis, drain, breath, regeneration and immunities, from the notes under it."""

import re

from projections.imports.library.blocks import Block
from projections.imports.library.findings import Found
from projections.imports.library.old_school.attacks import COUNTS, Attack
from projections.imports.library.old_school.damage import leading_damage, stems
from projections.imports.library.old_school.defences import HARMS, Defences
from projections.imports.library.played_traits import WOUNDED, dealt_any_of, no_larger_than, regeneration
from projections.kernel.deciding.library import Fields

_LONGEST_NOTE, _MOST_NOTES = 2_000, 50
_SAVES = {"poi": "death", "dea": "death", "wan": "wands", "bre": "breath", "spe": "spells", "mag": "spells"}
_SAVES |= dict.fromkeys(("par", "pet", "sto", "tur"), "paralysis")
"""By the first letters of what it is against."""
_SAVE = re.compile(r"sav(?:e|ing throw)s? (?:(?:versus|vs\.?|against) |\((?=poi|par))(?:dragon )?(?!it|th)([a-z]{3})")
_SAVE_BONUS = re.compile(
    r"(?<!\d)([+-]\d) (?:bonus |penalty )?(?:(?:on|to) (?:the )?)?sav(?:e|ing throw)\b"
    r"|\bsav(?:e|ing throw)s?(?: (?:versus|vs\.?|against)(?: \w+){1,2}?)?,? \(?(?:is made )?(?:(?:with|at) (?:an? )?"
    r"(?:(?:bonus|penalty) of )?)?([+-]\d)(?! ?(?:to|on) (?:hit|att))"
)
_SIGNED = re.compile(r"(?:(?<![\w)])[+-]\d\b|(?:bonus|penalty) of \d)(?![\w ]{,14}(?:to|on)[ -](?:all )?(?:hit|att))")
_BY_CHANCE = re.compile(r"%|chance|natural \d|\bon a \d|\bno (?!dam|sav)")
_LENGTH = r"(\d{1,2}d\d{1,2}(?:\+\d)?|\d{1,2}(?:-\d\d?)?) (?:melee )?(round|minute|turn|hour|day)"
_LASTS = re.compile(rf"(?:\bfor|\blast(?:s|ing)|paraly\w+) \(?{_LENGTH}")
_UNITS = {"turn": ("minutes", 10), "day": ("hours", 24)}
_RIDERS = {
    "paraly": ("paralysed", "paralysis"),
    "poison|venom": ("poisoned", "death"),
    "petrif|to stone": ("petrified", "paralysis"),
    "unconscious": ("unconscious", "paralysis"),
    "blind": ("blinded", None),
    "charm": ("charmed", "spells"),
}
"""By the stems of its words: the condition, and the save where the notes name none."""
_DEADLY = re.compile(
    rf"(?:(?:causes |^|; )death\b|or (?:die|be killed)\b|(?<!acting )\blethal)"
    rf"(?! (?:in|within|after) (?!{_LENGTH}))(?: (?:in|within|after) {_LENGTH})?(?! \d| ray| magic)"
)
_SURVIVED = re.compile(r"(?:non|not|rarely|seldom|never|less).?lethal|only if")
_A_DAY = re.compile(r"\b(once|twice|thrice|\d)(?: ?(?:times|[x×]))?(?: per | a | ?/ ?)day")
_CLAUSE_ENDS = re.compile(r"[,;] (?![^()]*\)|[+-]\d sav)")
_SENTENCE_ENDS = re.compile(r"(?<!vs)(?<!\bft)\. ")
_PASSAGE_ENDS = re.compile(rf"{_SENTENCE_ENDS.pattern}(?!(?:A|Th[ie]s?e?) (?:\w+ )?(?:sav(?:e|ing)|victim)|Victims)")
_SCARS = re.compile(r"(?:not|never|n['’]t) (?:be )?regenerat|regenerat.*\bexcept (?!by|with)")
_HUG = re.compile(r"\bhugs? (?:\w+ ){,2}for (?:an \w+ )?(\d\d?d\d\d?) (?:automatic|(?:hit )?points of) damage")


def _harms(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for word, name in HARMS.items() if re.search(rf"\b{word}", text)))


def _lasting(printed: str, unit: str) -> Fields:
    if not (count := leading_damage(printed)[0]):
        return {}
    field, times = _UNITS.get(unit, (f"{unit}s", 1))
    return {field: int(count) * times if count.isdecimal() else count if times == 1 else f"{times} * ({count})"}


def _only_roll(breath: str) -> str | None:
    rolls = re.findall(r"\d+d\d+(?: ?[+-] ?\d+)?", breath)
    is_plain = len(rolls) == 1 and re.search(r"d\d+(?: ?[+-] ?\d+)?(?: \w+)? damage(?! per| each| for e).*half", breath)
    return rolls[0].replace(" ", "") if is_plain else None


class Specials:
    def __init__(self, block: Block) -> None:
        paragraphs = block.paragraphs[:_MOST_NOTES]
        notes = [(one.heading, one.text) for one in paragraphs if "is_shared" not in one.figures]
        self._shared = [
            ("", " ".join(one.text[:_LONGEST_NOTE].split())) for one in paragraphs if "is_shared" in one.figures
        ]
        notes += [(heading, text) for heading, text in block.fields.items() if heading.startswith("Special")]
        self._notes = [(heading.lower(), " ".join(text[:_LONGEST_NOTE].split())) for heading, text in notes]
        self._is_a_line = bool(re.search(r"[;,] (?:AC|HD)\b", block.source[:300]))
        self._block = block

    def _about(self, stem: str, attack: str = "") -> str:
        """The notes under headings with that stem. Of several, those that also name the attack."""
        found = [one for one in self._notes if re.search(stem, one[0]) and "immun" not in one[0]]
        closer = [(heading, text) for heading, text in found if attack and attack.lower() in heading]
        return " ".join(text for _, text in closer or found)[:_LONGEST_NOTE]

    def _parts(self, words: str) -> tuple[list[str], list[str], list[str]]:
        """The items of its list of powers that have them, and the passages of its own prose and of its table's."""
        listed, prose, shared = list[str](), list[str](), list[str]()
        for heading, text in [*self._notes, *self._shared]:
            is_list = heading.startswith("special")
            ends = _CLAUSE_ENDS if is_list else _PASSAGE_ENDS
            for part in ends.split(text) if re.search(words, text.lower()) else ():
                if re.search(words, part.lower()) and not re.search("immun|resistan|^resists|unaffected", part.lower()):
                    (listed if is_list else prose if heading else shared).append(part.rstrip("."))
        return listed, prose, shared

    def _mentions(self, stem: str) -> tuple[str, str]:
        """Where no note is headed so: what is surely about it, and all that may be."""
        listed, *passages = self._parts(stem)
        own, shared = ([one for one in some if re.search(r"(?i)\bsav(?:e|ing)|\blevels?\b", one)] for some in passages)
        prose = own or shared
        is_sure = len(prose) == 1 and not self._is_a_line  # The prose after a stat line is as often the next monster's.
        is_sure &= bool(own or stems(" ".join(shared)) & stems(self._block.name))
        return "; ".join(listed + prose * is_sure), "; ".join(listed + prose)[:_LONGEST_NOTE]

    def rider(self, attack: Attack) -> Fields:
        """The fields of its action for what it does besides damage."""
        words = re.sub(r"level drain|drain life energy", "energy drain", attack.rider.lower())
        stem = next((one for one in ("energy drain", *_RIDERS) if re.search(one, words)), "")
        if not stem or (stem == "charm" and attack.is_rolled):
            told = self._about(re.escape(words)) if words else ""
            return {"by_hand": told or attack.rider} if re.search(r"\w{2}|\d", words) and "weapon" not in words else {}
        headed = self._about(stem, attack.name if "petrif" not in stem else "touch" if attack.is_rolled else "gaze")
        sure, told = (headed, headed) if headed else self._mentions(stem.removeprefix("energy "))
        said, more = (_in_figures(one) for one in (f"{words}; {sure}", f"{words}; {told}"))
        fields, is_whole = _affliction(stem, said, more) if stem in _RIDERS else _drain(said, more)
        fields = {} if _BY_CHANCE.search(words) else fields
        is_whole &= bool(fields and (headed or not (told or self._block.paragraphs))) and "+" not in words
        is_whole &= told.count(". ") <= ("elves" in told.lower())
        return fields | ({} if is_whole else {"by_hand": told or f"Its line says no more than: {attack.rider}."})

    def breath(self, attack: Attack) -> Fields:
        if "petrif" in attack.rider:
            return self.rider(attack)
        told = self._about("breath")
        text, fields = _in_figures(f"{attack.rider}; {told}"), Fields()
        # A family's note comes first, and its member's last.
        types = _harms(told.lower().rpartition("shapes of breath")[2]) or _harms(attack.name.lower())
        types = types or _harms(" ".join(self._parts("breath")[1] * (not self._is_a_line)).lower())
        damage = attack.damage or ("@hp" if re.search(r"(?<!half its )current hit points", text) else _only_roll(text))
        if not (save := _save(text, text, "breath")) or "negate" in text:
            return {}
        if re.search(r"breath or die", text):
            fields = {"save": save, "effect": {"condition": "poisoned", "fatal": True}}
        elif damage:
            label = f" [{types[0]}]" if len(types) == 1 and "[" not in damage else ""
            fields = {"save": save | {"on_success": "half"}, "damage": damage + label}
        if len(limits := set(_A_DAY.findall(text))) == 1:
            most = limits.pop()
            fields["uses"] = {"max": {"once": 1, "twice": 2, "thrice": 3}.get(most) or int(most), "reset": "long_rest"}
        return fields | ({"description": told} if told else {})

    def _add_hug(self, monster: Found) -> None:
        listed, prose, _ = self._parts(r"\bhugs?\b")
        told = [
            one.lower()
            for one in (self._about("hug"), *listed, *prose * (not self._is_a_line))
            if "both" in one.lower()
        ]
        found = {dice: one for one in told for dice in _HUG.findall(one)}
        found = found or {
            dice: told[0] for dice in re.findall(r"(\d+d\d+) hug", self._block.fields.get("damage", "")) if told
        }
        if len(found) != 1:
            return
        ((dice, text),) = found.items()
        for action in monster.fields.get("actions", ()):
            claws = [name.lower() for name in action.get("sequence", ()) if name in {"Claw", "Claws"}]
            if len(claws) == 2:
                action["do"] = [{"if": f"@hits.{claws[0]} >= 2", "then": [{"damage": dice, "who": "target"}]}]
                text = "When both claws hit one target in a round. Multiattack includes it."
        monster.add_action({"name": "Hug", "description": text, "damage": dice})

    def add_standing(self, monster: Found) -> None:
        """Its type, defences and regeneration."""
        defences = Defences(monster, re.sub(r" ?\([^()]*\)", "", self._block.name.lower()))
        # Basic Fantasy marks the weapons that it takes.
        if mark := re.match(r"[-\d \[\]]+\(([sm])\)", self._block.fields.get("ac", "")):
            defences.passes += ["silvered"] * (mark[1] == "s") + ["magical"]
        headings = {one.heading.lower(): one.heading for one in self._block.paragraphs}
        for at, (heading, text) in enumerate(self._notes):
            monster.fields |= {"creature_type": "undead"} if heading == "undead" else {}
            is_of_defences = re.search("immun|reduc|special|resist|defen[cs]e|regenerat", heading)
            if is_of_defences or heading == "description" or (self._is_a_line and not at):
                sentences = _SENTENCE_ENDS.split(text.lower().rstrip("."))
                played = [defences.add(heading, one, self._is_a_line and not is_of_defences) for one in sentences]
                monster.unplayed |= {headings[heading]: None} if heading in headings and not all(played) else {}
            if bonus := re.fullmatch(r"\+(\d) bonus to all sav\w+(?: throws)?\.", text):
                monster.add_to("modifiers", {"name": heading[:50] or "saves", "to": "save", "add": int(bonus[1])})
        if any("hug" in text for _, text in self._notes):
            self._add_hug(monster)
        defences.finish()
        if len(defences.regrowth) == 1:
            ((amount, text),) = defences.regrowth.items()
            headed = self._about("fire and acid").replace("these", "fire, acid")
            limits = ". ".join([headed, text, self._about("regenerat"), *self._parts("regen")[1]]).lower()
            _add_regeneration(monster, amount, f"{text}. {self._about('regenerat').lower()}", limits)


def _in_figures(text: str) -> str:
    return re.sub(rf"\b(?:{'|'.join(COUNTS)})\b", lambda one: str(COUNTS.index(one[0]) + 1), text.lower())


def _drain(text: str, told: str) -> tuple[Fields, bool]:
    levels = set(re.findall(r"(?<![\w-])([12]) (?:experience |energy |life energy )?levels?", text))
    if len(levels) != 1 or re.search(r"(?<!no )\bsav(?:e|ing throw)\b|levels? (?:for|on a \w*) ?\d|%|temporar", told):
        return {}, False
    step = {"command": "ose.drain_levels", "who": "target", "levels": int(levels.pop())}
    return {"do": [step | ({"xp": "halfway"} if "halfway" in text else {})]}, True


def _of_saves(text: str) -> str:
    """Its first sentence, and those that tell of a save."""
    return ". ".join(one for at, one in enumerate(_SENTENCE_ENDS.split(text)) if not at or "sav" in one)


def _save(text: str, told: str, usual: str | None) -> Fields | None:
    """None unless what it is against is plain, and every bonus that may be its own is understood."""
    named = {_SAVES.get(one) for one in _SAVE.findall(text)[:1] or _SAVE.findall(told)} or {usual}
    bonuses = {int(before or after) for before, after in _SAVE_BONUS.findall(text)}
    is_plain = len(set(_SIGNED.findall(_of_saves(told)))) == len(bonuses) <= 1 == len(named)
    if not is_plain or None in named or re.search("no sav|automatic", _of_saves(text)):
        return None
    return {"against": named.pop()} | ({"modifier": bonuses.pop()} if bonuses else {})


def _affliction(stem: str, text: str, told: str) -> tuple[Fields, bool]:
    """Also whether the text says all that it does. `told` is all that may be about it."""
    condition, usual = _RIDERS[stem]
    is_poison = "poison" in text.partition(";")[0] or condition == "poisoned"
    if not (save := _save(text, told, "death" if is_poison else usual)):
        return {}, False
    if condition == "poisoned" and re.search(r"(?:or (?:be )?|caus\w+ )paraly", text):
        condition = "paralysed"
    effect: Fields = {"condition": condition}
    is_whole = condition in {"petrified", "blinded"}
    if condition == "poisoned" and (deaths := _DEADLY.findall(text)) and not _SURVIVED.search(text):
        effect, is_whole = effect | {"fatal": True} | _lasting(*max(deaths)[2:]), True
    elif len(lengths := set(_LASTS.findall(_of_saves(text)))) == 1:
        effect, is_whole = effect | _lasting(*lengths.pop()), not is_poison
    elif condition != "poisoned" and re.search(_LENGTH, told):  # It ends, but it is not known when.
        return {"save": save}, False
    spared = ['not @target.kin.elf and @target.class != "elf"'] * bool(re.search(r"elves[^.]* unaffected", text))
    spared += [no_larger_than("large")] * ("larger than ogres" in text)
    spared += ["not @target.condition_immunities.poisoned"] * is_poison
    return {"save": save, "effect": effect} | ({"affects": " and ".join(spared)} if spared else {}), is_whole


def _add_regeneration(monster: Found, amount: int, text: str, limits: str) -> None:
    action = regeneration(amount, when="round_started" if "start of each round" in text else "turn_started")
    if delay := re.search(r"\b(\d) rounds after|\bafter (\d) rounds", text.replace("three", "3")):
        action["if"] = f"{WOUNDED} and not @conditions.freshly_wounded"
        wait = [{"condition": "freshly wounded", "rounds": int(delay[1] or delay[2])}]
        test = "@hp > 0 and @event.hp_lost and @hp + @event.hp_lost >= @hp.max"
        monster.add_action({"name": "Regeneration delayed", "when": "damage_taken", "if": test, "do": wait})
    if harms := _harms(" ".join(filter(_SCARS.search, re.split(r"[.;]| while | but ", limits)))):
        scar = [{"drain": f"min(@event.hp_lost, {' + '.join(f'@dealt_as.{one}' for one in harms)})", "of": "healing"}]
        test = f"@hp > 0 and ({dealt_any_of(harms)})"
        monster.add_action({"name": "Regeneration stopped", "when": "damage_taken", "if": test, "do": scar})
    monster.add_action(action)
