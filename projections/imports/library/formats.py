"""Tells a file's format from its content, and turns what it holds into blocks for the edition's one reader."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from projections.imports.errors import UnreadableFile
from projections.imports.library.blocks import Block
from projections.imports.library.documents import OPENS_JSON, json_documents, yaml_documents, yaml_parts
from projections.imports.library.export import is_export, read_export
from projections.imports.library.fifth_edition import entry as fifth_edition
from projections.imports.library.fifth_edition.database_equipment import is_database_equipment, read_database_equipment
from projections.imports.library.fifth_edition.database_spells import is_database_spell, read_database_spell
from projections.imports.library.fifth_edition.foundry_actors import dnd5e_block, is_dnd5e_actor
from projections.imports.library.fifth_edition.keyed import is_keyed_monster, keyed_block, points_to
from projections.imports.library.fifth_edition.labels import LABELS as FIFTH_EDITION
from projections.imports.library.findings import Finding, Found, Skipped, attempt
from projections.imports.library.old_school import entry as old_school
from projections.imports.library.old_school.foundry_actors import is_ose_actor, ose_block
from projections.imports.library.old_school.labels import LABELS as OLD_SCHOOL
from projections.imports.library.old_school.sizes import each_size
from projections.imports.library.other_games import other_game, other_ruleset
from projections.imports.library.text.cutting import read_blocks

_EDITIONS = {"ose": (OLD_SCHOOL, old_school.read_monster), "warp5e": (FIFTH_EDITION, fifth_edition.read_monster)}
_Document = dict[str, Any]
_DOCUMENTS: tuple[tuple[str, str, Callable[[_Document], bool], Callable[[_Document], Block | Found]], ...] = (
    ("ose", "Foundry's old-school actors", is_ose_actor, ose_block),
    ("warp5e", "Foundry's fifth-edition actors", is_dnd5e_actor, dnd5e_block),
    ("warp5e", "fifth-edition monsters", is_keyed_monster, keyed_block),
    ("warp5e", "fifth-edition spells", is_database_spell, read_database_spell),
    ("warp5e", "fifth-edition equipment", is_database_equipment, read_database_equipment),
)
_WHAT_IS_READ = {
    "ose": "stat blocks, stat lines such as Orc: AC 6 [13], HD 1, Att 1 × axe (1d6), Foundry actors, or ",
    "warp5e": "stat blocks with their Armor Class, Hit Points and abilities, the files of 5e-database, Open5e, "
    "Foundry, Fantasy Statblocks or Improved Initiative, or ",
}
_ENOUGH_TO_TELL, _MOST_FURTHER_SIZES, _FEWEST_IN_A_BOOK = 20_000, 50_000, 10


def findings_in(text: str, ruleset: str) -> Iterator[Finding]:
    if OPENS_JSON.match(text):
        yield from _of_documents(json_documents(text), ruleset)
        return
    parts, text = yaml_parts(text)
    yield from _of_documents((document for part in parts for document in yaml_documents(part)), ruleset)
    is_empty, further, games = not parts, 0, Counter[str | None]()
    for block in read_blocks(text, _EDITIONS[ruleset][0]) if ruleset in _EDITIONS else ():
        is_empty = False
        sizes = list(each_size(block)) if isinstance(block, Block) else [block]
        if (further := further + len(sizes) - 1) > _MOST_FURTHER_SIZES:
            raise UnreadableFile(f"Its ranges of Hit Dice make over {_MOST_FURTHER_SIZES:,} more monsters. Split it.")
        cause = _foreign(block, games) if isinstance(block, Block) else None
        for one in [Skipped(block.name, cause)] if cause else sizes:
            yield _of_text(one, ruleset) if isinstance(one, Block) else one
    if is_empty and (cause := other_game(start := text[:_ENOUGH_TO_TELL]) or other_ruleset(start, ruleset)):
        raise UnreadableFile(f"Nothing in this can be read. {cause}")


def nothing_readable(ruleset: str) -> UnreadableFile:
    wanted = f"{_WHAT_IS_READ.get(ruleset, '')}a library's export"
    return UnreadableFile(f"There is no monster, spell or item in this that can be read. Send {wanted}.")


def _foreign(block: Block, games: Counter[str | None]) -> str | None:
    """`games` counts those before it. In a book of another game, a table may lack the marks that the blocks have."""
    usual = next((game for game, count in games.items() if count > max(_FEWEST_IN_A_BOOK, games.total() * 0.8)), None)
    games[cause := other_game(block.source) or usual] += 1
    return cause


def _of_text(block: Block, ruleset: str) -> Finding:
    found = attempt(block.name, _EDITIONS[ruleset][1], block)
    if isinstance(found, Skipped):
        return Skipped(block.name, other_ruleset(block.source, ruleset) or found.reason)
    found.is_a_line = block.is_a_line
    return found


def _of_documents(documents: Iterator[Any], ruleset: str) -> Iterator[Finding]:
    for place, document in enumerate(documents, 1):
        fields = document if isinstance(document, dict) else {}
        name = str(fields.get("name") or fields.get("Name") or f"Entry {place}")
        if isinstance(document, Skipped):
            yield document
        elif is_export(fields):
            yield from read_export(fields, ruleset)
        elif fields.keys() & {"thaco", "thac0"}:
            yield Skipped(
                name, "Old-school monsters are not read from YAML or JSON like this. Paste its block as text."
            )
        elif other := points_to(fields):
            yield Skipped(str(fields.get("name", other)), f"It takes its figures from {other}, and they are not in it.")
        elif known := next((one for one in _DOCUMENTS if one[2](fields)), None):
            game, what, _, read = known
            if game != ruleset:
                raise UnreadableFile(
                    f"This holds {what}, which are for the ruleset {game}. The campaign plays {ruleset}."
                )
            yield attempt(name, _entry, read, fields, ruleset)
        else:
            yield Skipped(name, "It is no monster, spell or item of a format that is known.")


def _entry(read: Callable[[_Document], Block | Found], document: _Document, ruleset: str) -> Found:
    found = read(document)
    return _EDITIONS[ruleset][1](found) if isinstance(found, Block) else found
