"""The one form that every format is turned into: labelled fields and headed paragraphs."""

from msgspec import Struct

from projections.kernel.deciding.library import Fields

TRAITS, ACTIONS = "Traits", "Actions"
DESCRIPTION = "Description"
BELOW = "text below"
"""The key under which a note's front matter is given the rest of the note."""


class Paragraph(Struct):
    section: str
    heading: str
    """With any limit, as in `Fire Breath (Recharge 5-6)`."""
    text: str
    figures: Fields = {}
    """What the file gives outright, beside the prose."""


class Block(Struct):
    name: str
    fields: dict[str, str] = {}
    """As they are printed, by the keys of the edition's labels."""
    paragraphs: list[Paragraph] = []
    notes: list[str] = []
    """What was chosen on the way to this form."""
    source: str = ""
    """The lines of its fields and those near them, by which another game's block is told."""
    is_a_line: bool = False
    """Its name and fields are one line, as when a book repeats a creature in an encounter."""
