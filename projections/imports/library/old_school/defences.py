"""What an old-school monster is proof against, and regains. Only what is said outright of it is played."""

import re
from collections.abc import Iterator

from projections.games.language.definitions.defence import Defence
from projections.imports.library.findings import Found
from projections.imports.library.old_school.damage import TYPES, stems

HARMS = TYPES | {one: one for one in ("poison", "steam", "gas")}
"""By the stem of its word."""
_PASSES = {"silver": "silvered", "magic": "magical", "spell": "magical"} | HARMS
_MINDS = {"sleep": "asleep", "charm": "charmed", "hold": "held"}
_CONDITIONS = _MINDS | {"poison": "poisoned", "paraly": "paralysed"}
_HURT = "(?:harmed|hit|damaged|struck|hurt|injured|wounded)"
_OF_DEFENCES = re.compile(
    rf"immun|imperv|unharm|unaff|(?:only (?:be )?|not be ){_HURT}|{_HURT} only|damage from|regenerat|ons? to hit"
)
_WORTH_READING = re.compile(f"{_OF_DEFENCES.pattern}|undead|needed|required|regain|heal|reduced|damages? (?:it|them)")
_SCALED = re.compile(
    r"(?:weapons?|attacks?|fire|cold)\b[^.;]{,30}\b(?:do|does|deals?|inflicts?|causes?) (?:only )?(?:half|double) dam"
)
"""A defence in words that are never played."""
_PLUS = re.compile(
    r"(?:\ban? )?(?:magic(?:al)? )?(?:weapons? (?:of|with) (?:at least )?(?:an? )?)?\+ ?([1-9])"
    r"(?: (?:or (?:better|greater|higher|more)|magic(?:al)?|weapons?|enchantment)\b)+|\+([1-9])(?= or silver)"
)
_ARM = r"(?:silver(?:ed)?|magic(?:al|\+*))(?: weapons?)?"
_ONLY = re.compile(
    rf"(?:(?:only (?:be )?{_HURT}|{_HURT} only) (?:by|with)|unharmed by all attacks,? (?:except|but)) ([^.;]*)"
    rf"|(?:^|(?<=[;,] )|{_HURT} by )({_ARM}(?:(?: or |/){_ARM})?)(?<=[ns])"
    r" (?:only|(?:is |are )?(?:required |needed )?to.hit)(?= ?(?:$|[,;.]|and\b|(?:it|them)\b))"
)
_OPENINGS = {
    "immunities": r"(?:unharmed by|unaffected by|(?:immune|immunity|impervious) to|no damage from)",
    "resistances": r"(?:(?<!a )half damage from|resistan(?:t|ce) to(?=[^.;,(]*\(50%\)))",
    "vulnerabilities": r"double damage from",
}
_REWORDINGS = (
    (
        r"^(?:either )?(.{,60}weapons?) (?:is|are) (?:required|needed) to (?:hit|harm|damage) (.*)",
        r"\2 are only hit by \1",
    ),
    (rf"^(?:only )?({_ARM}(?: or {_ARM})?) (?:damage|harm|hurt)s? (?:it|them)\b", r"only harmed by \1"),
    (
        r"immune to piercing, blunt, \w+ \w+ damage[^,]{,33}, unless the weapon \w+ that damage (?:is|has.{,17} of)",
        "only hit by",
    ),
    (rf"^({'|'.join(HARMS)}) immune$", r"immune to \1"),
    (r"\bimmune: ", "immune to "),
    (rf"cannot be {_HURT} by normal weapons; only ({_ARM} or {_ARM}) .*", r"are only hit by \1"),
    (rf"cannot be {_HURT} (?:by|with) (?=(?:non-?magical|normal) weapons(?!.*(?:silver|iron\b|;)))", "are immune to "),
    (
        r"(?:both )?(?:mundane|normal) (?:and|or) magical |(?:forms|types|kinds|the effects) of |(?<=to )damage from ",
        "",
    ),
)
_HALVED = {"all damage (?:is )?reduced by half": "all", "half damage from silver": "all if silvered unless magical"}
_HARMLESS_ASIDE = re.compile(r" ?\((?![^()]*(?:%|\b(?:only|in|at|if|when|while|during|unless)\b))[^()]*\)?")
_JOINT = re.compile(r"((?: ?,)? (?:and|or|nor|&) |/| ?, ?)")
_ANOTHER_CLAUSE = re.compile(
    r"\d|\b(?:resist|immun|vuln|regen|heal|half|double|only|(?:by|from|to|is|but)\b)|( \S+){3}"
)
_ITEM = re.compile(
    r"(?:all |any |both |extreme )?(?P<plain>non-?magic(?:al)? |mundane |normal |ordinary )?"
    rf"(?P<magic>magic(?:al)? (?={'|'.join(HARMS)}))?"
    rf"(?P<stem>{'|'.join([*_PASSES, *_CONDITIONS, 'weapon'])})(?:al|ity|ed|sis|[sz]ation|e?s|\++)?(?:-? ?based)?"
    r"(?: (?:damage|attacks?|(?P<spell>spells?)|effects|magics?|weapons?))?"
)
_HANGS_ON = re.compile(
    r"\b(?:(?<!even )(?:if|when|while)\b(?! (?:injured|damaged|wounded|alive)(?! in))|in (?!add|comb|animal form)|"
    r"within\b|unless|as long as(?! it is alive)|allow|during|at night|but only)"
)
_CLAUSE = re.compile(r".*(?:[,;:()](?!\w)|\b(?:and|but|as such|thus|so|th(?:is|ese) \w+|(?=they |it ))\b)")
_OUTRIGHT = stems(
    "they them she her his its the all both creature monster beast are can may will take suffer receive has have share "
    "possess also only completely totally entirely likewise naturally usual being damaged taking start undead itself "
    "themselves normally able capacity ability"
)
"""Before a defence, any other word of its clause may make it another's, or less than sure."""
_REGAINS = re.compile(
    r"(?:gains|regain\w*|regenerat\w+|recover\w*|heals?) (?:at a rate of )?\(?(\d{1,2})(?: ?(?:hp|hit points?)|(?=/))"
    r"(?:(?!\d|two|three|four|five|ten|other)[^.]){0,30}?(?:round|\brd)\b(?=\)?(?:$|[,;.]| \((?:except|\d)"
    r"| (?:after|and|but|until|except|unless|as long|so long|while|begin|start|from|even)))(?!.*\bmust\b)"
)
_SUBJECT = re.compile(
    r"(?:(?:as (?!long|soon)|like|being|due to|because of|in addition|additionally|also|finally|further)[^,]*, )?"
    r"(?:(?:the[ym]|it|s?he|th(?:is|ese) (?:creature|monster|beast)s?) "
    r"|(?:(?:the|an?|all) )?(?P<noun>(?:[^ ,]+ ){1,4}?)(?:also |only )?(?:is|are|can|may|takes?|suffers?|has|have) )"
)
_NO_SUBJECT = re.compile(
    rf"immune to|(?:can )?only (?:be )?{_HURT} by|{_HURT} only by|\+\d weap|undead$|regenerates \d"
)
_UNDEAD = "skeleton|zombie|ghoul|ghast|wight|wraith|mummy|spectre|specter|vampire|lich|ghost"
_AS_UNDEAD = re.compile(r"(?:(?:as|like|being)(?: with| all| other| most)* |(?:\S+ ){1,3}(?:is|are) )undead\b|undead$")


