"""Whole-database backups: a zip of each table in PostgreSQL's COPY text format, and the schema's revision.

Unlike `pg_dump`'s output, this needs no program that matches the server's version, so it moves a ledger
between any two supported versions, and into or out of Citus.
"""

import zipfile
import zlib
from typing import BinaryIO

import msgspec
import psycopg
from psycopg import sql
from sqlalchemy import Connection, MetaData, Table, exists, select, text

from ledger import schema
from ledger.migrate import is_known, schema_revision, transaction, upgrade
from ledger.startup import CannotStart, reason

FORMAT = 1
MANIFEST = "manifest.json"
CHUNK_BYTES = 1 << 20


class SavedTable(msgspec.Struct, frozen=True):
    name: str
    columns: list[str]
    rows: int


class Manifest(msgspec.Struct, frozen=True):
    format: int
    revision: str
    tables: list[SavedTable]  # each after those it refers to

    def summary(self) -> str:
        rows = {table.name: table.rows for table in self.tables}
        return f"{rows['campaigns']:,} campaign(s) with {rows['entries']:,} entries and {rows['members']:,} member(s)"


def write_backup(url: str, file: BinaryIO) -> Manifest:
    """Reads every table as of one moment, so play can go on meanwhile."""
    with transaction(url, "REPEATABLE READ") as connection, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        revision = schema_revision(connection)
        if revision is None:
            raise CannotStart("The database holds no ledger to back up.")
        if not is_known(revision):
            raise CannotStart("The database's schema is newer than this campaign-ledger knows, so upgrade it first.")
        connection.execute(text("SET LOCAL datestyle = ISO"))
        manifest = Manifest(FORMAT, revision, [_save(connection, table, archive) for table in _tables(connection)])
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
    return manifest


def restore_backup(url: str, file: BinaryIO) -> Manifest:
    """All of it or nothing, and only into a database that holds no campaigns."""
    try:
        with zipfile.ZipFile(file) as archive:
            manifest = _read_manifest(archive)
            with transaction(url) as connection:
                # The rows fit the schema that they were saved under; later migrations then carry them forward.
                upgrade(connection, manifest.revision)
                _require_empty(connection, manifest)
                for table in manifest.tables:
                    _load(connection, table, archive)
                upgrade(connection)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, msgspec.DecodeError) as error:
        raise CannotStart(f"The file is not a whole backup ({reason(error)}), so nothing was restored.") from error
    return manifest


def _tables(connection: Connection) -> list[Table]:
    """The ledger's tables, less its cache, as this database has them: its revision may be older than the code's."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in schema.metadata.tables and name != schema.snapshots.name)
    return found.sorted_tables


def _save(connection: Connection, table: Table, archive: zipfile.ZipFile) -> SavedTable:
    columns = [str(column.name) for column in table.columns if column.computed is None]
    with _cursor(connection) as cursor, archive.open(f"{table.name}.tsv", "w", force_zip64=True) as member:
        with cursor.copy(_copy(table.name, columns, sql.SQL("TO STDOUT"))) as rows:
            for row in rows:
                member.write(row)
        return SavedTable(str(table.name), columns, cursor.rowcount)


def _read_manifest(archive: zipfile.ZipFile) -> Manifest:
    manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
    if manifest.format != FORMAT or not is_known(manifest.revision):
        raise CannotStart("The backup was made by a newer campaign-ledger, so upgrade this one first.")
    return manifest


def _require_empty(connection: Connection, manifest: Manifest) -> None:
    if any(connection.scalar(select(exists(table))) for table in _tables(connection)):
        raise CannotStart("The database already holds campaigns, so restore into a new data directory or database.")
    if schema_revision(connection) != manifest.revision:
        raise CannotStart("The database's schema is newer than the backup's, so restore into a new one.")


def _load(connection: Connection, table: SavedTable, archive: zipfile.ZipFile) -> None:
    with _cursor(connection) as cursor, archive.open(f"{table.name}.tsv") as member:
        with cursor.copy(_copy(table.name, table.columns, sql.SQL("FROM STDIN"))) as rows:
            while chunk := member.read(CHUNK_BYTES):
                rows.write(chunk)
        if cursor.rowcount != table.rows:
            raise zipfile.BadZipFile(f"{table.name} has {cursor.rowcount} of its {table.rows} rows")


def _copy(table: str, columns: list[str], direction: sql.SQL) -> sql.Composed:
    names = sql.SQL(", ").join(map(sql.Identifier, columns))
    return sql.SQL("COPY {} ({}) {}").format(sql.Identifier(table), names, direction)


def _cursor(connection: Connection) -> psycopg.Cursor:
    driver = connection.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    return driver.cursor()
