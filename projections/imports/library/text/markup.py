"""Text, Markdown or HTML as plain lines, each with the little of its layout that tells what it is."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping

import cmarkgfm
from lxml import etree
from msgspec import Struct

from projections.imports.errors import UnreadableFile
from projections.imports.library.text.columns import columns_of, with_page_breaks
from projections.imports.library.text.ruled_tables import with_bars
from projections.kernel.checkpoints import checkpoint

MOST_LINES, _DEEPEST = 600_000, 20_000
COLUMN, WHOLE_NAME = 7, 8
"""The level of a name that heads a column, and may lack its family's, and of one that is labelled as a name."""
WIKI_LINK = r"\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]\n]{0,200})\]\]"
_AT_A_TIME = 2**17
"""Characters. No other thread runs during a search."""

_TYPESET = (
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\v\u2028\u2029\x85", " ")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\ufffe", "")
    | dict.fromkeys("\u2605\u2217\u2731", "*")
    | {"\u2044": "/", "\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl", "\ufb03": "ffi", "\ufb04": "ffl"}
)
_LONG_SPACE, _AS_WIDE = "\t\n \u00a0", "\u2060\u2060\u2060 "
"""One book's PDF has the first in place of each space."""
_IS_TYPESET = re.compile(f"[{''.join(_TYPESET)}]")
_IS_MARKED = re.compile(r"^ {0,3}(?:#{1,6} |> |\||```)|(?<![\d*])\*\*[A-Za-z_]|__[A-Z]|</[a-z]\w*>|<br\b", re.MULTILINE)
_IS_CSV = re.compile(
    r'(?=(?:.{0,500},)?"?(?:Name|Monster)\b).{0,500}?(?:^|,)"?(?:AC|Armou?r Class):?"?(?:,|\r?\n)', re.IGNORECASE
)
_IS_HTML = re.compile(r"\s*+<(?:!doctype|html)", re.IGNORECASE)
# Homebrewery's, Obsidian's and pandoc's own marks, and what Markdown would take for its own in a stat block.
# A pattern that starts with a fixed character is found many times faster, so a line's start is a line break.
_DIALECTS = [
    (re.compile(pattern, re.MULTILINE), plain)
    for pattern, plain in (
        (r"\n[ \t>]++", "\n"),
        (r"\n(?:```++|~~~++)[\w -]*+\r?$", "\n"),
        (r"\n\{\|.*|\n\|[-}]$", ""),
        (r"</?div\b[^<>]{0,500}>", "\n"),
        (r"\[\]\{#[^{}]{0,200}+\}|\{(?:[#.][A-Za-z]|\w++=|[a-z-]{3,20}+:)[^{}]{0,200}+\}", ""),
        (r"`dice:[^`\n]{0,100}?\|text\(([^()`\n]{0,40})\)[^`\n]{0,40}`", r"\1"),
        (r"`dice: ?1?d20[^`\n]{0,40}` \(([-+]\d+ to hit)\)", r"\1"),
        (r"`dice:[^`\n]{0,100}` \(`([^`\n]{1,40})`\)", r"\1"),
        (r"\n#(?= (?i:of |in )?(?i:att|app|enc|lair)[A-Za-z. ]{0,12}: ?\d)", r"\n\\#"),
        (r"\$([-+]?\d[\d +d-]{0,12})\$", r"\1"),
        (r"\n\^[\w-]{1,40}+ *+$", ""),
        (r"#cr[/_-]?1[_-](?=[248]\b)", "#cr1/"),
        (r"\n(?:\*\* ?)?#cr[/_-]?([\d/]++)(?: ?\*\*)?", r"\nCR \1"),
        (r"\n(#{2,6})(?=[A-Z])", r"\n\1 "),
        (
            r"\n(?:\{\{[^\n{}]*+|\}\}|\{\{(?:pageNumber|footnote).*|:++.{0,20}|\\(?:page|column)\w*|[-_*]{3,}+) *+$",
            "\n",
        ),
        (r"\{\{[\w,:-]*+ ?|\}\}|::|%%[^%\n]{0,500}%%|\[![^\]\n]{1,60}\][-+]?", " "),
        (rf"!\[\[[^\[\]\n]{{0,200}}\]\]|{WIKI_LINK}", r"\1"),
        (r"\*(?<=\d\*)(?=\d)", r"\\*"),
        (r"\n((?=[+-] \d+\))|\d\d?(?=\) [a-z]))", r"\n\1\\"),
    )
]
_AFTER_A_QUOTE = re.compile(r"(\n>.*+(?:\n>.*+)*+)((?:\n *+(?=\n)(?:\n(?![>#{]|___).*+)*+)?)")
_FRONT_MATTER = re.compile(r"\n---\n((?:[\w-]++:.*+\n|[ -] .*+\n){1,60}+)---(?=\n)")
_LINE = re.compile(r"(\s{0,1000}+)(\S[^\n]{0,20000}+)?")
_WIKI_HEADING = re.compile(r"={2,6} ?([^=]+?) ?={2,6}")
_STRAY_STARS = re.compile(
    r"\*(?:(?<=[a-z]\*)\*(?=-)|(?<=-\*)\*(?=[A-Za-z])|(?:(?<=^\*)|(?<=[a-z:.] \*))\*{0,2}(?= ?[\w+]))"
)
_LETTER_SPACED = re.compile(r"(?=.{,60} [b-wyz]\b)([A-Z][a-z]{,2}(?: [A-Za-z][a-z]{,2}){1,30})[ _]*")
"""As a scan gives a heading in small capitals."""
_TICK_BOXES = re.compile(r" ?[☐□❏❑][☐□❏❑ ]*+")
_BULLET = re.compile(r"[•▶►▪] ?|! |:(?=[A-Z])|(?:[-*]|\d{1,3}\.) (?=\D)|\d{1,3}\) (?=[A-Z][a-z]+(?: [A-Z][a-z]+)*:)")
_BLOCKS = {"p", "div", "li", "dt", "tr", "table", "section", "blockquote", "pre", "hr", "caption", "ul", "ol"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}


