"""A fifth-edition block's fields as plain facts. `headings.py` does the same for its paragraphs."""

import re
from collections.abc import Iterator

from msgspec import Struct

from projections.games.language.definitions.defence import read_defence
from projections.games.warp5e.conditions import CONDITIONS
from projections.games.warp5e.creation import HIT_DICE
from projections.games.warp5e.figures import score_modifier
from projections.imports.library.blocks import Block
from projections.imports.library.fifth_edition.headings import read_powers
from projections.imports.library.fifth_edition.labels import ABILITY, ABILITY_IDS, CREATURE_TYPES
from projections.imports.library.fifth_edition.powers import DAMAGE_TYPES, Power
from projections.imports.library.findings import Unreadable, quoted

DEFENCES = ("resistances", "immunities", "vulnerabilities", "condition_immunities")
_XP_BELOW_ONE = {"0": 10, "1/8": 25, "1/4": 50, "1/2": 100}
_XP_IN_HUNDREDS = (
    *(2, 4.5, 7, 11, 18, 23, 29, 39, 50, 59, 72, 84, 100, 115, 130),
    *(150, 180, 200, 220, 250, 330, 410, 500, 620, 750, 900, 1050, 1200, 1350, 1550),
)
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2", "⅛": "1/8", "¼": "1/4", "½": "1/2"}
_SCORE_PART = re.compile(
    rf"(?:(?<![a-z])|(?<=(?-i:[A-Z]{{3}})))({ABILITY})(?!(?-i:[a-z]))|([-+] ?\d{{1,2}}|(?<=\() ?0)|(\d{{1,3}})",
    re.IGNORECASE,
)
_AFTER_THE_SCORES = re.compile(
    rf"(?<=[\d)]) (?!{ABILITY}|mod|sav|score|abil|stat)[a-z]{{4}}(?!.*\bcha\W*\d).*", re.IGNORECASE
)
_BONUS = re.compile(r"([A-Za-z][A-Za-z' ]{1,20}?):? ?([+-]) ?(\d{1,2})")
_FIGURE = re.compile(r"(\d{1,2},\d{3}|\d{1,5})(?![\dd])(?! ?(?:\+|plus|times|×))")
_WEAPON_TYPES = r"(?:(?:bludgeoning|piercing|slashing)\b,? ?(?:and |or )?){1,3}"
_PROVISO = re.compile(
    rf"(?:non-?magical {_WEAPON_TYPES}|{_WEAPON_TYPES}(?:damage )?(?=[a-z(])(?!{'|'.join(DAMAGE_TYPES)})).*"
)
_ANY_WEAPON = re.compile(r"(?:^|[,;] )(?:damage from )?non-?magical(?:,? non-?(silvered|adamantine))? weapons$")
"""Level Up names no types."""
_AFTER_A_PROVISO = re.compile(rf"(?:(?<=attacks)|(?<=weapons)|(?<=silvered)),(?= (?:{'|'.join(DAMAGE_TYPES)})\b)")
_METAL = r"(?:silver(?:ed)?|adamantine)"
_KNOWN_PROVISO = re.compile(
    rf"(?:(?:that are(?:n['’]t| not)|not(?: made (?:with|of|w/))?|non-) ?{_METAL}(?: or {_METAL})?"
    rf"|{_WEAPON_TYPES}|non-?magical|damage|from|with|attacks|weapons|and|that (?:is|are)|stoneskin|[ ,()])++"
)
"""Any other word may narrow or widen it."""


class Defence(Struct, frozen=True):
    field: str
    """One of `DEFENCES`."""
    against: str
    """A type of damage or a condition, or else the words as printed."""
    is_played: bool


class Facts(Struct, kw_only=True):
    ac: int
    hp: int
    hit_dice: str | None
    scores: dict[str, int]
    saves: dict[str, int]
    """Those that are not just the ability's modifier."""
    has_other_saves: bool
    """Its line of saves holds more than bonuses to abilities."""
    skills: dict[str, int]
    initiative: int | None
    creature_type: str | None
    walks: int | None
    size: str | None
    rating: str
    xp: int | None
    defences: list[Defence]
    powers: list[Power]


