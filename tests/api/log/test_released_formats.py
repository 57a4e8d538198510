"""What format 1 stored must open, whole, in every later version. Never change these fixtures: add new ones."""

import gzip
import json
from pathlib import Path

import msgspec
import psycopg
import pytest

from ledger.store.entry import Entry
from projections.sheets.sheet import leaves
from tests.operations.service import Service
from tests.support.http_table import HttpTable

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format_1"


def frozen(name):
    return gzip.decompress((FIXTURES / f"{name}.gz").read_bytes())


EXPECTED = json.loads(frozen("expected.json"))


def corrected(sheet):
    """With the derived numbers that the release got wrong put right. Nothing that was recorded changes."""
    if sheet["class"] == "bard" and "mana" in sheet:
        # The Cleric's table stands in, where a first-level Fighter's numbers did.
        return sheet | {"saves": {"death": 11, "wands": 12, "paralysis": 14, "breath": 16, "spells": 15}}
    if sheet.get("pack") and not sheet["pack"]["leading"]:
        return sheet | {"modifiers": sheet["modifiers"] | {"dodge": -10, "parry": -10}}
    return sheet


def values(state):
    return dict(leaves(state | {"characters": {sheet["id"]: sheet for sheet in state["characters"]}}))


def check_whole(table, expected):
    """A later version may show more than was expected, but nothing less and nothing else."""
    verdict = table.get("/verify")
    assert (verdict["ok"], verdict["head_hash"]) == (True, expected["head_hash"])
    for state in expected["states"]:
        now, then = (
            values(table.get("/state", at=state["seq"])),
            values(state | {"characters": list(map(corrected, state["characters"]))}),
        )
        assert {path: now.get(path, "missing") for path in then} == then
    entries = table.get("/entries", limit=1000)["items"]
    assert [[one["status"], one.get("current_text", one["text"])] for one in entries] == expected["entries"]
    assert table.request("GET", "/export").content == frozen(f"{table.ruleset}.jsonl")


def check_tables_are_the_gms(spectator):
    """Format 1 recorded them in public entries."""
    page = spectator.request("GET", "/entries", params={"limit": 1000}).text
    assert ['"table_defined"' in page, '"rows"' in page, '"levels":[' in page] == [True, False, False]


def check_correctable(table):
    before = table.state
    table.do("insert", after=1, command={"type": "pass_time", "rounds": 1}, cascade=True, manual=False)
    assert table.state["clock"] != before["clock"]
    table.do("undo", entries=[table.head])
    assert table.state == before | {"seq": table.head}


@pytest.mark.parametrize("ruleset", EXPECTED)
def test_an_archive_of_format_1_imports(http, ruleset):
    table = HttpTable.made_by(http, http.post("/v1/campaigns/import", content=frozen(f"{ruleset}.jsonl")))
    check_whole(table, EXPECTED[ruleset])
    check_correctable(table)


def test_a_database_of_format_1_opens_with_its_members_and_keys(empty_database_url):
    with psycopg.connect(empty_database_url, autocommit=True) as connection:
        connection.execute(frozen("database.sql"))
    with Service("--database-url", empty_database_url) as service:
        for ruleset, expected in EXPECTED.items():
            table = HttpTable(service.http, {"id": expected["id"], "ruleset": ruleset})
            check_whole(table, expected)
            repeat = table.do("add_note", text="The end", key="last")
            assert repeat["hash"] == expected["head_hash"]
            assert HttpTable(service.http, table.campaign, expected["spectator_token"]).head == repeat["seq"]
            check_tables_are_the_gms(HttpTable(service.http, table.campaign, expected["spectator_token"]))
            check_correctable(table)


def test_every_stored_shape_refuses_an_unknown_field_so_that_no_release_misreads_a_later_one():
    shapes = msgspec.json.schema(Entry)["$defs"]
    assert len(shapes) > 200
    assert [name for name, shape in shapes.items() if shape.get("additionalProperties") is not False] == []