class Line(Struct, gc=False):
    text: str
    opens: bool = False
    """It follows a blank line, or begins a paragraph."""
    level: int = 0
    """Of a heading."""
    lead: str = ""
    """What it begins with in bold."""
    is_item: bool = False
    cells: tuple[str, ...] = ()
    """Of a table's row."""
    laid_out: str = ""
    """With its blanks, if they may set it in columns."""
    page: int = 0
    is_at_edge: bool = False
    """It is the first or last of its page, or of a column there."""
    is_at_top: bool = False
    """A page has ended just before it."""
    is_adrift: bool = False
    """The columns of its page are mixed up, so where it stands does not tell whose it is."""


def plain(text: str) -> str:
    # One book's PDF has these in place of each hyphen.
    text = re.sub(r"\u00ad *+(?=\n)", "-", re.sub("-\u00ad[\u2010\u2011]+", "-", text))
    text = re.sub(r"\u00ad(?<=[\d (]\u00ad)(?= ?\d)", "-", text)  # As a minus is saved in Latin-1.
    text = re.sub(r"--(?<=[a-z]--)(?=[a-z])", "—", text)  # As a dash is saved in plain ASCII.
    return text if text.isascii() else _IS_TYPESET.sub(lambda one: _TYPESET[one[0]], unicodedata.normalize("NFC", text))


def without_markup(text: str) -> str:
    """For a field of a JSON file, which may hold Markdown or HTML."""
    if re.search(r"[*_<&\[]", text):
        return "\n".join(line.text for line in _marked_lines(text))
    return "\n".join(" ".join(line.split()) for line in plain(text).split("\n") if line.strip())


