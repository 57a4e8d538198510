import pytest


@pytest.mark.parametrize("route", ["/entries", "/export"])
def test_a_large_reply_is_compressed_for_those_who_ask(http_table, route):
    table = http_table("ose")
    table.do("add_note", text="salt " * 1_000)
    plain, packed = (table.request("GET", route, {"Accept-Encoding": coding}) for coding in ("identity", "gzip"))
    assert (plain.headers.get("content-encoding"), packed.headers["content-encoding"]) == (None, "gzip")
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 4
    assert packed.headers["vary"] == "Accept-Encoding"


@pytest.mark.parametrize(("count", "coding"), [(1, None), (20, "gzip")])
def test_the_reply_to_a_command_is_compressed_only_if_it_holds_many_sheets(http_table, count, coding):
    reply = http_table("ose").send("ose.create_character", name="Rat", kind="npc", count=count, max_hp=3)
    assert (len(reply.json()["characters"]), reply.headers.get("content-encoding")) == (count, coding)
