"""Whether a save, a damage or a condition follows outright from a hit or a failed save.

Only the wording that is known to say so counts. After any other it may be somebody else's, or come later or only
sometimes, and so it is left to the GM.
"""

import re

from projections.imports.library.fifth_edition.powers import ANY_ABILITY, ANY_CONDITION, pattern

SAVES = (
    r"(?!a successful)(?:(?:must|also|makes?|succeed|attempt|on|at|an?|successful"
    r"|is (?:also )?subjected to the following effect|the following saving throw)\b ?)*"
)
TAKES = r"(?:(?:also |immediately )?(?:tak(?:es?|ing)|suffers?)(?: an additional)?)?"
BECOMES = (
    r"(?:(?:be|being|becom(?:es?|ing)|is|are|fall(?:s|ing)?)(?: also)?(?: magically| permanently| knocked)?"
    r"|knocked|ha(?:s|ve|ving) the)"
)
_THEM = (
    r"(?:it|they|(?:(?:the|a|that|each) )?(?:target creature|target|creature|victim|foe)s?"
    r"(?: (?:hit|struck)(?: by th\w+ \w+(?: attack)?)?| that fails(?: th\w+ sav(?:e|ing throw))?)?)"
)
_IS_THEIRS = pattern(rf"{_THEM}(?: (?!that|who|with|in|within|of)\b|$)")
_HAS_A_SUBJECT = pattern(r"(?:the|an?|that|each|all|any|it|they) ")
_BEGINS_PLAINLY = pattern(rf"{_HAS_A_SUBJECT.pattern}|{_THEM}\b|\d|(?!during)\w+ing |(?:be|is|takes?) ")
_OPENING = pattern(
    rf"(?:s|ing)?\W*(?:(?:against(?: (?!or\b)\w+)+|o[rf] (?:{ANY_ABILITY})(?: saving throw)?),? )?"
    r"(?:(?:and|or|else|plus|in addition|on a (?:successful )?hit|on a fail\w*(?: sav(?:e|ing throw))?"
    r"|if (?:it|the saving throw) fails(?! by))\b\W*)*"
)
_QUALIFIED = pattern(
    r"\b(?:if|unless|when|whenever|while|once|after|before|at the (?:start|end)"
    r"|(?:first|next|each) time|each (?:turn|round)|every|per|extra|either|chooses?|instead|check|succe\w+ means)\b"
)
_SENTENCE = re.compile(r"(?<!\bft)\. (?!\w+ Sav|$)")
_CLAUSE = re.compile(r",? and |[,;] |\+ ")
_ASIDE = re.compile(r" ?\([^()]*\)")
_AS_A_RULE = (
    r"(?:it is a creature\b(?! \w)|(?:it|the sav\w+(?: throw)?) fails\b(?! by| an? )"
    r"|[\w ]{1,30}(?:n['’]t|not) (?:already|have another))"
)
_PROVISO_AFTER = pattern(
    rf" \(DC|(?: \([^()]*\))?(?:,? and (?:{ANY_CONDITION}))*,? "
    rf"(?:unless|if(?! {_AS_A_RULE})|whenever|when(?! it must repeat)|after(?! which)|at the (?:start|end)"
    r"|each|every|per|for e\w+|the (?:first|next) time|on a (?:succ|crit|natural)\w*"
    r"|or (?!half|one-half|takes? half|taking half|until)\w+)\b"
)


def follows(gap: str, verb: str) -> bool:
    """`gap` has the words between the cause and the outcome, which end with that `verb`."""
    sentence = _SENTENCE.split(_ASIDE.sub("", gap))[-1]
    told = _OPENING.sub("", sentence, count=1)
    # After "or" comes a verb. Elsewhere, what stands before the subject says when or where.
    is_plain = sentence.removesuffix(told).endswith(("or ", "else ")) or _BEGINS_PLAINLY.match(told)
    *earlier, last = _CLAUSE.split(told)
    found = re.fullmatch(rf"({_THEM})?\W*{verb}\W*", last, re.IGNORECASE)
    if not found or (earlier and not is_plain) or _QUALIFIED.search(told):
        return False
    subject = next((one for one in reversed(earlier) if _HAS_A_SUBJECT.match(one)), None)
    return bool(found[1] or subject is None or _IS_THEIRS.match(subject))


def is_qualified(after: str) -> bool:
    """`after` has the words that come after the outcome."""
    return bool(_PROVISO_AFTER.match(after))
