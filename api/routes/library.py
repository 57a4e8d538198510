"""The GM's monsters, spells, items and prepared encounters."""

from collections.abc import Callable
from typing import Annotated, Any, TypedDict, TypeVar, cast, get_args

import msgspec
from litestar import Response
from pydantic import AfterValidator, Field, RootModel

from api.access.campaign_view import CampaignView
from api.access.route import route
from api.http.requests import AnyRequest, Query, read_body
from api.shapes.sheets import says
from ledger.library.entries import StoredLibrary
from ledger.store.threads import Share, reads_of
from projections.imports.errors import UnreadableFile
from projections.imports.library.changes import FieldChange, changes_in
from projections.imports.library.entries import EntryChecker, NewEntry, monster_from_sheet
from projections.imports.library.export import write_export
from projections.imports.library.findings import Found, Note, Skipped
from projections.imports.library.reading import MOST_REMARKS, new_entry, read_library
from projections.imports.library.summary import summary_of
from projections.kernel.deciding.library import EntryKind, Fields
from projections.kernel.fields import storable
from projections.kernel.names import require_name
from projections.kernel.refusals import InvalidRequest, NotFound

T = TypeVar("T")
LARGEST_FILE = 16 * 2**20
_MOST_SHOWN = 1_000
_ONE = "/v1/campaigns/{campaign}/library/{kind}/{name}"


class LibraryFilter(Query):
    kind: EntryKind | None = None
    """Only entries of this kind."""
    q: Annotated[str, Field(max_length=200), AfterValidator(storable)] = ""
    """Parts of a name, in any order. Case and accents don't matter."""


class LibraryQuery(LibraryFilter):
    after: Annotated[str, Field(max_length=2_100, pattern=r"^[a-z]+/[^\x00]*$")] | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Field(ge=1, le=1_000)] = 100


class ImportQuery(Query):
    dry_run: bool = False
    """Show how the file is read, and keep nothing."""
    replace: bool = False
    """Replace those of the GM's own entries that have a name in the file. By default they stay, and it is skipped."""


class LibraryFields(RootModel[dict[str, Any]]):
    """A monster is the fields of `create_character`, a spell is an action, an item is the fields of `add_item`, and
    an encounter is `{"monsters": [{"monster": "Orc", "count": 2}]}`."""


class LibraryItem(TypedDict):
    kind: EntryKind
    name: str
    summary: Annotated[str, says("Its main figures, in a few words.")]
    shipped: Annotated[bool, says("It came with the ruleset, and the GM has not replaced it.")]


class LibraryPage(TypedDict):
    items: list[LibraryItem]
    next: Annotated[str | None, says("The next page's `after`.")]


class ReadMonster(TypedDict):
    name: str
    fields: Fields


class ChangedEntry(TypedDict):
    name: str
    changes: list[FieldChange]


class LibraryImport(TypedDict):
    added: int
    unchanged: Annotated[int, says("How many of those the GM's own library held already, just as they are.")]
    names: Annotated[list[str], says("Of the first 1,000 that were added.")]
    monsters: Annotated[
        list[ReadMonster], says("With `dry_run`, the first 1,000 as they were read, less their traits.")
    ]
    clashes: Annotated[list[str], says("The names that the GM's own library holds with other content, up to 5,000.")]
    changed: Annotated[list[ChangedEntry], says("With `dry_run`, what differs in the first 1,000 of `clashes`.")]
    skipped: list[Skipped]
    notes: Annotated[list[Note], says("What was dropped or chosen.")]


def _kind(kind: str) -> EntryKind:
    return cast(EntryKind, require_name("kind of entry", kind, get_args(EntryKind)))


def _name(name: str) -> str:
    if "\0" in name or len(name) > 1_000:
        raise NotFound("Nothing in the library has such a name.")
    return name


async def _using(view: CampaignView, work: Callable[[StoredLibrary], T], *, writes: bool = False) -> T:
    database, campaign_id = view.ledger.database, view.campaign_id
    run, share = (database.transact, Share("library", campaign_id)) if writes else (database.run, reads_of(campaign_id))
    return await run(lambda one: work(StoredLibrary(one, campaign_id, view.head.state.ruleset)), share)


@route("GET /v1/campaigns/{campaign}/library", "library", "gm", {200: LibraryPage})
async def list_library(view: CampaignView, query: LibraryQuery) -> LibraryPage:
    """The library's entries, by kind and then by name."""
    kind, _, key = (query.after or "").partition("/")

    def page(library: StoredLibrary) -> LibraryPage:
        found = list(library.listed(query.kind, query.q, (kind, key), query.limit + 1))
        last = found[query.limit - 1] if len(found) > query.limit else None
        items: list[LibraryItem] = [
            {
                "kind": one.kind,
                "name": one.name,
                "summary": summary_of(one.kind, one.fields, library.prices),
                "shipped": one.shipped,
            }
            for one in found[: query.limit]
        ]
        return {"items": items, "next": f"{last.kind}/{last.key}" if last else None}

    return await _using(view, page)


