"""A place in a line. It notes what was looked for at each word, which is where completions come from."""

from collections.abc import Iterable, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple

from projections.deciding.lines.matching import MOST_OFFERED, Name, Names
from projections.deciding.lines.tokens import Token, as_typed, tokens_of
from projections.kernel.voice import listing

JOINING_WORDS = frozenset({"with", "using", "at", "on", "against", "to", "from", "for", "by", "and", "adv", "dis"})
"""Part of a name stops short of these."""
_LONGEST_NAME = 12


class Unclear(Exception):
    """`lines` may be nearer to what was meant. They have yet to be tried."""

    def __init__(self, detail: str, lines: Iterable[str] = (), *, ambiguous: bool = False) -> None:
        super().__init__(detail)
        self.detail, self.lines, self.ambiguous = detail, lines, ambiguous


class Incomplete(Unclear):
    """A field is missing, and its `lines` add each value that it might have."""


class Match(NamedTuple):
    length: int
    """In tokens."""
    whole: bool
    names: list[Name]


class Expected(NamedTuple):
    place: int
    names: Names
    before: str
    """What to type ahead of one of them, if nothing of it has been typed yet."""


class Cursor:
    def __init__(self, line: str, *, is_completing: bool = False) -> None:
        self.line, self.tokens, self.place = line, tokens_of(line), 0
        self.is_completing = is_completing
        self.expected: list[Expected] = []
        self.amounts: set[int] = set()
        """The places at which a number or dice were read, or must follow a sign."""

    def peek(self, ahead: int = 0) -> Token | None:
        return self.tokens[self.place + ahead] if self.place + ahead < len(self.tokens) else None

    def take(self) -> Token:
        self.place += 1
        return self.tokens[self.place - 1]

    def text(self, length: int, place: int | None = None) -> str:
        """Of that many tokens, as they were typed."""
        first = self.place if place is None else place
        span = self.tokens[first : first + length]
        return span[0].text if len(span) == 1 else self.line[span[0].start : span[-1].end]

    def plain_words(self) -> int:
        """How many of the next tokens could be one name, with no quotes around it."""
        rest = self.tokens[self.place + 1 : self.place + _LONGEST_NAME]
        return 1 + len(list(takewhile(lambda token: token.kind == "word" and token.word not in JOINING_WORDS, rest)))

    def expect(self, names: Names, before: str = "") -> None:
        self.expected.append(Expected(self.place, names, before))

    def match(self, names: Names) -> Match | None:
        """The longest that starts here."""
        self.expect(names)
        if (token := self.peek()) is None or token.kind not in {"word", "quoted"}:
            return None
        longest = 1 if token.kind == "quoted" else min(_LONGEST_NAME, len(self.tokens) - self.place)
        wholes = (Match(length, True, names.whole(self.text(length))) for length in range(longest, 0, -1))
        best = next((one for one in wholes if one.names), None)
        for length in range(best.length + 1 if best else 1, min(longest, self.plain_words()) + 1):
            if not (found := names.parts(self.text(length))):
                break
            best = Match(length, False, found)
        return best

    def accept(self, match: Match) -> Any:
        if len(match.names) > 1:
            shown = [name.text for name in match.names[:5]] + ["others"] * (len(match.names) > 5)
            detail = f'"{self.text(match.length)}" could be {listing(shown, "or")}.'
            raise Unclear(detail, self.with_each(match.names, match.length), ambiguous=True)
        self.place += match.length
        return match.names[0].value

    def replaced(self, text: str, length: int = 1, place: int | None = None) -> str:
        """The line with that in place of so many tokens."""
        first = self.place if place is None else place
        start = self.tokens[first].start if first < len(self.tokens) else len(self.line)
        end = self.tokens[first + length - 1].end if length and first < len(self.tokens) else start
        before = self.line[:start].rstrip() if first else ""
        gap = "" if before.endswith("=") or self.line[start - 1 : start] in {"+", "-"} else " "
        return f"{before}{gap}{text}".strip() + (f" {after}" if (after := self.line[end:].strip()) else "")

    def with_each(self, names: Iterable[Name], length: int) -> list[str]:
        return [self.replaced(as_typed(name.text), length) for name in islice(names, MOST_OFFERED)]

    def unknown(self, pools: Sequence[Names], possible: Sequence[Names] = ()) -> Unclear:
        """The next words name nothing among these. Of what is only `possible` here, a like name alone is a choice."""
        if self.is_completing:
            return Unclear("")
        if (token := self.peek()) is None:
            return Unclear(f"Name the {pools[0].what}.", self.with_each(pools[0].offered(), 0))
        if token.kind == "unclosed":
            return Unclear("A quotation mark is never closed.", [f'{self.line.rstrip()}"'])
        length = self.plain_words() if token.kind == "word" else 1
        whats = listing(dict.fromkeys(names.what for names in pools), "or")
        typed = self.line[token.start : self.tokens[self.place + length - 1].end].strip('"')[:100]
        sizes = sorted({length, min(2, length), 1}, reverse=True)
        alike = [
            line
            for size in sizes
            for names in (*pools, *possible)
            for line in self.with_each(names.alike(self.text(size)), size)
        ]
        any_at_all = (line for size in sizes for names in pools for line in self.with_each(names.offered(), size))
        detail = f'There is no {whats} called "{typed}".' if pools else f'"{typed}" is not understood here.'
        return Unclear(detail, [*(alike or any_at_all), self.replaced(""), self.replaced("", length)])
