"""A hit's damage as a formula. It is played only if what is left over cannot change it."""

import re

TYPES = {one: one for one in ("fire", "cold", "acid", "lightning")} | {
    "flame": "fire",
    "heat": "fire",
    "frost": "cold",
    "electric": "lightning",
    "shock": "lightning",
}
"""By the stem of its word."""
_SIDES = (6, 8, 4, 10, 12, 20, 3, 2)
_TYPE = re.compile(rf"({'|'.join(TYPES)})(?:al|ity)?", re.IGNORECASE)
_SAYS_NOTHING = re.compile(
    r"\b(?:damage|dmg|each|piercing|slashing|blunt|bludgeoning|crushing|"
    r"(?:due to|for)(?: \w+)? strength|strength bonus)\b",
    re.IGNORECASE,
)
_PIECE = re.compile(
    r"(?P<join> ?(?:\+|&|plus\b|and\b) ?)?(?P<text>.*?)(?= ?[+&(,;]| (?:plus|and|or|with|-(?= [a-z]))(?!\w)|\.?$)",
    re.IGNORECASE,
)
_TERM = re.compile(
    r"(?:(?P<dice>\d{0,3}d\d{1,3})(?: ?- ?(?P<less>\d\d?))?|(?P<low>\d{1,3})(?: ?(?:-|to) ?(?P<high>\d{1,3}))?)"
    r"(?: ?[×x*] ?(?P<tens>100?))? ?(?P<unit>(?:hps?|(?:hit )?points?|pts?)\b\.?(?: of)?)?"
    r"(?P<by_dice> ?(?:per |/ ?)(?:HD|hit dic?e)\b)?\*?(?P<words>\D*)",
    re.IGNORECASE,
)
WEAPONS = r"weapon|wpn|\w*sword|\w*axe|\w*bow|\w*spear|dagger|mace|club|whip|flail|\w*hammer|staff|scimitar|trident"
WEAPONS += "|sling|halberd|lance|pike|pole ?arm|morning ?star|javelin|glaive|rapier|knife|pick|scythe|maul|cudgel"
STRIKES = re.compile(
    rf"\b(?:{WEAPONS}|bite|claw|talon|sting(?:er)?|slam|strike|gore|butt|kick|fist|touch|beak|horn|hoof|hoove|tail|"
    r"tentacle|tongue|pincer|tusk|leg)s?\b",
    re.IGNORECASE,
)
_OF_A_WOUND = re.compile(
    rf"(?:(?:{STRIKES.pattern}|by (?:two )?\w+|(?:from )?poison|venom|paralysis|constrict(?:ion)?|blood drain|in melee|"
    r"automatic|giant|short|long|battle|war|hand|great|light|heavy|two-handed|trample|trunk|spike|ranged)\b ?)*",
    re.IGNORECASE,
)
"""With any other words, the dice may count something else, as in `1d4 weeks`."""


def stems(text: str) -> set[str]:
    words = re.findall(r"[a-z]{3,}", text.lower().replace("hooves", "hoof").replace("stinger", "sting"))
    return {re.sub(r"ies$|y$|(?<=l)(?:ves|f)$|e?s$|e$", "", word) for word in words} - {"per", "the", "and"}


def leading_damage(text: str, name: str = "") -> tuple[str | None, str]:
    """The formula that the text starts with, and the rest. `name` is the attack's, which the text may repeat."""
    both = re.match(r"(?:\d+-(\d+)|\d+) \(((\d*)d(\d+)(\+\d+)?)\)", text)  # The dice follow their range or average.
    if both and int(both[1] or 0) in {0, int(both[3] or 1) * int(both[4]) + int(both[5] or 0)}:
        text = both[2] + text[both.end() :]
    is_a_count = re.match(r"\d+ [a-z]+s\b(?<!points)(?<!hps)(?<!pts)", text)  # "8 bites"
    own = stems("" if is_a_count else name)
    bare = re.sub(r"(?i)(?:\bper |/)?\(?([a-z]{3,})\b\)?", lambda one: "" if _is_only(one, own) else one[0], text)
    bare, formula, run, left = " ".join(bare.split()), "", "", list[str]()
    at = 0
    while (piece := _PIECE.match(bare, at)) and piece["text"] and bool(piece["join"]) == bool(at):
        term = _TERM.fullmatch(piece["text"])
        roll, words = (_roll(term), _SAYS_NOTHING.sub("", term["words"]).strip()) if term else (None, "")
        is_flat, kind = bool(term and not (term["dice"] or term["high"] or term["unit"])), _TYPE.fullmatch(words)
        is_whose = bare != text and re.fullmatch(r"(?i)(?!str|dex|con|int|wis|cha)\w+", words)  # "1d6 snake bite"
        if not roll or (words and not kind and (is_flat != bool(at) or not (is_whose or _OF_A_WOUND.fullmatch(words)))):
            # "1d4+1 rounds" is one figure, and "1d4 + 1 level" is two.
            is_apart = piece["join"] != "+" or not is_flat or re.match("%|level", words)
            if not at or piece["text"] == "HD" or (piece["text"][0].isdigit() and not (term and is_apart)):
                return None, text
            break
        run, at = f"{run}+{roll}", piece.end()
        if kind:
            typed = f"{run[1:]} [{TYPES[kind[1].lower()]}]"
            formula, run = f"{formula}+({typed})" if formula else f"+{typed}", ""
        elif (term and term["words"].strip()) or not re.match(r" ?\+ ?\d+(?![\dd]| ?-)", bare[at:]):
            formula, run = formula + run, ""
        left += [words] * (not kind)
    return (formula + run)[1:].removeprefix("0+").lstrip("0") or None, " ".join([*left, bare[at:].strip(" +.")]).strip()


def _is_only(word: re.Match[str], own: set[str]) -> bool:
    """Whether it only says whose the damage is, as in `1d6 bite`, `1d6 per claw` and `1d6 (bite)`."""
    is_balanced = word[0].count("(") == word[0].count(")")
    return is_balanced and bool(stems(word[1]) & own) and not (_TYPE.fullmatch(word[1]) or word[1] == "weapon")


def _roll(term: re.Match[str]) -> str | None:
    roll: str | None = term["low"]
    if term["dice"]:
        roll = term["dice"].lower() + (f"-{term['less']}" if term["less"] else "")
    elif term["high"]:
        roll = dice_spanning(int(term["low"]), int(term["high"]))
    if roll and term["by_dice"]:
        one_die = re.fullmatch(r"1?(d\d+)|(\d+)", roll)
        return one_die and (f"(@level){one_die[1]}" if one_die[1] else f"{roll}*@level".removeprefix("1*"))
    return f"{roll}*{term['tens']}" if roll and term["tens"] else roll


def dice_spanning(low: int, high: int) -> str | None:
    for count in (low, *range(1, low)):
        for sides in _SIDES:
            # With a plus that dwarfs its dice, "19-20" is a range of rolls to hit.
            if count and count * (sides - 1) == high - low and low - count <= 10 + high - low:
                return f"{count}d{sides}+{low - count}".removesuffix("+0")
    return f"1d{high}" if low == 1 < high else None
