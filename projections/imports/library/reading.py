"""A file for the library: what it adds, what it skips and why, and what was dropped or chosen."""

from msgspec import Struct, json
from pydantic import ValidationError

from projections.imports.decoding import decode
from projections.imports.errors import UnreadableFile
from projections.imports.library.entries import NAME, EntryChecker, NewEntry, name_field
from projections.imports.library.findings import Found, Note, Skipped
from projections.imports.library.shipped import shipped_with
from projections.imports.library.shipped_mechanics import with_mechanics
from projections.kernel.checkpoints import checkpoint
from projections.kernel.deciding.library import Fields
from projections.kernel.names import name_key
from projections.kernel.refusals import InvalidRequest
from projections.kernel.state import State

MOST_REMARKS = 5_000
"""Of each of `skipped` and `notes`. A file with more to skip is not what it was taken for."""
_LONGEST_KEY, _MOST_NAMED = 2_000, 20
_FIGURES = {"ac": "AC", "max_hp": "HP", "attack_bonus": "", "saves": "", "morale": "morale", "xp_value": "XP"}
"""With the word for each that may stand in a name."""


class Reading(Struct):
    entries: dict[tuple[str, str], NewEntry] = {}
    skipped: list[Skipped] = []
    notes: list[Note] = []
    noted: dict[tuple[str, str], list[Note]] = {}
    """Each entry's own, until the file is read, since a later entry may replace it."""
    out_of_play: dict[str, list[str]] = {}
    """By heading, the entries with dice there that bear on no fight."""
    lines: set[tuple[str, str]] = set()
    """The entries that were stat lines."""
    versions: dict[tuple[str, bool], dict[str, str]] = {}
    """For each name's stat lines, or its blocks, the name that each set of figures came in under."""

    def leave_out(self, entries: list[NewEntry], reason: str) -> None:
        names = {self.entries.pop((one.kind, one.key)).name for one in entries}
        self.skipped += [Skipped(one.name, reason) for one in entries]
        self.notes = [note for note in self.notes if note.name not in names]


def new_entry(checker: EntryChecker, found: Found) -> NewEntry:
    try:
        name = NAME.validate_python(found.name)
    except ValidationError:
        raise InvalidRequest("name: a name is one line of 1 to 200 characters.", path="name") from None
    if len((key := name_key(name)).encode()) > _LONGEST_KEY:
        raise InvalidRequest("name: this name is too long.", path="name")
    fields = checker.checked(found.kind, name, found.fields)
    return NewEntry(found.kind, key, fields[name_field(found.kind)], json.encode(fields).decode())


def read_library(file: bytes, charset: str | None, state: State) -> Reading:
    """`state` is the campaign's, whose rules each entry must fit."""
    from projections.imports.library.formats import findings_in, nothing_readable  # noqa: PLC0415 - slow to import

    reading, checker = Reading(), EntryChecker(state)
    text = decode(file, charset, may_be_a_pdfs=True) if file and not file.isspace() else ""
    for finding in findings_in(text, state.ruleset):
        checkpoint()
        if isinstance(finding, Found):
            if state.ruleset == "ose" and not finding.is_exported:
                _tell_apart(reading, finding)
                _name_version(reading, finding)
            if not finding.is_exported and (
                shipped := shipped_with(state.ruleset).get((finding.kind, name_key(finding.name)))
            ):
                merged = with_mechanics(finding.kind, finding.fields, json.decode(shipped.fields))
                if finding.kind == "spell" and merged is not finding.fields:
                    finding.notes.clear()  # They speak of a reading that is not used.
                finding.fields = merged
            _add(reading, checker, finding)
        elif isinstance(finding, Skipped):
            reading.skipped.append(Skipped(_shown(finding.name), _shown(finding.reason)))
        else:
            reading.notes.append(finding)
        if len(reading.skipped) > MOST_REMARKS:
            raise UnreadableFile(f"Over {MOST_REMARKS:,} things in this cannot be read. {_first(reading)}")
    if not reading.entries:
        raise (
            UnreadableFile(f"Nothing in this can be read. {_first(reading)}")
            if reading.skipped
            else nothing_readable(state.ruleset)
        )
    reading.notes += [note for notes in reading.noted.values() for note in notes]
    for heading, names in reading.out_of_play.items():
        whose = names[0] if len(set(names)) == 1 else "The file"
        reading.notes.append(Note(whose, f"{heading} is kept as a trait, for you to roll."))
    if (more := len(reading.notes) - MOST_REMARKS) > 0:
        reading.notes[MOST_REMARKS:] = [Note("The file", f"There are {more:,} more notes.")]
    return reading


