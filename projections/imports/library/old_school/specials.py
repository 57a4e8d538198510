"""What an old-school monster does besides its damage, from the notes under it: played, or else warned of."""

import re

from projections.imports.library.blocks import Block
from projections.imports.library.counts import ANY_NUMBER_WORD, count_of
from projections.imports.library.findings import Found
from projections.imports.library.old_school.afflictions import RIDERS, read_affliction, read_drain, read_save, sparing
from projections.imports.library.old_school.attacks import MAY_BE_A_SAVE, Attack
from projections.imports.library.old_school.damage import stems
from projections.imports.library.old_school.defences import Defences, harms_in
from projections.imports.library.old_school.prose import LONGEST_NOTE, SENTENCE_ENDS, Prose, quoting
from projections.imports.library.old_school.regrowth import add_regeneration
from projections.kernel.deciding.library import Fields

_BY_CHANCE = re.compile(r"%|chance|natural \d|\bon a \d|\bno (?!dam|sav)")
_A_DAY = re.compile(r"\b(once|twice|thrice|\d)(?: ?(?:times|[x×]))?(?: per | a | ?/ ?)day")
_HUG = re.compile(r"\bhugs? (?:\w+ ){,2}for (?:an \w+ )?(\d\d?d\d\d?) (?:automatic|(?:hit )?points of) damage")
_EXHALES = r"(?<!hold its )(?<!hold their )\bbreath\b|\bbreathes? (?!air|water|under|as\b)|exhale"
_IN_A_TABLE = re.compile(r"Breath Weapon:? [A-Z][\w ]{,20}\([A-Z]\w+\)")
_BY_HIT_DICE = re.compile(r"\b1?(d\d+) (?:\w+ ){,3}damage (?:per|for)(?: each)? (?:hit die|hd)\b")
_AFTER_A_HIT = r"\b(?:after|if|when|once|on|should)\b[^,.]{,60}\b(?:hits?|success)"
_OF_THE_ROUND = (
    rf"{_AFTER_A_HIT}[^.]{{,120}}(?:rak(?:e|ing)|bonus with|additional attacks|maximum damage)|\bif (?:both|all \w+) "
    r"|(?:cannot|can['’]t) [^.]{,80}(?:same|single) (?:creature|opponent|target|round)|only (?:one sav|save once)"
)
_ON_A_HIT = re.compile(
    r"\b(?:(?<!to )(?<!if )hits?(?! (?:point|di))|bit(?:e|es|ten)|sting|stung|touch(?:es|ed)?|struck|attacked by)\b"
)
_AFFLICTS = ("paraly", "poison|venom", "petrif|to stone", "drain")


def _only_roll(breath: str) -> str | None:
    if by_hit_dice := _BY_HIT_DICE.search(breath):
        return f"(@level){by_hit_dice[1]}" if "half" in breath else None
    rolls = re.findall(r"\d+d\d+(?: ?[+-] ?\d+)?", breath)
    is_plain = len(rolls) == 1 and re.search(r"d\d+(?: ?[+-] ?\d+)?(?: \w+)? damage(?! per| each| for e).*half", breath)
    return rolls[0].replace(" ", "") if is_plain else None


