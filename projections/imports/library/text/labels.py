"""How an edition heads its fields, and the fields that a line holds."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import pairwise

from projections.imports.library.text.markup import Line
from projections.imports.library.text.spelling import Spellings

ANY = r"(?!(?:to|is|are|of|and|with|that|from|against|if|when)\b)[^./ ]"
"""The start of a value in words, which the rest of a sentence is not."""
_COLON = r"\.? ?[:=]| ?(?:\. ?){3,}|…+"
_LONGEST_LABEL, _LONGEST_ROW = 30, 1_000
_BRACKETED = re.compile(r"\((?![^()]*\bHD\b[^()]*[,;])[^()]*\)")
ASIDE = re.compile(r"\((?:[^()]|\([^()]*+\))*+\)")
_ARMOUR = re.compile(r"AC|(?i:Armou?r Class)")
_SENTENCE = r"(?=[A-Z][\w'’-]*,? (?:[\w'’-]+,? ){0,2}(?:[a-z'’-]+,? ){3})"
_SENTENCE_END = re.compile(r"(?<!\bNo)(?<!\bvs)(?<!\b[A-Z][a-z])[.!?][\"”]? (?=[A-Z\d#])")
_AFTER_A_FIGURE, _AFTER_WORDS = re.compile(rf"(?:[\d.]|/hp) {_SENTENCE}"), re.compile(rf"\. {_SENTENCE}")
_BEFORE_ITS_LABEL = re.compile(r"(?<![^ (])((?:\d\d?|½)(?:[+-]\d)?\**) ?HD(?=[,;)]|$| AC)")
_WORDS = re.compile(r"(?<![^ ])[a-z]+ [a-z]+(?![^()]*\))")
_NEXT_CREATURE = re.compile(r"(?<=[\d)]\.) (?=[A-Z][a-z' -]{1,30}: (?:AC|HD) ?\d)")
_ONE_PHRASE = {"Number appearing", "Treasure type", "Alignment", "Movement"}
_DIGIT = re.compile(r"\d")
_SHORTEST_RUN_ON, _LONGEST_SECTION = 90, 70
_IS_A_HEAD = re.compile(r"[-—= ]*(?:[A-Z].*[^.]|actions:?)$")
_OTHER_ACTIONS = re.compile(r"(?:[A-Z]\w+ ){1,2}(?:Actions|ACTIONS)")
_SIZES = re.compile(r" ?(?:\d\d? ?HD\b[^A-Z]*HD|HD \d[^A-Z]*HD)")


class Labels:
    def __init__(
        self,
        labels: Mapping[str, tuple[str, str]],
        *,
        anchors: set[str],
        unlabelled: Mapping[str, str] = {},
        sections: Mapping[str, str] = {},
        spellings: Mapping[str, str],
        lists_traits: bool = False,
        cells: Mapping[str, str] = {},
        fewest_in_a_line: int,
    ) -> None:
        """`labels` has each key's names, and how its value starts. After a colon, a value may start anyhow.

        Every creature has `anchors`, once each. `unlabelled` has how the fields start that have no label.
        `sections` has how each is headed, without spaces.
        With `lists_traits`, each item of a list is a trait, and plain prose describes the creature.
        `cells` has the form of one creature's value, in a row that holds those of several.
        """
        self.anchors, self.fewest_in_a_line, self._keys = anchors, fewest_in_a_line, [*unlabelled, *labels]
        self._unlabelled, self.lists_traits = set(unlabelled), lists_traits
        self._cells = {key: re.compile(cell, re.IGNORECASE) for key, cell in cells.items()}
        names = "|".join(name for name, _ in labels.values())
        forms = [rf"((?={start}))" for start in unlabelled.values()]
        forms += [
            rf"((?:{name})(?![^\W\d½¼])(?:{_COLON}|\.?(?= ?(?:[-—] )?(?:{start}))))" for name, start in labels.values()
        ]
        self._starts = {key: re.compile(start, re.IGNORECASE) for key, (_, start) in labels.items() if start != "(?!)"}
        self._by_key = re.compile("|".join(rf"((?:{name})\.?:?)" for name, _ in labels.values()), re.IGNORECASE)
        self._label = re.compile(rf"(?<![\w#/'’-])(?=[a-z#%])(?:{'|'.join(forms)})", re.IGNORECASE)
        self.name = re.compile(rf"(?:{names})(?![^\W\d])\.?:?", re.IGNORECASE)
        self._at_end = re.compile(rf"[\d,;.):] ?(?i:{names})(?:\.?:)?$")
        self._glued = re.compile(rf"(?<=[a-z\d)'’%])(?=[A-Z][a-z]|XP)(?=(?i:{names})\.?:)|(?<=[A-Z])(?=XP:)")
        self._spellings = Spellings(spellings)
        self._only = re.compile(rf"(?:{names})(?:\.?:)?", re.IGNORECASE)
        self._anchor = re.compile("|".join(name.lower() for key, (name, _) in labels.items() if key in anchors))
        # Most lines of fields come many times in a book.
        self._in_short_line = lru_cache(maxsize=4_096)(lambda text: list(self._label.finditer(text)))
        self._section_named = lru_cache(maxsize=4_096)(self._section_for)
        self._sections = {name: re.compile(form, re.IGNORECASE) for name, form in sections.items()}

    def section(self, line: Line) -> str:
        """The name of the section that it heads, if any. A wrapped sentence may end with such a word."""
        is_set_off = line.level or line.lead
        if not self._sections or len(line.text) > _LONGEST_SECTION or not (is_set_off or _IS_A_HEAD.match(line.text)):
            return ""
        return self._section_named(line.text)

    def _section_for(self, text: str) -> str:
        words = ASIDE.sub("", text).strip(" :.-—=")
        # A PDF's small capitals come apart.
        found = (name for name, form in self._sections.items() if form.fullmatch(words.replace(" ", "")))
        return next(found, "") or (words.title() if _OTHER_ACTIONS.fullmatch(words) else "")

    def starts(self, text: str) -> bool:
        """A wrapped sentence may go on with a label's word, but in small letters and with no figure after it."""
        label = self._label.match(text)
        return bool(label) and not _is_a_word(text, label)

    def is_a_type(self, text: str) -> bool:
        """Whether it starts with a creature's size and type."""
        before, fields = self.split(text[:200])
        return not before and bool(fields) and fields[0][0] == "type"

    def respelt(self, text: str) -> tuple[str, str] | None:
        """Its label as that is usually spelt, and its value."""
        return next((one for one in self._spellings.readings(text) if self.fits(*one)), None)

    def key(self, label: str) -> str:
        found = self._by_key.fullmatch(label)
        return self._keys[len(self._unlabelled) + (found.lastindex or 0) - 1] if found else ""

    def fits(self, label: str, value: str) -> bool:
        """Whether it starts as that label's values do."""
        start = self._starts.get(self.key(label))
        return bool(
            value and (not start or start.match(value)) and not self.name.fullmatch(value.removeprefix("Special"))
        )

    def parts(self, key: str, row: str) -> list[str]:
        """The values of several creatures in it, if it is nothing but those."""
        cell = self._cells.get(key)
        found = [one[0] for one in cell.finditer(row)] if cell and len(row) <= _LONGEST_ROW else []
        return found if " ".join(found) == row else []

    def ends(self, text: str) -> bool:
        """Whether it ends with a label, whose value is still to come."""
        if len(text) <= _LONGEST_LABEL and self._only.fullmatch(text):
            return True
        return bool(self._at_end.search(text, max(0, len(text) - _LONGEST_LABEL)))

    def may_hold(self, text: str) -> bool:
        """A quick test for fields after a name, which most prose fails."""
        return bool(_DIGIT.search(text, 0, 200) and (":" in text[:200] or self._anchor.search(text[:400].lower())))

    def apart(self, text: str) -> list[str]:
        """Cut where a row of fields begins after a sentence, and where prose begins after one."""
        text = self._glued.sub(" ", text.replace("(s):", "s:")) if ":" in text else text
        if len(text) < _SHORTEST_RUN_ON or not _ARMOUR.search(text):
            return _NEXT_CREATURE.split(text)
        masked = ASIDE.sub(lambda found: "_" * len(found[0]), text)
        labels = [one for one in self._label.finditer(masked) if not one[0][:1].islower() or one[0][-1:] == ":"]
        cuts, keys, start = [0], set[str](), 0
        for label, end in zip(labels, [*(one.start() for one in labels[1:]), len(text)], strict=False):
            key = self._keys[(label.lastindex or 0) - 1]
            start = start if keys else label.start()
            keys.add(key)
            prose = (_AFTER_A_FIGURE if key.islower() else _AFTER_WORDS).search(masked, label.end(), end)
            if prose or end == len(text):
                if len(keys) > 3 and len(keys & self.anchors) > 1:
                    ends = [cuts[-1], *(one.end() for one in _SENTENCE_END.finditer(masked, cuts[-1], start + 1))]
                    # A name may be followed by a full stop.
                    is_name = len(ends) > 1 and ends[-1] == start and not _WORDS.search(text, ends[-2], start)
                    cuts.append(ends[-1 - is_name])
                    cuts += [prose.end()] if prose and (key.islower() or key in _ONE_PHRASE or end < len(text)) else []
                keys.clear()
        parts = (text[a:b].strip() for a, b in pairwise([*cuts, len(text)]))
        return [one for part in parts if part for one in _NEXT_CREATURE.split(part)]

    def split(self, text: str, held: Collection[str] = ()) -> tuple[str, list[tuple[str, str]]]:
        """What stands before the first label, and each key with its value.

        A label heads nothing in brackets, nor within a further field of a creature that has `held` that key already.
        """
        if "HD" in text and "AC" in text and not re.search(r"HD:? ?[\d½<]|Hit Dic", text):
            text = _BEFORE_ITS_LABEL.sub(r"HD \1", text, count=1)
        masked = _BRACKETED.sub(lambda found: "_" * len(found[0]), text) if "(" in text else text
        found: list[tuple[str, int, int]] = []
        for label in self._in_short_line(masked) if len(masked) < 60 else self._label.finditer(masked):
            key, before = self._keys[(label.lastindex or 0) - 1], masked[: label.start()].rstrip()[-8:].lower()
            # "1 × tail attack" and "By HD" hold words that only head a value after a comma, or in capitals.
            is_set_off = not before or before[-1] in ",;:.([—•·" or not masked[label.start()].islower()
            goes_on = found and key == found[-1][0] and (key in self._unlabelled or label.start() <= found[-1][2] + 1)
            if found and key in self.anchors:
                is_further = found[0][1] == 0 and found[0][0] not in held
                goes_on = goes_on or (is_further and key in held) or (key == "hd" and _is_a_size(masked, found))
            goes_on = goes_on or (not before and _is_a_word(masked, label))
            if is_set_off and not goes_on and not before.endswith((" by", " per", " as", " or", " on")):
                found.append((key, *label.span()))
        values = [
            (key, text[start:end].strip(" ,;:•·"))
            for (key, _, start), (_, end, _) in pairwise([*found, ("", len(text), 0)])
        ]
        return text[: found[0][1]] if found else text, values


def _is_a_word(text: str, label: re.Match[str] | None) -> bool:
    return bool(
        label
        and text[0].islower()
        and label[0].rstrip(".")[-1:].isalpha()
        and not re.match(r" ?[-+(]?\d", text[label.end() :])
    )


def _is_a_size(text: str, found: list[tuple[str, int, int]]) -> bool:
    """Whether a mention of HD says whose a value is, as in `XP: 7 HD (600), 8 HD (800)`."""
    return any(key == "hd" for key, _, _ in found) or ("xp" in found[-1][0] and bool(_SIZES.match(text, found[-1][2])))
