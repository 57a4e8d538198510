import csv
import io
import json

import pytest


def exported(table):
    reply = table.request("GET", "/export?format=csv")
    assert reply.content.startswith(b"\xef\xbb\xbf"), reply.text
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


def test_each_event_is_a_row_with_its_characters_name(http_table):
    table = http_table("ose")
    table.add("Éowyn", "fighter")
    table.add("Brin", "fighter")
    entry = table.do("take_damage", characters=["Éowyn", "Brin"], amount=3, note='a "trap",\nsprung', secret=True)
    rows = [row for row in exported(table) if row["seq"] == str(entry["seq"])]
    assert [(row["event"], row["character"]) for row in rows] == [("damage_taken", "Éowyn"), ("damage_taken", "Brin")]
    assert {(row["note"], row["secret"], row["command"]) for row in rows} == {
        ('a "trap",\nsprung', "yes", "take_damage")
    }
    assert json.loads(rows[0]["details"])["amount"] == 3


def test_a_corrected_entry_shows_what_was_recorded_and_what_counts_now(http_table):
    table = http_table("ose")
    table.add("Brin", "fighter")
    blow = {"type": "take_damage", "character": "Brin", "amount": 2}
    amended = table.do("take_damage", character="Brin", amount=9)["seq"]
    table.do("take_damage", character="Brin", amount=1)
    table.do("undo")
    table.do("amend", entry=amended, command=blow)
    rows = [row for row in exported(table) if row["event"] == "damage_taken"]
    assert [(row["status"], row["version"], json.loads(row["details"])["amount"]) for row in rows] == [
        ("amended", "original", 9),
        ("amended", "current", 2),
        ("undone", "undone", 1),
    ]


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "\n=1", "＝1"])
def test_text_that_a_spreadsheet_would_run_stays_text(http_table, formula):
    table = http_table("ose")
    table.do("add_note", text="hello", note=formula)
    assert exported(table)[-1]["note"] == f"'{formula}"


def test_a_name_that_a_spreadsheet_would_run_stays_text(http_table):
    table = http_table("ose")
    table.add("=Brin", "fighter")
    row = next(row for row in exported(table) if row["event"] == "character_created")
    assert row["character"] == "'=Brin"
    assert not any(cell.startswith("=") for cell in row.values())