@route(
    "POST /v1/campaigns/{campaign}/library",
    "library",
    "gm",
    {200: LibraryImport, 201: LibraryImport},
    upload="text/plain",
)
async def import_library(request: AnyRequest, view: CampaignView, query: ImportQuery) -> Response[LibraryImport]:
    """Read a file or pasted text of up to 16 MiB into the library.

    The format is told from the content. With `dry_run`, the status is 200.
    """
    file, charset = await read_body(request, LARGEST_FILE), request.content_type[1].get("charset")
    threads, share = view.ledger.database.threads, Share("library", view.campaign_id)
    try:
        reading = await threads.run(lambda: read_library(file, charset, view.head.state), share)
    except UnreadableFile as error:
        raise InvalidRequest(str(error), path="") from None

    def keep(library: StoredLibrary) -> LibraryImport:
        held = library.already_held(reading.entries.values())
        clashes = [(new, text) for new, text in held if msgspec.json.decode(text) != msgspec.json.decode(new.fields)]
        clashing = [entry for entry, _ in clashes]
        if not query.replace:
            reading.leave_out(clashing, "The library has another of this name. Import with replace=true to replace it.")
        entries = list(reading.entries.values())
        if not query.dry_run:
            library.put(entries)
        monsters = [one for one in entries if one.kind == "monster" and query.dry_run]
        return {
            "added": len(entries),
            "unchanged": len(held) - len(clashes),
            "names": [entry.name for entry in entries[:_MOST_SHOWN]],
            "monsters": [_as_read(one) for one in monsters[:_MOST_SHOWN]],
            "clashes": [one.name for one in clashing[:MOST_REMARKS]],
            "changed": [_changed(*clash) for clash in clashes[:_MOST_SHOWN] if query.dry_run],
            "skipped": reading.skipped,
            "notes": reading.notes,
        }

    return Response(await _using(view, keep, writes=not query.dry_run), status_code=200 if query.dry_run else 201)


def _changed(entry: NewEntry, held: str) -> ChangedEntry:
    was, now = (msgspec.json.decode(text, type=Fields) for text in (held, entry.fields))
    return {"name": entry.name, "changes": list(changes_in(was, now))}


def _as_read(monster: NewEntry) -> ReadMonster:
    fields = msgspec.json.decode(monster.fields, type=Fields)
    return {"name": monster.name, "fields": {field: value for field, value in fields.items() if field != "traits"}}


@route("GET /v1/campaigns/{campaign}/library/export", "library", "gm", {200: ("application/json",)})
async def export_library(view: CampaignView, query: LibraryFilter) -> Response[bytes]:
    """The library as a file, which any campaign of the same ruleset reads."""

    def export(library: StoredLibrary) -> bytes:
        entries = ((one.kind, one.name, one.fields) for one in library.listed(query.kind, query.q))
        return write_export(view.head.state.ruleset, entries)

    saved_as = {"Content-Disposition": f'attachment; filename="{view.head.state.ruleset}-library.json"'}
    return Response(await _using(view, export), media_type="application/json", headers=saved_as)


@route(f"GET {_ONE}", "library", "gm", {200: Fields})
async def get_library_entry(view: CampaignView, kind: str, name: str) -> dict[str, Any]:
    """One monster, spell, item or encounter. An item may be such as "Longsword +1"."""

    def find(library: StoredLibrary) -> Fields:
        item = library.item(_name(name)) if _kind(kind) == "item" else None
        return item.fields if item else library.require(_kind(kind), _name(name))

    return await _using(view, find)


@route(f"PUT {_ONE}", "library", "gm", {200: Fields})
async def put_library_entry(view: CampaignView, kind: str, name: str, body: LibraryFields) -> dict[str, Any]:
    """Add or replace one entry, under the name in the path. `{"copy_of": "Grik"}` saves that NPC as a monster."""
    entry_kind, fields, state = _kind(kind), dict(body.root), view.head.state
    if entry_kind == "monster" and isinstance(fields.get("copy_of"), str):
        fields = monster_from_sheet(state, fields.pop("copy_of")) | fields

    def put(library: StoredLibrary) -> Fields:
        if entry_kind == "item" and "action" in fields:
            fields["action"] = library.action(fields["action"])
        entry = new_entry(EntryChecker(state), Found(entry_kind, name, fields))
        kept = msgspec.json.decode(entry.fields, type=Fields)
        library.require_named_in(kept)
        library.put([entry])
        return kept

    return await _using(view, put, writes=True)


@route(f"DELETE {_ONE}", "library", "gm", {204: ()})
async def delete_library_entry(view: CampaignView, kind: str, name: str) -> None:
    """Remove one entry, even one that shipped. What the log has made from it stays.

    A monster that a prepared encounter uses is refused.
    """
    await _using(view, lambda library: library.remove(_kind(kind), _name(name)), writes=True)
