"""How the old-school games head their fields. A key with a capital is kept as text."""

from projections.imports.library.text.labels import ANY, Labels

_NUMBER = r"[-+(\[]? ?[\d½¼]"
_D_ALONE = r"(?<=[,;)] )D(?=:? (?:\d+[d-]|\d+ each|by weapon)|[1-4]-\d)|(?<=AT \d )D(?= \d+[d-]\d)"
_AT = r"(?-i:At)(?=:? (?:[-+]\d+,?(?: \d+[dp-]|$)|none\b))"
_ATTACKS = r"(?!(?-i:attacks? [a-z])(?![^,;]*\d[d-]\d))(?:Melee )?Attacks?(?! Bonus| Value)"  # Not "attack horses".
_ONLY_WITH_A_COLON = "(?!)"

NAMES = {
    "ac": (r"A?AC|Armou?r Class", rf"{_NUMBER}|No\b|[?—]|(?:By|Depends|Varies|See|N/A)\b|\w+ -?\d+ \["),
    "hd": (r"HD|Hit Dic?e", rf"{_NUMBER}|<|(?<!\d HD)(?<=HD) |N/A|Varies"),
    "hp": (r"hps?|h\.p|HTK|Hit Points", r"\d|HD ?[×x*] ?\d"),
    "Special attacks": (r"Special Attacks?|SA", ANY),
    "Special defences": (r"Special Defen[cs]es?|SD", ANY),
    "Number appearing": (r"NA|(?:Number|No\.?|#) ?(?:Appearing|App|Encountered|Enc)", r"\d|Wild|Lair|None"),
    "attacks": (rf"(?:No\.? of |Number of |# ?)(?:Attacks|Att?|Atk)|#A|Att|Atk|{_AT}|{_ATTACKS}", ANY),
    "missiles": (r"(?:Missile|Ranged) Attacks?", r"\d"),
    "damage": (
        rf"Damage(?:/Attacks?)?|Dmg|Dam|DG|{_D_ALONE}",
        r"\d|by\b|see\b|special|none",
    ),
    "thac0": (r"THAC[0OØ]", rf"{_NUMBER}|By|Varies|\[[-+]"),
    "bonus": (r"AB|BAB|BHB|(?:Attack|Hit) Bonus|Attack Value|(?-i:To[- ]Hit)(?=:? [-+]\d+(?:$|[,;]))", _NUMBER),
    # An underscore stands for a bracket.
    "Movement": (r"MV|Move|Movement|Mvmt", r"[\d_]|\(?(?:fly|swim|burrow|climb)|near|none|(?-i:Normal|Fast|Slow)\b"),
    "saves_as": (r"Saves? As", ANY),
    "saves": (
        r"SV|Saves?|Saving Throws?|(?<=[,;] )(?-i:ST)(?=:? \d+(?:$|[,;)]))(?!.*\bDX)",
        r"\d|[a-z]{1,2} ?:? ?\d|N[HM]\b|[a-z-]+:? \d|Normal|By",
    ),
    "morale": (r"ML|MRL|Morale|(?-i:Mo?r)(?=:? \d\d?(?![\d%]))", r"\d|N/A|None|Varies"),
    "Alignment": (r"AL|Alignment", r"[LNC][GNE]?\b|law|neut|chao|any|var|none|usu"),
    "level_xp": (r"(?:CL|HDE|(?:Challenge )?Level) ?/ ?X\.?P\.?(?: Value)?", r"[\w<]"),
    "xp": (
        r"XP(?: Value)?|x\.p|(?-i:E[Xx][Pp])(?=:? \d)|Experience(?: Points)?",
        r"\d|Varies|Variable|By|at least \d|See below",
    ),
    "Treasure type": (r"TT|Treasure Type|Hoard Class|HC", ANY),
    "Treasure": ("Treasure|Loot", "Nil|None|Hoard"),
    "Special": ("Special", _ONLY_WITH_A_COLON),
    "Magic resistance": ("Magic Resistance|MR", r"\d|Standard|None|Nil"),
    "Frequency": ("Frequency|Rarity", r"common|uncommon|rare|very|unique|(?-i:[A-Z]{1,2})$"),
    "Climate": ("Climate(?:/Terrain)?|Terrain", "Any$"),
    "Species": ("Species", "[a-z]+$"),
    "In lair": ("Lair (?:Probability|Chance)|% in Lair", r"\d|Nil|None"),
    "Size": ("Size", r"[SML]\b|small|medium|man|large|huge|tiny|garg"),
    "Intelligence": ("Intelligence", r"\d+$|non|animal|semi|low|average|very|high|except|genius"),
    "Spells": ("Spells", _ONLY_WITH_A_COLON),
    "Equipment": ("Equipment|Gear", _ONLY_WITH_A_COLON),
    "Skills": ("(?:Thieving )?Skills", _ONLY_WITH_A_COLON),
}
_ASIDE = r"(?: ?\([^()]*\))?"
_PAIR = rf"-?\d+(?:/-?\d+)*(?: ?\[[-+]?\d+\])?{_ASIDE}"
_OR_MORE = r"(?:(?:,? or|,| to) \d+\**|/\d+\**| or (?:more|higher))*"
_ROLL = r"\d*d\d+(?: ?[+-] ?\d+(?![\dd]))?"
_WORDS = r"(?: (?!see\b)[a-z+][a-z'’-]*)*"
_ATTACK = rf"(?:\d+(?![\dd])|[a-z](?!\d))[a-z ,'’/-]*\([^()]*\)|(?:\d+ [a-z ]+)?{_ROLL}{_WORDS}|\d+(?!\d){_WORDS}"
_AND = r"(?:(?:,? (?:and|or|plus|&|\+)|,) | ?/ ?)"
_DAMAGE = rf"(?:{_ROLL}|\d+-\d+|\d+(?= ?(?:hp|point))){_WORDS}{_ASIDE}"
_SEE = "None|Nil|N/A|Special|Varies|Variable|See (?:below|text)"
_CELLS = {
    "ac": rf"{_PAIR}(?: or {_PAIR})*\*?",
    "thac0": _PAIR,
    "hd": rf"(?:\d+(?:d\d+)?|½)(?: ?[+-] ?\d+(?:d\d+)?)?\**{_OR_MORE}(?: ?(?:hp|hit points?))?{_ASIDE}\**",
    "attacks": rf"{_SEE}|(?:{_ATTACK})(?:(?:{_AND}|(?<=\bor) |(?<=\band) )(?:{_ATTACK}))*",
    "damage": rf"{_SEE}|{_DAMAGE}(?:(?:{_AND}|(?<=or| \+) )(?:{_DAMAGE}|[a-z]+{_WORDS}))*",
    "morale": rf"(?:\d+{_OR_MORE}|{_SEE}){_ASIDE}",
    "saves": r"[a-z]{0,2}\d+(?:/[a-z]{0,2}\d+)*",
    "saves_as": rf"(?:Normal Man|[a-z-]+: ?\d+){_ASIDE}",
    "xp": rf"\d[\d,]*(?:/\d[\d,]*)*(?: ?\+ ?\d+ ?/ ?hp)?|{_SEE}",
    "level_xp": r"\w+ ?/ ?\d[\d,]*(?: ?\+ ?\d+ ?/ ?hp)?",
}
_CELLS["missiles"] = _CELLS["attacks"]
_SPELLINGS = {
    "Armor Class": "AC,Armor,Armour",
    "Hit Dice": "HD",
    "Hit Points": "HP",
    "No. of Attacks": "",
    "Damage": "",
    "Save As": "Saves As",
    "Saving Throw": "Save,Saves",
    "Morale": "",
    "XP": "Exp,Experience,Experience Points,XP Award",
}
LABELS = Labels(
    NAMES,
    anchors={"ac", "hd", "hp", "thac0"},
    spellings=_SPELLINGS,
    lists_traits=True,
    cells=_CELLS,
    fewest_in_a_line=2,
)
