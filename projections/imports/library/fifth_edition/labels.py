"""How a fifth-edition block heads its fields, in the layouts of 2014 and 2024."""

from projections.imports.library.blocks import ACTIONS, TRAITS
from projections.imports.library.text.labels import ANY, Labels

LEGENDARY = "Legendary Actions"
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ABILITY_IDS = tuple(ability[:3] for ability in ABILITIES)
CREATURE_TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey"),
    *("fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
# A PDF's small capitals come apart, as in "S tr".
ABILITY = "|".join([*ABILITIES, *(f"{one[0]} ?{one[1]} ?{one[2]}" for one in ABILITY_IDS)])

_SIZE = "(?:Tiny|Small|Medium|Large|Huge|Gargantuan)"
_ALIGNED = r"(?:any|unaligned|lawful|neutral|chaotic|typically|usually)\b"
_TYPE = (
    rf"^{_SIZE}(?:, {_SIZE})*(?:,? (?:or|to) \w+)? "
    rf"(?:(?:creature|swarm of \w+ \w+|{'|'.join(CREATURE_TYPES)})(?: ?\([^()]*\))?"
    rf"(?:$|,(?! [^.]*\.$)| (?=AC|Armou?r|[\d,]+ ?XP))|[\w ()]{{1,40}}, ?{_ALIGNED})"
)
_SCORES = (
    rf"(?:^(?:Abilities|Ability Scores|Stats):? )?(?:{ABILITY})(?:[.:]? ?\d{{1,2}}(?![\dd])|$|\.? (?:{ABILITY})\b)"
    r"|STRDEX|MOD(?: SAVE|$)|(?:Ability )?Score Mod|^(?:MOD|SAVE)(?:$| [-+])"
    r"|^(?:Scores?|Modifiers?|Saves|Saving Throws?)(?: [-+]?\d+){3}"
)
_BONUSES = r"[a-z' ]{3,25}[-+] ?\d"

LABELS = Labels(
    {
        "ac": ("Armou?r Class|AC", r"\d"),
        "hp": ("Hit Points|HP", r"\d"),
        "speed": ("Speed", r"\d|(?:walk|fly|swim|burrow|climb) \d"),
        "initiative": ("Initiative", r"[-+] ?\d"),
        "saves": ("Saving Throws|Saves", _BONUSES),
        "skills": ("Skills", _BONUSES),
        "condition_immunities": ("Condition Immunit(?:ies|y)", ANY),
        "resistances": ("Damage Resistances?|Resistances", ANY),
        "immunities": ("Damage Immunit(?:ies|y)|Immunities", ANY),
        "vulnerabilities": ("Damage Vulnerabilit(?:ies|y)|Vulnerabilities", ANY),
        "senses": ("Senses", r"[a-z ]{4,25}\d"),
        "languages": ("Languages", ANY),
        "gear": ("Gear", ANY),
        "challenge": ("Challenge(?: Rating)?|CR", r"[\d½¼⅛—-]|None"),
        "proficiency": ("Proficiency Bonus|PB", r"\+"),
    },
    unlabelled={"type": _TYPE, "scores": _SCORES, "xp": r"^\(?\d[\d,]* XP\b|^XP:? \d"},
    anchors={"type", "ac", "hp", "speed"},
    sections={
        TRAITS: "(?:Special)?Traits|Features|SpecialAbilities",
        ACTIONS: "(?:Standard|Combat|Attack|Melee|Ranged)?Actions?|Attacks",
        "Reactions": "Reactions?",
        **{f"{kind} Actions": f"{kind}Actions?" for kind in ("Bonus", "Legendary", "Lair")},
    },
    spellings={
        "Armor Class": "AC",
        "Hit Points": "HP",
        "Saving Throws": "Saves,Save Throws",
        "Damage Immunities": "Immunities,Immunity,Immune,Immune to",
        "Damage Resistances": "Resistances,Resistant,Resistant to,Resist",
        "Damage Vulnerabilities": "Vulnerabilities,Vulnerable,Vulnerable to,Vuln,Weaknesses",
        "Proficiency Bonus": "Proficiency",
        **dict.fromkeys(("Condition Immunities", "Speed", "Initiative", "Skills", "Senses", "Languages"), ""),
        "Challenge": "CR,Challenge Level",
    },
    fewest_in_a_line=4,
)