def _tell_apart(reading: Reading, found: Found) -> None:
    """A book may list each size of a creature under the one name."""
    earlier, dice = reading.entries.get((found.kind, name_key(found.name))), found.fields.get("hit_dice")
    if earlier and dice and json.decode(earlier.fields).get("hit_dice") not in {None, dice}:
        found.notes.append(f"The file has another {earlier.name}, so this one is named for its Hit Dice.")
        found.name = f"{found.name} ({str(dice).replace('*', '')} HD)"


def _name_version(reading: Reading, found: Found) -> None:
    """A module may arm its orcs differently from room to room."""
    key, figures = name_key(found.name), repr(_figures(found.fields))
    earlier = reading.entries.get((found.kind, key))
    if not earlier or found.is_a_line != ((found.kind, key) in reading.lines):
        reading.versions[key, found.is_a_line] = {figures: found.name}
        return
    versions = reading.versions.setdefault((key, found.is_a_line), {})
    if figures not in versions:
        shared = _marks(json.decode(earlier.fields))
        names = (f"{found.name} ({mark})" for mark in _marks(found.fields) if mark not in shared)
        free = (name for name in names if (found.kind, name_key(name)) not in reading.entries)
        versions[figures] = next(free, f"{found.name} (version {len(versions) + 1})")
    if name_key(versions[figures]) != key:
        found.notes.append(f"The file has another {earlier.name} with other figures, so this one is named apart.")
        found.name = versions[figures]


def _marks(fields: Fields) -> list[str]:
    """What may tell one version from another, the most telling first."""
    attacks = [one for one in fields.get("actions", ()) if "damage" in one]
    return [
        *(one["name"].lower() for one in attacks),
        *(f"{one['name'].lower()} {one['damage']}" for one in attacks),
        *(f"{word} {fields[key]}" for key, word in _FIGURES.items() if word and key in fields),
    ]


def _add(reading: Reading, checker: EntryChecker, found: Found) -> None:
    try:
        entry = new_entry(checker, found)
    except InvalidRequest as refusal:
        reading.skipped.append(Skipped(_shown(found.name), refusal.detail))
        return
    key = entry.kind, entry.key
    if (earlier := reading.entries.get(key)) and earlier.fields != entry.fields:
        # A book may repeat a creature's block as a stat line, which says less.
        old, new = json.decode(earlier.fields), json.decode(entry.fields)
        is_poorer = _is_a_summary(new, old) and key not in reading.lines
        is_abridged, is_same = is_poorer or found.is_a_line != (key in reading.lines), _figures(old) == _figures(new)
        if not ((is_abridged or found.is_a_line) and is_same):
            kept = "its full block" if is_poorer else "its block" if is_abridged else "the last"
            reading.skipped.append(
                Skipped(earlier.name, f"The file has this name more than once, and {kept} was kept.")
            )
        if is_abridged and (found.is_a_line or is_poorer):
            return
    elif earlier:
        return
    reading.entries[key] = entry
    (reading.lines.add if found.is_a_line else reading.lines.discard)(key)
    reading.noted[key] = [Note(entry.name, note[:1_500]) for note in found.all_notes()]
    for heading in found.out_of_play:
        reading.out_of_play.setdefault(heading, []).append(entry.name)


def _is_a_summary(monster: Fields, of: Fields) -> bool:
    is_alike = "ac" in monster and all(monster.get(key) == of.get(key) for key in ("ac", "max_hp"))
    return is_alike and not _figures(monster)[-1] and bool(_figures(of)[-1])


def _figures(fields: Fields) -> list[object]:
    damage = [action["damage"] for action in fields.get("actions", ()) if "damage" in action]
    return [*map(fields.get, _FIGURES), damage]


def _shown(text: str) -> str:
    return text[:500]


def _first(reading: Reading) -> str:
    first, *others = reading.skipped
    names = ", ".join(one.name[:60] for one in others[:_MOST_NAMED])
    more = f", and {len(others) - _MOST_NAMED:,} more" * (len(others) > _MOST_NAMED)
    return f"{first.name}: {first.reason}" + f" Also skipped: {names}{more}." * bool(others)
