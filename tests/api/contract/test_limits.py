"""Each limit, against a service of its own that has a cap on memory and processor time."""

import json
import resource

import pytest

from tests.operations.service import Service
from tests.support.http_table import HttpTable, problem

MIB = 2**20
ROLL = '{"command": {"type": "roll", "expression": "d20"}, %s}'
BLOW = '{"command": {"type": "take_damage", "character": "Brin", "amount": %s}}'
SET = '{"command": {"type": "adjust_character", "character": "Brin", "set": {"gold": %s}}}'


@pytest.fixture(scope="module")
def capped(postgres_url):
    with Service("--database-url", postgres_url) as running:
        if hasattr(resource, "prlimit"):  # Linux
            resource.prlimit(running.process.pid, resource.RLIMIT_DATA, (768 * MIB, 768 * MIB))
            resource.prlimit(running.process.pid, resource.RLIMIT_CPU, (90, 90))
        yield running
        assert "request failed" not in running.log


@pytest.fixture
def table(capped):
    table = HttpTable.create(capped.http, "ose")
    table.add("Brin", "fighter")
    return table


def command(kind, **fields):
    return json.dumps({"command": {"type": kind, **fields}}, separators=(",", ":"))


def refused(table, body):
    reply = table.request("POST", "/commands", {"Idempotency-Key": "once"}, content=body)
    assert table.head == 2
    assert len(reply.content) < 10_000
    return problem(reply, 400, "invalid_request")


PAST_A_LIMIT = {
    "a long name": (command("ose.create_character", name="n" * 201), "command.name", "200 characters at most"),
    "a long note": (ROLL % f'"note": "{"n" * 10_001}"', "note", "10,000 characters at most"),
    "a long expression": (command("roll", expression="1+" * 250 + "1"), "command.expression", "500 characters"),
    "1,001 dice": (command("roll", expression="1001d6"), "command.expression", "1,000"),
    "10,001 faces": (ROLL % f'"dice": {{"roll": {[1] * 10_001}}}', "dice.roll", "10,000 items at most"),
    "10,001 faces in all": (ROLL % f'"dice": {{"roll": {[1] * 10_000}, "table": [1]}}', "dice", "10,000"),
    "367 days": (command("pass_time", days=367), "command.days", "366"),
    "367 days in a batch": (
        command("batch", commands=[{"type": "pass_time", "days": days} for days in (366, 1)]),
        "command.commands",
        "366",
    ),
    "a large number": (BLOW % (10**9 + 1), "command.amount", "1,000,000,000 at most"),
    "a huge number": (BLOW % ("9" * 400), "command.amount", "1,000,000,000"),
    "a vast number": (BLOW % ("9" * 1_000_000), "command.amount", "1,000,000,000"),
    "a huge value to set": (SET % ("9" * 400), "command.set.gold", ""),
    "a negative amount": (BLOW % -1, "command.amount", "0 or more"),
    "a fraction": (BLOW % 1.5, "command.amount", "whole number"),
    "an exponent": (SET % "1e999", "command.set.gold", "whole number"),
    "not a number": (SET % "NaN", "command.set.gold", "whole number"),
    "NUL": (command("add_note", text="a\0b"), "command.text", "NUL"),
    "NUL in a name": (command("ose.create_character", name="a\0b"), "command.name", "control characters"),
    "a lone surrogate": (command("add_note", text="a\ud83d"), "command.text", "lone surrogate"),
    "a lone surrogate in a key": (ROLL % '"dice": {"\\udc00": [1]}', "dice", "lone surrogate"),
    "a repeated key": (BLOW % '1, "amount": 2', "command.amount", "given twice"),
    "deep lists": ("[" * 500_000 + "]" * 500_000, "", "nested too deeply"),
    "deep objects": ('{"command":' * 80_000 + "1" + "}" * 80_000, "", "nested too deeply"),
    "very many fields": (ROLL % ",".join(f'"{n}":1' for n in range(90_000)), "0", "no such field"),
    "very many bad items": (command("batch", commands=[0] * 400_000), "command.commands.0", "a JSON object"),
    "a long batch": (command("batch", commands=[{"type": "end_session"}] * 1001), "command.commands", "1,000 items"),
    "very many bad faces": (
        ROLL % f'"dice": {json.dumps({str(n): [""] * 9_000 for n in range(35)}, separators=(",", ":"))}',
        "dice.0.0",
        "whole number",
    ),
}


@pytest.mark.parametrize(("body", "path", "words"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_a_value_past_a_limit_is_refused_with_its_path(table, body, path, words):
    refusal = refused(table, body)
    assert refusal["path"] == path, refusal
    assert words in refusal["detail"]


def test_a_value_at_a_limit_is_taken(table):
    table.add("n" * 200, "fighter")
    table.do("add_note", text="🎲" * 10_000, note="é" * 10_000)
    table.do("gain_gold", character="Brin", amount=10**9)
    table.do("pass_time", days=366, manual=False)
    assert table.sheet("n" * 200)["level"] == 1
    assert table.state["clock"] == 366 * 86_400


def test_a_body_holds_one_mebibyte(table):
    body = command("add_note", text="hello").ljust(MIB)
    assert table.request("POST", "/commands", content=body).status_code == 201
    problem(table.request("POST", "/commands", content=f"{body} "), 413, "too_large")


def test_a_body_of_unannounced_length_is_not_kept(table):
    gibibyte = (b" " * MIB for _ in range(1024))
    problem(table.request("POST", "/commands", content=gibibyte), 413, "too_large")


def test_an_entry_holds_ten_thousand_dice(table):
    thousand = {"type": "roll", "expression": "1000d6"}
    refusal = refused(table, command("batch", commands=[thousand] * 11))
    assert refusal["path"] == "command"
    assert "10,000 dice" in refusal["detail"]
    entry = table.do("batch", commands=[thousand] * 10, manual=False)
    assert sum(len(roll["faces"]) for roll in entry["rolls"]) == 10_000


def test_a_campaign_holds_two_thousand_living_characters(table):
    goblins = [{"type": "ose.create_character", "name": f"Goblin {n}", "kind": "npc", "max_hp": 3} for n in range(1999)]
    for start in range(0, len(goblins), 200):
        table.do("batch", commands=goblins[start : start + 200])
    one_more = {"name": "Chief", "kind": "npc", "max_hp": 9}
    assert "2,000" in table.refuses("invalid_request", "ose.create_character", **one_more)["detail"]
    assert len(table.state["characters"]) == 2_000
    table.do("take_damage", character="Goblin 7", amount=50)
    table.do("ose.create_character", **one_more)


@pytest.mark.parametrize("route", ["/v1/campaigns", "{}/entries", "{}/sessions/1/replay"])
def test_a_page_holds_a_thousand(table, route):
    table.do("start_session")
    path = route.format(table.path)
    assert table.http.get(path, params={"limit": 1000}).status_code == 200
    for limit, words in [(1001, "1,000 at most"), (0, "1 or more"), ("ten", "whole number"), ("9" * 5000, "digits")]:
        refusal = problem(table.http.get(path, params={"limit": limit}), 400, "invalid_request")
        assert refusal["path"] == "limit"
        assert words in refusal["detail"]