class Defences:
    def __init__(self, monster: Found, name: str) -> None:
        self._monster, self._own = monster, stems(name) | _OUTRIGHT
        self.passes, self._plus, self._doubts = list[str](), 0, ""
        self.regrowth = dict[int, str]()
        """Each number of HP that it is said to regain in a round, with the words."""
        if re.match(rf"(?!\w+,.*vampire$).*\b(?:(?:{_UNDEAD})(?:,|$)|undead\b)", name):
            monster.fields["creature_type"] = "undead"

    def add(self, heading: str, text: str, may_be_anothers: bool) -> bool:
        """One sentence. Whether all that it says of defences is played."""
        return self._add_sentence(heading, text, may_be_anothers) and (may_be_anothers or not _SCALED.search(text))

    def _add_sentence(self, heading: str, text: str, may_be_anothers: bool) -> bool:
        if not (_WORTH_READING.search(text) or re.search("regenerat|special", heading)):
            return True
        for wording, plain in _REWORDINGS:
            text = re.sub(wording, plain, text)
        # A sentence with no subject can only be about the creature.
        is_list, is_prose = heading.startswith("special") or bool(_NO_SUBJECT.match(text)), heading == "description"
        if may_be_anothers and not is_list:
            return True
        text = text if is_list or _WORTH_READING.search(text.partition(";")[2]) else text.partition(";")[0]
        subject = _SUBJECT.match(text)
        is_own = stems(subject["noun"] or "") <= self._own if subject else not is_prose
        is_own |= not is_prose and text.startswith("these ")
        is_sure = is_list or (is_own and not _HANGS_ON.search(text, subject.end() if subject else 0))
        if is_sure and _AS_UNDEAD.match(text):
            self._monster.fields["creature_type"] = "undead"
        # A digit would end the list, so "+2 weapon" is read as "magic++ weapon".
        text = _PLUS.sub(lambda plus: f"magic{'+' * int(plus[1] or plus[2])} weapon", text)
        played = [*self._only(text, is_sure, is_list), *self._lists(text, is_sure, is_list)]
        if "regenerat" in f"{heading} {text}" and (found := _REGAINS.search(text)):
            case = _HANGS_ON.search(text.replace("unless", "except"), found.start() * is_list)
            played.append(self._is_outright(text, found) and not (case and case.start() <= found.end() + 2))
            self.regrowth |= {int(found[1]): text} if played[-1] else {}
        return all(played) if played else not _OF_DEFENCES.search(text)

    def finish(self) -> None:
        """What alone harms it is one rule. There is none if words that were not understood would change it."""
        more = {name for stem, name in _PASSES.items() if re.search(rf"(?<!non-)\b{stem}", self._doubts)}
        if self.passes and more <= {*self.passes} and "+" * max(2, self._plus + 1) not in self._doubts:
            rule = Defence(("all",), unless=(*dict.fromkeys(self.passes),), least_plus=self._plus * (self._plus > 1))
            self._monster.add_to("immunities", *rule.listed())

    def _is_outright(self, text: str, found: re.Match[str]) -> bool:
        lead = _CLAUSE.sub("", before := text[: found.start()][-200:])
        case = re.search(r"(?:^|[,;] )([^,;]*), $", before.removesuffix(lead.lstrip()))
        is_hedged = re.search(r"\b(?:to be|or|no)\b|%|\ba $", lead) or (case and _HANGS_ON.match(case[1]))
        return stems(lead) <= self._own and not is_hedged

    def _only(self, text: str, is_sure: bool, is_list: bool) -> Iterator[bool]:
        if only := _ONLY.search(text):
            words = only[1] or only[2]
            items = _items(words, not is_list or "weapon" not in words)[0]
            # What is no damage may be left out of the list, but a material that the ledger does not know may not.
            named = {"" if _only_if(one) else _stem(one) for one in items if one != "smoke"} - _MINDS.keys()
            yield (is_read := is_sure and bool(named) and named <= _PASSES.keys() and self._is_outright(text, only))
            self.passes += [name for stem, name in _PASSES.items() if stem in named and is_read]
            self._plus = max([self._plus, *(one.count("+") for one in items if is_read)])
            if not (is_read and is_list):
                self._doubts += " " + re.split(r",? (?:and|but|while) (?:they|it|is|are|can|takes?|suffer)", words)[0]

    def _lists(self, text: str, is_sure: bool, is_list: bool) -> Iterator[bool]:
        for field, opening in _OPENINGS.items():
            for found in re.finditer(rf"{opening} (?=([^.;]*))", text):
                items, is_all = _items(found[1].replace(" (50%)" * (field == "resistances"), ""), not is_list)
                is_read = is_sure and self._is_outright(text, found) and not re.search("except|other than", found[1])
                sure = _unqualified_by_others(items) * is_read
                yield from [self._add(field, item) for item in sure] + [is_read and is_all and sure == items]
        for words, defence in _HALVED.items():
            self._monster.add_to("resistances", *[defence] * bool(is_sure and re.search(words, text)))

    def _add(self, field: str, item: str) -> bool:
        found, stem = _ITEM.fullmatch(item), _stem(item)
        unless = ("magical",) * bool(found and found["plain"])
        harm = "all" if unless and stem == "weapon" else HARMS.get(stem)
        if harm == "all" and field == "immunities":
            self.passes += unless
        elif harm:
            self._monster.add_to(field, *Defence((harm,), _only_if(item), unless).listed())
        if condition := field == "immunities" and not _only_if(item) and _CONDITIONS.get(stem):
            self._monster.add_to("condition_immunities", condition)
        return bool(harm or condition)