class Specials:
    def __init__(self, block: Block) -> None:
        self._prose, self._block = Prose(block), block

    def rider(self, attack: Attack) -> Fields:
        """The fields of its action for what it does besides damage."""
        words = re.sub(r"level drain|drain life energy", "energy drain", attack.rider.lower())
        stem = next((one for one in ("energy drain", *RIDERS) if re.search(one, words)), "")
        if not stem or (stem == "charm" and attack.is_rolled):
            told = self._prose.about(re.escape(words)) if words else ""
            return {"by_hand": told or attack.rider} if re.search(r"\w{2}|\d", words) and "weapon" not in words else {}
        how = attack.name if "petrif" not in stem else "touch" if attack.is_rolled else "gaze"
        headed, key = self._prose.about(stem, how), stem.removeprefix("energy ")
        sure, told = (headed, headed) if headed else self._prose.mentions(key)
        spared = [one for one in self._prose.exemptions(key) if one not in told]
        said, more = (_in_figures(one) for one in (f"{words}; {sure}", f"{words}; {told}"))
        fields, is_whole = read_affliction(stem, said, more) if stem in RIDERS else read_drain(said, more)
        fields = {} if _BY_CHANCE.search(words) else fields
        if fields and (tests := sparing(". ".join([said, *spared]).lower(), fields)):
            fields["affects"] = " and ".join(tests)
        is_whole &= bool(fields and (headed or not (told or self._block.paragraphs))) and "+" not in words
        is_whole &= told.count(". ") <= ("elves" in told.lower()) and not spared
        told = told and quoting([told, *spared, f"Its line says: {attack.rider}" * ("+" in words)])
        return fields | ({} if is_whole else {"by_hand": told or f"Its line says no more than: {attack.rider}."})

    def breath(self, attack: Attack) -> Fields:
        if "petrif" in attack.rider:
            fields = self.rider(attack)
            return fields if "save" in fields else fields | {"harmful": True}
        headed, passages = self._prose.about("breath"), self._prose.own(_EXHALES)
        told = headed or quoting([found[0] if (found := _IN_A_TABLE.search(one)) else one for one in passages])
        text = _in_figures(f"{attack.rider}; {told}")
        # A family's note comes first, and its member's last.
        types = harms_in(headed.lower().rpartition("shapes of breath")[2]) or harms_in(attack.name.lower())
        types = types or harms_in(" ".join(passages).lower())
        damage = attack.damage or ("@hp" if re.search(r"(?<!half its )current hit points", text) else _only_roll(text))
        save = None if "negate" in text else read_save(text, text, "breath")
        fields = {"save": save} if save else {"harmful": True}
        if save and re.search(r"breath or die", text):
            fields["effect"] = {"condition": "poisoned", "fatal": True}
        elif save and damage:
            label = f" [{types[0]}]" if len(types) == 1 and "[" not in damage else ""
            fields = {"save": save | {"on_success": "half"}, "damage": damage + label}
        if len(limits := set(_A_DAY.findall(text))) == 1:
            most = limits.pop()
            fields["uses"] = {"max": {"once": 1, "twice": 2, "thrice": 3}.get(most) or int(most), "reset": "long_rest"}
        if not fields.keys() & {"damage", "effect"}:
            known = quoting([attack.damage or "", attack.rider, told]) or "Its block gives no dice."
            return fields | {"by_hand": f"What it deals is yours to judge. {known}"}
        return fields | ({"description" if headed else "by_hand": told} if told else {})

    def blast(self, attack: Attack) -> str:
        """The words which say that its dice come with a save, and so with no roll to hit."""
        passages = self._prose.own(re.escape(attack.damage or "")) if attack.rider == MAY_BE_A_SAVE else []
        return quoting([one for one in passages if re.search(r"\bsav(?:e|ing)", one)])

    def follow_up(self, attack: Attack, routine: list[Attack]) -> str:
        """The words which say that it comes, with no roll, only once another attack has hit."""
        others = [one for one in routine if one.name != attack.name and one.is_rolled]
        if any(not one.damage and re.search("grab|hold|stuck", one.rider) for one in others):
            return quoting([one for one in self._prose.own("automatic") if re.search(r"\b(?:next|following) ", one)])
        names = stems(" ".join(one.name for one in others))
        passages = self._prose.own(rf"{_AFTER_A_HIT}.{{,120}}constrict") if "constrict" in attack.name.lower() else []
        return quoting([one for one in passages if stems(one.partition(",")[0]) & names])

    def add_warnings(self, monster: Found, printed: str) -> None:
        """What its prose adds to a hit or to a round of attacks, of which its `printed` attacks say nothing."""
        actions = monster.fields.get("actions", ())
        attacks = [one for one in actions if "attack" in one]
        unprinted = [words for words in _AFFLICTS if attacks and not re.search(words, printed.lower())]
        for told in (one for words in unprinted for one in self._prose.own(words)):
            if (hits := _ON_A_HIT.findall(told.lower())) and re.search(r"(?i)\bsav(?:e|ing)|drain.*\blevels?\b", told):
                how = stems(told.replace("bitten", "bite").replace("stung", "sting"))
                named = [one for one in attacks if stems(one["name"]) & how]
                is_any = not all(one.startswith(("bit", "sting", "stung")) for one in hits)
                warn(named or [one for one in attacks if is_any or one["name"].startswith("Attack")], told)
        if rounds := [one for one in actions if "sequence" in one and "do" not in one]:
            warn(rounds, quoting(self._prose.own(_OF_THE_ROUND)))

    def _add_hug(self, monster: Found) -> None:
        listed, prose, _ = self._prose.parts(r"\bhugs?\b")
        told = [
            one.lower()
            for one in (self._prose.about("hug"), *listed, *prose * (not self._prose.is_a_line))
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
        unplayed = list[str]()
        headings = {one.heading.lower(): one.heading for one in self._block.paragraphs}
        for at, (heading, text) in enumerate(self._prose.notes):
            monster.fields |= {"creature_type": "undead"} if heading == "undead" else {}
            is_of_defences = re.search("immun|reduc|special|resist|defen[cs]e|regenerat", heading)
            if is_of_defences or heading == "description" or (self._prose.is_a_line and not at):
                may_be_anothers = self._prose.is_a_line and not is_of_defences
                sentences = SENTENCE_ENDS.split(text.rstrip("."))
                played = [defences.add(heading, one.lower(), may_be_anothers) for one in sentences]
                monster.unplayed |= {headings[heading]: None} if heading in headings and not all(played) else {}
                unplayed += [one for one, is_played in zip(sentences, played, strict=True) if not is_played]
            if bonus := re.fullmatch(r"\+(\d) bonus to all sav\w+(?: throws)?\.", text):
                monster.add_to("modifiers", {"name": heading[:50] or "saves", "to": "save", "add": int(bonus[1])})
        if any("hug" in text for _, text in self._prose.notes):
            self._add_hug(monster)
        defences.finish()
        others = r"(?i)\bsav(?:e|ing)|immune to this" + "|regenerat" * (len(defences.regrowth) == 1)
        if told := quoting([one for one in unplayed if not re.search(others, one)]):
            monster.notes.append(f"Not all of this is played as a defence: {told}.")
        if len(defences.regrowth) == 1:
            add_regeneration(monster, self._prose, *defences.regrowth.popitem())


def warn(actions: list[Fields], told: str) -> None:
    for action in actions:
        if told not in (known := action.get("by_hand", "")):
            action["by_hand"] = f"{known.rstrip('.')}. {told}".removeprefix(". ")[:LONGEST_NOTE]


def _in_figures(text: str) -> str:
    text = re.sub(r"(?<=\d)h\b", " hours", text)
    return re.sub(rf"\b(?:{ANY_NUMBER_WORD})\b", lambda one: str(count_of(one[0])), text.lower())
