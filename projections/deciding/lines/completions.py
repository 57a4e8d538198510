"""Ways to go on with a line. They are what the grammar looked for where the typing stops."""

from collections.abc import Iterator
from itertools import islice
from typing import TypedDict

from projections.deciding.lines.arguments import FIELD
from projections.deciding.lines.cursor import Cursor, Expected, Unclear
from projections.deciding.lines.matching import MOST_OFFERED, Name, pieces_of
from projections.deciding.lines.sentences import COMMAND
from projections.deciding.lines.tokens import as_typed
from projections.deciding.lines.typist import Typist
from projections.deciding.lines.understanding import Understood, described, read_command
from projections.deciding.lines.verbs import verbs_of
from projections.kernel.refusals import Forbidden

_LONGEST_NAME = 12


class Completion(TypedDict):
    line: str
    label: str


def completions(typist: Typist, line: str) -> tuple[list[Completion], Understood | None]:
    """The likeliest first, and what the line comes to as it stands."""
    cursor, understood = Cursor(line, is_completing=True), None
    matches: list[str] = []
    try:
        understood = described(typist, read_command(typist, cursor))
    except Forbidden:
        pass
    except Unclear as unclear:
        matches = list(unclear.lines) if unclear.ambiguous else []
    found: dict[str, Completion] = {}
    for completed, label in _candidates(typist, cursor):
        found.setdefault(completed.casefold(), {"line": completed, "label": label})
        if len(found) == MOST_OFFERED:
            break
    return list(found.values()) or [{"line": one, "label": one} for one in matches[:MOST_OFFERED]], understood


def _candidates(typist: Typist, cursor: Cursor) -> Iterator[tuple[str, str]]:
    """Those that finish the last word, and those that follow it. After a space, the latter are likelier."""
    end = len(cursor.tokens)
    begun = [one for one in cursor.expected if 0 < end - one.place <= _LONGEST_NAME]
    following = [one for one in cursor.expected if one.place == end]
    is_between_words = cursor.line[-1:].isspace()
    for expected in [*following, *begun] if is_between_words else [*begun, *following]:
        for name in _offered(typist, cursor, expected):
            text = name.text if expected.names.what == FIELD else as_typed(name.text)
            if expected.place < end:
                line = cursor.replaced(text, end - expected.place, expected.place)
            elif expected.before == ",":
                line = f"{cursor.line.rstrip()}, {text}"
            else:
                line = cursor.replaced(f"{expected.before} {text}".strip(), 0, end)
            verb = verbs_of(typist.scene.rules).offered.get(name.text) if expected.names.what == COMMAND else None
            summary = (verb.command.__doc__ or "").partition("\n")[0] if verb and not verb.manner else ""
            yield line, f"{line}: {summary}" if summary else line


def _offered(typist: Typist, cursor: Cursor, expected: Expected) -> list[Name]:
    tokens = cursor.tokens[expected.place :]
    if any(token.kind in {"key", "flag", "json"} for token in tokens):
        return []
    typed = cursor.text(len(tokens), expected.place).lstrip('"\u201c\u201e') if tokens else ""
    names = list(islice(expected.names.offered(typed), 2 * MOST_OFFERED))
    start = pieces_of(typed).rstrip()
    if expected.place in cursor.amounts:
        # The 7 of "gob2 -7" is no part of Goblin 7, but a 10 may go on as "10 foot pole".
        names = [name for name in names if typed and name.pieces.startswith(start)]
    # A name that starts so comes before one with a later word that does. One seldom aims at oneself.
    actor = typist.usual_actor() if expected.place else None
    return sorted(names, key=lambda name: (not name.pieces.startswith(start), name.value == actor))