def harms_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for word, name in HARMS.items() if re.search(rf"\b{word}", text)))


def _stem(item: str) -> str:
    """Blank unless the item says no more than one known word."""
    found = _ITEM.fullmatch(item)
    return found["stem"] if found else ""


def _only_if(item: str) -> tuple[str, ...]:
    """As in `magical fire` and `cold spells`."""
    found = _ITEM.fullmatch(item)
    is_harm = found and found["stem"] in HARMS
    return () if not (found and is_harm) else ("spell",) if found["spell"] else ("magical",) * bool(found["magic"])


def _unqualified_by_others(items: list[str]) -> list[str]:
    """In `normal fire or cold` and `fire or cold spells`, what is said of one type may be said of both."""
    harms = [found if (found := _ITEM.fullmatch(one)) and found["stem"] in HARMS else None for one in items]
    return [
        item
        for item, before, own, after in zip(items, [None, *harms], harms, [*harms[1:], None], strict=False)
        if not own
        or own["plain"]
        or _only_if(item)
        or not ((before and (before["plain"] or before["magic"])) or (after and after["spell"]))
    ]


def _items(text: str, is_open: bool) -> tuple[list[str], bool]:
    """Also whether they are all of it. Where commas part powers, only an `and` or `or` makes a list of them."""
    parts, sure, is_closed = _JOINT.split(_HARMLESS_ASIDE.sub("", text).strip()), 0, False
    items = parts[::2]
    for place, (joint, item) in enumerate(zip(["and", *parts[1::2]], items, strict=True), 1):
        is_comma = joint.strip() == ","
        if _ANOTHER_CLAUSE.search(item) or (is_comma and is_closed and not is_open and item not in _MINDS):
            # In "cold, fire and acid do it harm", the next clause starts within the list.
            is_whole = is_open and not re.search(r". (?:do|does|deals?|causes?|inflicts?|harms?|is|are|will)\b", item)
            return items[: place - 1 if is_whole else sure], bool(re.match(r"(?:it|they|is|are|can|take|suffer)", item))
        sure = place if not is_comma or (item in _MINDS and items[0] in _MINDS) else sure
        is_closed |= place > 1 and not is_comma
    return items if is_open else items[:sure], True
