"""The database refuses to change the log, and `verify` names what was changed behind its back."""

import psycopg
import pytest

from tests.api.log.conftest import hit


@pytest.fixture
def database(postgres_url, table):
    hit(table, 5, note="a goblin")
    hit(table, 3)
    table.do("undo", entries=[3])
    hit(table, 1)
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield connection


@pytest.mark.parametrize("name", ["entries", "revisions"])
@pytest.mark.parametrize("change", ["UPDATE {} SET secret = true WHERE {}", "DELETE FROM {} WHERE {}", "TRUNCATE {}"])
def test_the_database_refuses_every_change(table, database, name, change):
    with pytest.raises(psycopg.Error, match="append-only"):
        database.execute(change.format(name, f"campaign_id = '{table.id}'"))


def test_the_database_refuses_an_entry_whose_parent_is_not_the_stored_one(table, database):
    forged = "json_build_object('seq', 7, 'prev_seq', 6, 'prev_hash', 'another')"
    statement = f"INSERT INTO entries SELECT (json_populate_record(e, {forged})).* FROM entries e"
    with pytest.raises(psycopg.Error, match="entries_parent"):
        database.execute(f"{statement} WHERE campaign_id = %s AND seq = 6", [table.id])


@pytest.mark.parametrize(
    ("change", "seq", "first_bad"),
    [
        ("UPDATE entries SET body = replace(body, 'goblin', 'dragon')", 3, 3),
        ("UPDATE entries SET events = '[]'", 4, 4),
        ("UPDATE entries SET secret = true", 4, 4),
        ("UPDATE entries SET body = 'x', hash = encode(sha256('x'), 'hex')", 4, 4),
        ("DELETE FROM entries", 4, 4),
        ("DELETE FROM entries", 1, 1),
        ("UPDATE revisions SET stands = true", 3, 5),
        ("DELETE FROM revisions", 3, 5),
    ],
)
def test_verify_names_the_first_row_that_was_altered_or_removed(table, database, change, seq, first_bad):
    assert table.get("/verify") == {
        "ok": True,
        "entries": 6,
        "head_hash": table.entry(6)["hash"],
        "first_bad_seq": None,
    }
    with database.transaction():
        database.execute("SET LOCAL citus.propagate_set_commands = 'local'")  # to the shards, if there are any
        database.execute("SET LOCAL session_replication_role = replica")
        database.execute(f"{change} WHERE campaign_id = %s AND seq = %s", [table.id, seq])
    verdict = table.get("/verify")
    assert (verdict["ok"], verdict["first_bad_seq"]) == (False, first_bad)


def test_sql_can_read_one_row_an_event(table, database):
    query = "SELECT seq, event ->> 'amount' FROM recorded_events WHERE campaign_id = %s AND type = 'damage_taken'"
    assert sorted(database.execute(query, [table.id])) == [(3, "5"), (4, "3"), (6, "1")]
