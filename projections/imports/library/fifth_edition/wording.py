"""A GM's shorthand and a printer's slips, spelt out as the books print them, so that each clause has one grammar."""

import re

from projections.imports.library.fifth_edition.powers import ANY_ABILITY, ANY_CONDITION, ANY_TYPE, DICE, SIZE

_ROLL, _TYPE, _SAVE = rf"(?:\d+ \({DICE}\)|{DICE})", f"(?i:{ANY_TYPE})", rf"DC \d+ (?i:{ANY_ABILITY})"
_NO_MORE = r"(?=[.,;)]|$| (?:[(+]|(?:plus|and|or|on|if)\b))"
# Most start with a plain word, which is many times faster to look for.
_SPELT_OUT = tuple(
    (re.compile(short), full)
    for short, full in (
        (
            r"^(Weapon |Spell )?(?:Attack: )?(?=[+-]\d+ to hit,? (?:range|\d+/\d|\d+ ?ft\.? range))",
            r"Ranged \1Attack: ",
        ),
        (r"^(Weapon |Spell )?(?:Attack: )?(?=[+-]\d+ to hit)", r"Melee \1Attack: "),
        ("Attack Weapon:|WeaponAttack:", "Weapon Attack:"),
        (r"Melee ?W ?eapon", "Melee Weapon"),
        (r"Attack (\([^()]*\)): ([+-]\d+ to hit)", r"Attack: \2 \1"),
        (r" \)", ")"),
        ("DC: ", "DC "),
        (r"DC l(?=\d)", "DC 1"),
        (r"lighting(?= damage)", "lightning"),
        ("Melee ?/ ?Ranged", "Melee or Ranged"),
        (r"ttack, (?=[+-]\d+ to hit)", "ttack: "),
        (" Power Attack:", " Attack:"),
        (rf"on an? (?=\d\d? (?i:{ANY_ABILITY}) sav)", "on a DC "),
        (r" — (?<=\d — )(?=\d\))", " - "),
        (rf"( to hit, range [\d/]+), (?={_ROLL})", r"\1 ft. Hit: "),
        (rf"Hit: \(({DICE})\)", r"Hit: \1"),
        (rf"\(({DICE}) plus ({DICE})\)", r"(\1 + \2)"),
        (rf"\((?<=\d \()({DICE})( {_TYPE} damage)\)", r"(\1)\2"),
        (rf" \+ (?<=[a-z)] \+ )(?={_ROLL})", " plus "),
        (rf" \+ (?<=\d \+ )(?=\d+d\d+ {_TYPE})", " damage plus "),
        (rf"\d\)? {_TYPE}\b(?!,? (?:or |and )?{_TYPE}\b){_NO_MORE}", r"\g<0> damage"),
        (rf"Hit: \d+ \({DICE}\)(?! [(o]){_NO_MORE}", r"\g<0> damage"),
        (
            rf"(\d\)? ({_TYPE}) damage),? (?:\(|or )({_ROLL}) (?:(?:two-handed|versatile)\)?|if used with two hands)",
            r"\1, or \3 \2 damage if used with two hands",
        ),
        (rf"(creatures? (?:ft\.|[^.:]){{1,60}}): ?(?={_ROLL} {_TYPE})", r"\1 takes "),
        (rf" \(({_SAVE}) hal(?:f|ves)(?: damage)?\)?", r", or half damage with a successful \1 save"),
        (f"{_SAVE}(?= or )", r"\g<0> save"),
        (rf"save or (?=(?:{ANY_CONDITION})\b)", "save or be "),
        (rf"damage(?:,| and) (?=(?:{ANY_CONDITION})(?: \d| \(|\.|$| for| until))", "damage and is "),
        ("for up to (?=\\d+ (?:round|minute|hour))", "for "),
        (rf"(?: be| is| fall| become) (?:{ANY_CONDITION}) (?=(?:\d+|{DICE}) (?:round|min|hour|day))", r"\g<0>for "),
        (r" mins?\b", " minute"),
        (
            rf"(?:, and a|\. A) ({SIZE} (?:target|creature)) must",
            r". If the target is a \2 or smaller creature, it must",
        ),
        ("Med or smaller", "Medium or smaller"),
        (r"if it['’]?s (?=an? )", "if it is "),
        (r"grappled \(DC", "grappled (escape DC"),
        (r"\(save ends at (?:the )?end of turn\)", "(repeat the save at the end of its turns)"),
        ("beginning of", "start of"),
        (r"(until|at) (?=(?:start|end) of)", r"\1 the "),
        ("re-save", "repeat the save"),
        ("1[Ss]t Failure", "First Failure"),
        ("2[Nn]d Failure", "Second Failure"),
    )
)


def spelt_out(text: str) -> str:
    for short, full in _SPELT_OUT:
        text = short.sub(full, text)
    return text
