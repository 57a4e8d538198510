"""A campaign's own entries, laid over those that ship. A row with no fields hides a shipped one."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from msgspec import json
from sqlalchemy import Connection, delete, select, tuple_
from sqlalchemy.dialects.postgresql import insert

from ledger.store.schema import library
from projections.catalogue import BUILT_IN
from projections.games.core.belongings.library_items import the_item
from projections.games.core.fights.monsters import Group
from projections.imports.library.entries import NewEntry
from projections.imports.library.shipped import shipped_with
from projections.kernel.deciding.library import EntryKind, Fields, Library, LibraryEntry
from projections.kernel.names import name_key, unknown_name
from projections.kernel.refusals import InvalidRequest, NotFound
from projections.kernel.voice import listing
from projections.record.upcasting.arduin_ac import upcast_library_entry

_c = library.c
_ROWS_A_STATEMENT = 500
_MOST_COMPARED = 5_000
_FOR_SALE = '"for_sale":true'
"""As the fields of an item are stored. It narrows a search, and `in_shop` decides."""


class Listed(NamedTuple):
    kind: EntryKind
    key: str
    name: str
    fields: str
    """JSON text."""
    shipped: bool

    @property
    def in_shop(self) -> bool:
        return LibraryEntry(json.decode(self.fields, type=Fields), self.shipped).in_shop


class StoredLibrary(Library):
    def __init__(self, connection: Connection, campaign_id: str, ruleset: str, *, for_player: bool = False) -> None:
        self._connection, self._campaign_id, self.for_player = connection, campaign_id, for_player
        self._own, self._shipped = _c.campaign_id == campaign_id, shipped_with(ruleset)
        self._ruleset, self.prices = ruleset, BUILT_IN.rulesets[ruleset].prices
        self._found: dict[tuple[str, str], LibraryEntry | None] = {}

    def find(self, kind: EntryKind, name: str) -> LibraryEntry | None:
        key = name_key(name)
        if (kind, key) not in self._found:
            row = self._connection.execute(select(_c.fields).where(self._own, _c.kind == kind, _c.key == key)).first()
            entry = row or self._shipped.get((kind, key))
            text = entry and entry.fields
            fields = upcast_library_entry(kind, json.decode(text, type=Fields), self._ruleset) if text else None
            found = None if fields is None else LibraryEntry(fields, row is None)
            is_kept = found and self.for_player and not (found.shipped or found.in_shop)
            self._found[kind, key] = None if is_kept else found
        return self._found[kind, key]

    def own(self, kind: EntryKind) -> dict[str, Fields | None]:
        rows = self._connection.execute(select(_c.name, _c.fields).where(self._own, _c.kind == kind))
        return {name: json.decode(text, type=Fields) if text else None for name, text in rows}

    def item(self, name: str) -> LibraryEntry | None:
        return the_item(self, name)

    def names(self, kind: EntryKind, letters: str) -> Iterable[str]:
        fits = (self._own, _c.kind == kind, _c.key.contains(letters, autoescape=True))
        is_open = _c.fields.contains(_FOR_SALE, autoescape=True) if self.for_player else _c.fields.is_not(None)
        names = {key: one.name for (its_kind, key), one in self._shipped.items() if its_kind == kind}
        rows = self._connection.execute(select(_c.key, _c.name, is_open).where(*fits))
        return filter(None, (names | {key: name if shown else "" for key, name, shown in rows}).values())

    def shop(self, words: str, after: str, limit: int | None) -> Iterator[Listed]:
        priced = (one for one in self.listed("item", words, ("item", after), holding=_FOR_SALE) if one.in_shop)
        return islice(priced, limit)

    def spell_to_cast(self, name: str) -> LibraryEntry | None:
        whole = StoredLibrary(self._connection, self._campaign_id, self._ruleset) if self.for_player else self
        found = whole.find("spell", name)
        return found and found._replace(shipped=("spell", name_key(name)) in self._shipped)

    def unknown(self, kind: EntryKind, name: str) -> NotFound:
        own = select(_c.name).where(self._own, _c.kind == kind, _c.fields.is_not(None)).limit(_MOST_COMPARED)
        shipped = [one.name for one in self._still_shipped() if one.kind == kind]
        return unknown_name(f"{kind} in the library", name, [*self._connection.scalars(own), *shipped])

    def listed(
        self,
        kind: str | None,
        words: str,
        after: tuple[str, str] = ("", ""),
        limit: int | None = None,
        holding: str = "",
    ) -> Iterator[Listed]:
        """By kind and then by name: those whose name holds each of the words. `holding` is text in the GM's own."""
        parts = name_key(words).split()
        query = select(_c.kind, _c.key, _c.name, _c.fields).where(
            self._own,
            _c.fields.is_not(None),
            tuple_(_c.kind, _c.key) > after,
            *([_c.kind == kind] if kind else []),
            *([_c.fields.contains(holding, autoescape=True)] if holding else []),
            *(_c.key.contains(part, autoescape=True) for part in parts),
        )
        rows = self._connection.execute(query.order_by(_c.kind, _c.key).limit(limit))
        shipped = sorted(
            Listed(one.kind, one.key, one.name, one.fields, shipped=True)
            for one in self._still_shipped()
            if kind in {None, one.kind} and (one.kind, one.key) > after and all(part in one.key for part in parts)
        )
        return islice(heapq.merge([Listed(*row, shipped=False) for row in rows], shipped), limit)

    def require_named_in(self, fields: Fields) -> None:
        """The monsters of an encounter, and the actions of a monster."""
        for group in fields.get("monsters", ()):
            Group.model_validate(group).copied_from(self)
        for action in fields.get("actions", ()):
            self.action(action)

    def put(self, entries: Iterable[NewEntry]) -> None:
        # In the order of their keys, so that two imports at once cannot deadlock.
        ordered = iter(sorted(entries, key=lambda one: (one.kind, one.key)))
        while some := list(islice(ordered, _ROWS_A_STATEMENT)):
            self._write([{"kind": one.kind, "key": one.key, "name": one.name, "fields": one.fields} for one in some])

    def already_held(self, entries: Iterable[NewEntry]) -> list[tuple[NewEntry, str]]:
        """Those whose name one of the GM's own entries has, each with the content of that one."""
        found, remaining = [], iter(entries)
        while some := {(one.kind, one.key): one for one in islice(remaining, _ROWS_A_STATEMENT)}:
            held = select(_c.kind, _c.key, _c.fields).where(self._own, _c.key.in_([key for _, key in some]))
            for kind, key, text in self._connection.execute(held):
                if text and (new := some.get((kind, key))):
                    found.append((new, text))
        return sorted(found, key=lambda one: (one[0].kind, one[0].key))

    def _refuse_while_prepared(self, monster: str) -> None:
        key = name_key(monster)
        encounters = [
            one.name
            for one in self.listed("encounter", "")
            if any(
                isinstance(name := group["monster"], str) and name_key(name) == key
                for group in json.decode(one.fields)["monsters"]
            )
        ]
        if encounters:
            detail = f"{monster} is in the prepared encounter {listing(encounters[:10])}. Take it out of that first."
            raise InvalidRequest(detail, path="")

    def remove(self, kind: EntryKind, name: str) -> None:
        self.require(kind, name)
        if kind == "monster":
            self._refuse_while_prepared(name)
        if shipped := self._shipped.get((kind, key := name_key(name))):
            self._write([{"kind": kind, "key": key, "name": shipped.name, "fields": None}])
        else:
            self._connection.execute(delete(library).where(self._own, _c.kind == kind, _c.key == key))

    def _write(self, rows: list[dict[str, str | None]]) -> None:
        statement = insert(library).values(campaign_id=self._campaign_id)
        changes = {"name": statement.excluded.name, "fields": statement.excluded.fields}
        self._connection.execute(statement.on_conflict_do_update(constraint=library.primary_key, set_=changes), rows)

    def _still_shipped(self) -> list[NewEntry]:
        keys = [key for _, key in self._shipped]
        covered = set(self._connection.execute(select(_c.kind, _c.key).where(self._own, _c.key.in_(keys))).tuples())
        return [entry for place, entry in self._shipped.items() if place not in covered]