def read_lines(text: str) -> list[Line]:
    if text.count("\n") <= 2 * MOST_LINES:
        text = with_page_breaks(text)
    lines = []
    is_marked = text.count("\f") < 2 and any(map(_IS_MARKED.search, _pieces(text)))
    for line in _rows(text) if _IS_CSV.match(text) else _marked_lines(text) if is_marked else _plain_lines(text):
        lines.append(line)
        if len(lines) > MOST_LINES:
            raise UnreadableFile(f"This has over {MOST_LINES:,} lines of text. Split it in parts.")
    return lines


def _pieces(text: str) -> Iterator[str]:
    """Cut before a page, a heading or a blank line, where there is one."""
    start = 0
    while start < len(text):
        checkpoint()
        end = start + _AT_A_TIME
        if end < len(text):
            cuts = (text.rfind(mark, start + _AT_A_TIME // 2, end) for mark in ("\f", "\n#", "\n\n", "\n"))
            end = next((cut for cut in cuts if cut > 0), end)
        yield text[start:end]
        start = end


def _line(text: str, *, opens: bool) -> Line:
    if text[0] == "=" and (heading := _WIKI_HEADING.fullmatch(text[:200])):
        return Line(heading[1].strip() or text, opens=True, level=3)
    if spaced := _LETTER_SPACED.fullmatch(text):
        text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", spaced[1].replace(" ", ""))
    text = text.replace("^", "|") if text[0] == "^" else text
    # A module's boxes for ticking off HP part one creature's from the next one's.
    text = text if text.isascii() else _TICK_BOXES.sub(", ", text)
    text = (re.sub("'{2,}", "", text) if "'''" in text else text).removesuffix("\\")
    bullet = _BULLET.match(text)
    cells = (
        re.split(r"[|\t]", text.strip(" ").removeprefix("|").removesuffix("|")) if "|" in text or "\t" in text else []
    )
    words = (" ".join(cells) or text)[bullet.end() if bullet else 0 :].split()
    return Line(" ".join(words) or "-", opens, is_item=bool(bullet), cells=tuple(map(_cell, cells)))


def _rows(text: str) -> Iterator[Line]:
    try:
        for row in csv.reader(io.StringIO(text, newline="")):
            if any(cells := tuple(_cell(plain(cell)) for cell in row)):
                yield Line(" ".join(cells).strip(), cells=cells)
    except csv.Error as problem:
        raise UnreadableFile(f"This is not CSV as a spreadsheet saves it: {problem}.") from None


def _cell(text: str) -> str:
    """A spreadsheet may put it in quotes."""
    text = " ".join(text.split())
    return text[1:-1].replace('""', '"') if len(text) > 1 and text[0] == text[-1] == '"' else text


def _plain_lines(text: str) -> Iterator[Line]:
    page, has_pages = 0, "\f" in text
    for piece in _pieces(text):
        for turned, whole in enumerate(piece.replace(_LONG_SPACE, _AS_WIDE).split("\f")):
            page += bool(turned)
            # Its columns line up only while every character is still there.
            for column in (plain(one.replace("\u2060", "")) for one in columns_of(whole)):
                lines = []
                for gap, words in _LINE.findall(column):
                    if words.strip("-=_*@~|:{} \t\r"):
                        lines.append(line := _line(words.rstrip(), opens=gap.count("\n") > 1))
                        laid_out = gap.rpartition("\n")[2] + words.rstrip()
                        line.laid_out, line.page = laid_out if "  " in laid_out and not line.cells else "", page
                for line in lines[:2] + lines[-2:]:
                    line.is_at_edge = has_pages
                yield from lines


def _marked_lines(text: str) -> Iterator[Line]:
    target, is_html = _Lines(), _IS_HTML.match(text)
    parser = etree.HTMLParser(target=target)
    parser.feed("<html>")
    for piece in _pieces(text):
        parser.feed(piece if is_html else _as_html(plain(piece)))
        yield from target.taken()
    parser.close()
    yield from target.taken()


def _without_lore(found: re.Match[str]) -> str:
    """Homebrewery's block ends with its quotation, and the prose after that may be about the next."""
    is_block = "***" in found[1] and "Hit:" in found[1] and found[1].count("\n") > 5
    return found[1] if is_block and not re.search(r"Armou?r Class|\bAC\b|Hit:|Actions|\bDC ?\d", found[2]) else found[0]


def _as_its_title(front: re.Match[str]) -> str:
    """Above a whole block, a note's front matter only repeats some of its figures."""
    below = front.string[front.end() : front.end() + 2_000].partition("\n---\n" + front[1].partition(":")[0])[0]
    title = re.search(r"(?m)^(?:title|name): *[\"']?([^\"\n]+?)[\"']?$", front[1])
    if not (re.search(r"(?im)^(?:ac|hp):", front[1]) and re.search(r"(?:Armou?r Class|\bAC)\W{1,5}\d", below)):
        return front[0]
    return f"\n\n# {title[1]}" if title else "\n"


def _as_html(markdown: str) -> str:
    markdown = _FRONT_MATTER.sub(_as_its_title, f"\n{markdown}")
    markdown = _AFTER_A_QUOTE.sub(_without_lore, with_bars(markdown))
    for pattern, replacement in _DIALECTS:
        markdown = pattern.sub(replacement, markdown)
    keep_html = cmarkgfm.Options.CMARK_OPT_UNSAFE
    # A table's rows are left as lines with bars, since the extension drops the cells that its header lacks.
    return str(cmarkgfm.markdown_to_html(markdown, keep_html))


class _Lines:
    """What lxml tells of each tag and text."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._words: list[str] = []
        self._depth = 0
        self._next, self._in_row, self._hidden, self._is_lead = Line(""), False, False, False

    def taken(self) -> list[Line]:
        lines, self._lines = self._lines, []
        return lines

    def start(self, tag: str, _attributes: Mapping[str, str]) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise UnreadableFile(f"This HTML leaves over {_DEEPEST:,} tags open.")
        if tag in {"script", "style", "title"}:
            self._hidden = True
        elif tag in {"strong", "b", "em", "i"}:
            self._is_lead = self._is_lead or not self._words
        elif tag == "br":
            self.data("\n")
        elif tag == "tr" or (not self._in_row and (tag in _BLOCKS or tag in _HEADINGS)):
            self._end_line()
            self._next = Line("", True, _HEADINGS.get(tag, 0), is_item=tag == "li" or self._next.is_item)
            self._in_row = tag == "tr"

    def end(self, tag: str) -> None:
        self._depth -= 1
        if tag in {"script", "style", "title"}:
            self._hidden = False
        elif tag in {"strong", "b", "em", "i"} and self._is_lead:
            self._next.lead, self._is_lead = " ".join(plain("".join(self._words)).split()), False
        elif tag == "dt" and self._words:
            self._words = ["".join(self._words).rstrip(": "), ": "]
        elif tag in {"td", "th"}:
            self._words.append("\t")
        elif tag == "tr" or (not self._in_row and (tag in _BLOCKS or tag in _HEADINGS)):
            self._end_line()
            self._next, self._in_row = Line("", opens=True), False
        elif tag in _BLOCKS:
            self._words.append(" ")

    def data(self, text: str) -> None:
        for place, part in enumerate(
            [text.replace("\n", " ").replace("\t", " ")] if self._in_row else text.split("\n")
        ):
            if place:
                self._end_line()
            if not self._hidden and (self._words or part.strip()):
                self._words.append(part)

    def close(self) -> None:
        self._end_line()

    def _end_line(self) -> None:
        if not self._words:
            self._is_lead = False
            return
        text, layout = plain("".join(self._words))[:20_000].strip(" ").removesuffix("\t"), self._next
        self._words, self._is_lead = [], False
        if text.strip("-=_*@|:[] \t"):
            # Marks of emphasis that lack their other half are left in the text.
            line = _line(_STRAY_STARS.sub("", text.replace("_", "").replace(":* ", ": ")), opens=layout.opens)
            line.level, line.lead, line.is_item = layout.level, layout.lead, line.is_item or layout.is_item
            self._lines.append(line)
            self._next = Line("")
