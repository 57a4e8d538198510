"""What is written under an old-school monster's figures, and which of it tells of a given power."""

import re

from projections.imports.library.blocks import Block
from projections.imports.library.findings import has_figure
from projections.imports.library.old_school.damage import stems

LONGEST_NOTE, _MOST_NOTES = 4_000, 50
SENTENCE_ENDS = re.compile(r"(?<!vs)(?<!\bft)(?<!i\.e)(?<!e\.g)\. ")
HOW_LONG = r"(?:the|this|its) (?:\w+ ){1,2}lasts\b"
_CLAUSE_ENDS = re.compile(r"(?:;|,(?! (?:[+-]\d )?sav)) (?![^()]*\))")
_SPARES = r"(?:\w+ ){1,6}(?:is|are) (?:unaffected\b(?! by)|(?:immune to|(?:un|not )affected by) (?:this|it\b))"
_GOES_ON = rf"(?:a|th[ie]s?e?) (?:\w+ )?(?:sav(?:e|ing)|victim)|victims|{HOW_LONG}|{_SPARES}"
_PASSAGE_ENDS = re.compile(rf"{SENTENCE_ENDS.pattern}(?!{_GOES_ON})", re.IGNORECASE)
_OF_ITS_DEFENCES = re.compile(r"(?:(?!\. ).)*?(?:immun|resistan|^resists|unaffected)")
_OF_AN_OUTCOME = re.compile(r"(?i)\bsav(?:e|ing)|\blevels?\b|\bDC \d")
_OF_ANOTHER_SAVE = re.compile(r"\bagain\b|blinded")


class Prose:
    def __init__(self, block: Block) -> None:
        def plain(text: str) -> str:
            return " ".join(text[:LONGEST_NOTE].split())

        paragraphs = block.paragraphs[:_MOST_NOTES]
        own = (one for one in paragraphs if "is_shared" not in one.figures)
        notes = [(one.heading, f"{one.heading}. " * has_figure(one.heading) + one.text) for one in own]
        notes += [(heading, text) for heading, text in block.fields.items() if heading.startswith("Special")]
        self.notes = [(heading.lower(), plain(text)) for heading, text in notes]
        shared = [("", plain(one.text)) for one in paragraphs if "is_shared" in one.figures]
        self._texts = [(heading, text, text.lower()) for heading, text in [*self.notes, *shared]]
        self.is_a_line = bool(re.search(r"[;,] (?:AC|HD)\b", block.source[:300]))
        """The prose after a stat line is as often the next monster's."""
        self._name = block.name

    def about(self, stem: str, attack: str = "") -> str:
        """The notes under headings with that stem. Of several, those that also name the attack."""
        found = [one for one in self.notes if re.search(stem, one[0]) and "immun" not in one[0]]
        closer = [(heading, text) for heading, text in found if attack and attack.lower() in heading]
        return " ".join(text for _, text in closer or found)[:LONGEST_NOTE].strip()

    def parts(self, words: str) -> tuple[list[str], list[str], list[str]]:
        """The items of its list of powers that have them, and the passages of its own prose and of its table's."""
        listed, prose, shared = list[str](), list[str](), list[str]()
        for heading, text, lower in self._texts:
            is_list = heading.startswith("special")
            ends = _CLAUSE_ENDS if is_list else _PASSAGE_ENDS
            for part in ends.split(text) if re.search(words, lower) else ():
                if re.search(words, part.lower()) and not _OF_ITS_DEFENCES.match(part.lower()):
                    (listed if is_list else prose if heading else shared).append(part.rstrip("."))
        return listed, prose, shared

    def own(self, words: str) -> list[str]:
        """The passages that have them, and are surely its own."""
        return [] if self.is_a_line else self.parts(words)[1]

    def mentions(self, stem: str) -> tuple[str, str]:
        """Where no note is headed so: what is surely about it, and all that may be."""
        listed, *passages = self.parts(stem)
        own, shared = ([*filter(_OF_AN_OUTCOME.search, some)] for some in passages)
        prose = own or shared
        first = [one for one in prose if not _OF_ANOTHER_SAVE.search(one)] or prose
        is_sure = len(first) == 1 and not self.is_a_line and bool(own or stems(" ".join(shared)) & stems(self._name))
        return "; ".join(listed + first * is_sure), "; ".join(listed + prose)[:LONGEST_NOTE]

    def exemptions(self, stem: str) -> list[str]:
        """The sentences, wherever they stand, that say who is proof against it."""
        words = r"(?:^|(?<=\. ))(?:\w+ ){1,6}(?:is|are) (?:immune to|(?:un|not )affected by) (?:th(?:is|e|eir)|its) "
        found = (one for _, text, _ in self._texts for one in re.findall(rf"{words}[^.]*", text))
        return [one for one in found if re.search(stem, one) and not self.is_a_line]


def quoting(passages: list[str]) -> str:
    return ". ".join(dict.fromkeys(one.rstrip(".") for one in passages if one))[:LONGEST_NOTE]