def read_facts(block: Block) -> Facts:
    fields = {key: value[:1_000] for key, value in block.fields.items()}
    ac, hp = (_figure(fields.get(key), label) for key, label in (("ac", "Armor Class"), ("hp", "Hit Points")))
    scores, saves = _scores(fields.get("scores", ""), block.notes)
    printed, has_other_saves = _saves(fields.get("saves", ""))
    saves |= printed
    rolled = re.search(r"\d+d[-+\dd]+", fields["hp"].replace(" ", "").replace("+-", "-"))
    dice = HIT_DICE.fullmatch(rolled[0]) if rolled else None
    walks = re.search(r"(?:^|\bwalk )(\d{1,4})", fields.get("speed", ""), re.IGNORECASE)
    initiative = re.match(r"[-+]?\d{1,2}", fields.get("initiative", "").replace(" ", ""))
    kind = re.search("|".join(CREATURE_TYPES), fields.get("type", "").lower().replace("ities", "ity"))
    size = re.match("tiny|small|medium|large|huge|gargantuan", fields.get("type", "").lower())
    rating, xp = _challenge("; ".join(fields.get(key, "") for key in ("challenge", "xp", "type")))
    return Facts(
        ac=ac,
        hp=hp,
        hit_dice=dice[0] if dice else None,
        scores=scores,
        saves={one: saves[one] for one in ABILITY_IDS if one in saves and saves[one] != score_modifier(scores[one])},
        has_other_saves=has_other_saves,
        skills=_bonuses(fields.get("skills", "")),
        initiative=int(initiative[0]) if initiative else None,
        creature_type=kind[0] if kind else None,
        walks=int(walks[1]) if walks else 0 if fields.get("speed") else None,
        size=size[0] if size else None,
        rating=rating,
        xp=xp,
        defences=[defence for field in DEFENCES for defence in _defences(field, fields.get(field, ""))],
        powers=read_powers(block.paragraphs),
    )


def _figure(text: str | None, label: str) -> int:
    if not (text and text.strip("() ")):
        raise Unreadable(f"It has no {label} that can be read.")
    if not (found := _FIGURE.match(text)):
        raise Unreadable(f"Its {label}, {quoted(text)}, is not one number.")
    return int(found[1].replace(",", ""))


def _bonuses(text: str) -> dict[str, int]:
    return {name.strip().removeprefix("and "): int(sign + digits) for name, sign, digits in _BONUS.findall(text)}


def _saves(text: str) -> tuple[dict[str, int], bool]:
    """With whether the text holds more."""
    printed = {name[:3].lower(): bonus for name, bonus in _bonuses(text).items()}
    is_more = re.search(r"[a-z]{2}", _BONUS.sub("", text).lower().removeprefix("none"))
    each = dict.fromkeys(ABILITY_IDS, printed.pop("all")) if "all" in printed else {}
    return each | printed, bool(is_more or printed.keys() - ABILITY_IDS)


def _scores(text: str, notes: list[str]) -> tuple[dict[str, int], dict[str, int]]:
    """Each score belongs to the first ability that still waits for one. Modifiers and saves may follow some scores."""
    if stray := _AFTER_THE_SCORES.search(text):
        notes.append(f"{quoted(stray[0].strip())} stands among its scores, and was left out.")
        text = text[: stray.start()]
    waiting: list[str] = []
    scores: dict[str, int] = {}
    batches: list[tuple[list[str], list[int]]] = [([], [])]
    for name, bonus, score in _SCORE_PART.findall(text):
        if name:
            waiting = list(dict.fromkeys([*waiting, name.replace(" ", "")[:3].lower()]))
        elif score and waiting:
            if scores.setdefault(ability := waiting.pop(0), int(score)) != int(score):
                raise Unreadable(f"It has two scores for {ability.upper()}.")
            batches += [([], [])] if batches[-1][1] else []
            batches[-1][0].append(ability)
        elif bonus:
            batches[-1][1].append(int(bonus.replace(" ", "")))
        elif score != "0":
            notes.append(f"A {score} among its modifiers has no sign, and was left out.")
    if len(scores) < len(ABILITY_IDS) or not all(0 <= score <= 40 for score in scores.values()):
        raise Unreadable("Its six ability scores cannot be read." if text else "It has no ability scores.")
    saves: dict[str, int] = {}
    for abilities, bonuses in batches:
        count, mods = len(abilities), [score_modifier(scores[one]) for one in abilities]
        # The modifiers, which the scores give, show which of the figures are the saves.
        halves = [(bonuses[::2], bonuses[1::2]), (bonuses[:count], bonuses[count:])]
        fitting = [other for pair in halves for one, other in (pair, pair[::-1]) if one == mods and len(other) == count]
        if fitting:
            saves |= dict(zip(abilities, fitting[0], strict=True))
        elif bonuses and bonuses != mods[-len(bonuses) :]:
            notes.append(f"Its modifiers for {', '.join(abilities).upper()} do not fit its scores, which were taken.")
    if "save" in text.lower() and not saves:
        notes.append("Its table of scores has no saves under that heading, so each is its ability's modifier.")
    return {ability: scores[ability] for ability in ABILITY_IDS}, saves


def _challenge(text: str) -> tuple[str, int | None]:
    found = re.match(r"\d\d?/\d|\d\d?\.\d+|\d\d?(?![\d,]* XP(?!:? \d))|[⅛¼½]", text)
    rating = re.sub(r"(\.\d*?)0+$", r"\1", found[0]).removesuffix(".") if found else ""
    rating = _FRACTIONS.get(rating, rating)
    if xp := re.search(r"XP:? (?:0 or )?(\d[\d,]{0,8})|(\d[\d,]{0,8}) ?XP(?!:? \d)", text, re.IGNORECASE):
        return rating, int((xp[1] or xp[2]).replace(",", ""))
    if rating.isdecimal() and 1 <= int(rating) <= len(_XP_IN_HUNDREDS):
        return rating, int(_XP_IN_HUNDREDS[int(rating) - 1] * 100)
    return rating, _XP_BELOW_ONE.get(rating)


def _each_weapon_type(found: re.Match[str]) -> str:
    return f"; bludgeoning, piercing, and slashing from nonmagical attacks{f' not {found[1]}' if found[1] else ''}"


def _defences(field: str, printed: str) -> Iterator[Defence]:
    """The layout of 2024 lists conditions among the immunities."""
    printed = re.sub(r"/?\bnon ?(?=silver|adamant)", " non-", printed.lower().rstrip(".")).replace("&", "and")
    printed = _AFTER_A_PROVISO.sub(";", printed.replace("mundane", "nonmagical"))
    for clause in _ANY_WEAPON.sub(_each_weapon_type, printed).split(";"):
        if re.search(r"\b(?:one of|either)\b|\((?:only|when|while)\b[^()]*\)$| in \w+ form$", clause):
            yield Defence(field, clause.strip(), is_played=False)
            continue
        for part in map(str.strip, re.split(r"(?:,|\band\b)(?![^(]*\))", _PROVISO.sub("", clause))):
            word = part.removesuffix(" damage")
            if word in (*CONDITIONS, "exhaustion") and "immunities" in field:
                yield Defence("condition_immunities", word, is_played=True)
            elif word in {"damage from spells", "spells"}:
                yield Defence(field, "all if spell", is_played=True)
            elif word.strip("-—") and word != "none":
                yield Defence(field, word, is_played=word in DAMAGE_TYPES and field != "condition_immunities")
        for proviso in _PROVISO.findall(clause):
            is_known = bool((read := read_defence(proviso)).unless and _KNOWN_PROVISO.fullmatch(proviso))
            yield from (Defence(field, one, is_played=True) for one in read.listed() if is_known)
            yield from [Defence(field, proviso, is_played=False)] * (not is_known or "stoneskin" in proviso)
