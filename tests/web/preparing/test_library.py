"""The library on the page: monsters, files, prepared encounters and trade."""

from playwright.sync_api import expect

from tests.projections.imports.library.reading import EMBER_DRAKE
from tests.web.window import button

MODULE = """\
Bog Hound: AC 5 [14], HD 3+1* (15hp), Att 1 × bite (1d8 + rot), THAC0 15 [+4], ML 9
Shifter: AC 5 [14], HD varies, Att 1 × bite (1d8), ML 9
"""
DROP = """(dialog, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "module.txt"));
  dialog.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_four_goblins_join_a_fight_and_act_as_one(open_window, table):
    table.do("adjust_character", character="Brin", set={"hp.max": 200, "hp.current": 200})
    table.do("start_encounter")
    gm = open_window(campaign=table)
    gm.click("Library")
    gm.page.keyboard.type("gob")
    expect(button(gm.dialog, "Add Orc")).to_have_count(0)
    gm.finish({"How many": 4}, "Add Goblin")
    group = gm.page.get_by_role("group", name="4 × Goblin")
    button(group, "Weapon").click()
    gm.field("Goblin 2").uncheck()
    gm.finish(action="Brin")
    assert table.entry(7)["command"]["characters"] == [table.sheet(f"Goblin {one}")["id"] for one in (1, 3, 4)]
    expect(button(gm.page, "Roll initiative")).to_be_visible()
    expect(button(gm.page, "Roll by group")).to_have_count(0)
    button(gm.card("Goblin 2"), "Morale").click()
    expect(gm.entry(8)).to_contain_text("against morale 7")


def test_a_file_is_shown_before_it_is_kept_and_can_be_exported_and_deleted(open_window, table):
    gm = open_window(campaign=table)
    gm.click("Library")
    gm.click("Import")
    gm.submit({"Paste the text": "Once upon a time"}, "Read it")
    expect(gm.dialog.get_by_role("alert")).not_to_be_empty()
    gm.dialog.evaluate(DROP, MODULE)
    expect(gm.dialog.get_by_role("status")).to_contain_text("1 entry to keep")
    expect(gm.dialog.get_by_role("listitem").first).to_contain_text("Shifter")
    assert table.get("/library", q="bog")["items"] == []
    gm.submit(action="Keep")
    gm.finish(action="Add Bog Hound")
    button(gm.card("Bog Hound"), "Traits").click()
    expect(gm.dialog).to_contain_text("rot")
    gm.close_dialog()

    gm.click("Library")
    with gm.page.expect_download() as download:
        gm.click("Export")
    assert "Bog Hound" in download.value.path().read_text()
    button(gm.dialog, "Bog Hound").click()
    gm.submit(action="Delete")
    gm.submit(action="Delete for good")
    expect(button(gm.page, "Add Bog Hound")).to_have_count(0)
    assert table.get("/library", q="bog")["items"] == []


def test_the_preview_shows_what_was_read_and_replaces_only_when_asked(open_window, table):
    table.request("POST", "/library", content=MODULE.replace("15hp", "9hp")).raise_for_status()
    gm = open_window(campaign=table)
    gm.click("Library")
    gm.click("Import")
    gm.submit({"Paste the text": MODULE}, "Read it")
    status = gm.dialog.get_by_role("status")
    for words in ("0 entries to keep", "AC 14 · HP 15", "Bite: +4 to hit, 1d8", "Bog Hound: HP 9 to 15"):
        expect(status).to_contain_text(words)
    expect(button(gm.dialog, "Keep")).to_be_disabled()
    expect(status.locator(".good")).to_have_count(0)
    gm.dialog.get_by_label("Paste the text").fill(f"{MODULE}\n")
    gm.submit(action="Read it")
    gm.dialog.get_by_label("Replace your own Bog Hound").check()
    expect(status.locator(".good")).to_contain_text("1 entry to keep")
    gm.submit(action="Keep")
    expect(gm.page.get_by_text("The library keeps 1 entry.")).to_be_visible()
    assert table.get("/library/monster/Bog Hound")["max_hp"] == 15


def test_the_preview_shows_limits_and_what_is_by_hand(open_window, http_table):
    warp = http_table("warp5e")
    drake = f"{EMBER_DRAKE}Legendary Actions\nStamp (Costs 2 Actions). The floor caves in for 2d6 rounds.\n"
    warp.request(
        "POST", "/library", content=drake.replace("2d8 + 4", "2d6 + 4").replace("Stamp", "Hop")
    ).raise_for_status()
    gm = open_window(campaign=warp)
    gm.click("Library")
    gm.click("Import")
    gm.submit({"Paste the text": drake}, "Read it")
    for words in (
        "recharge 5–6",
        "Stamp: costs 2 of 3 a round (Legendary Actions) · By hand: The floor caves in",
        "Bite (+6 to hit, 2d6+4 [piercing] + 1d6 [fire]) to (+6 to hit, 2d8+4",
        "loses Hop · gains Stamp",
    ):
        expect(gm.dialog.get_by_role("status")).to_contain_text(words)


def test_an_npc_is_saved_and_prepared_and_the_encounter_starts_in_one_click(open_window, table):
    chief = "<i>Grik</i> 1/2?"
    table.do("ose.create_character", name="Grik", kind="npc", max_hp=17)
    gm = open_window(campaign=table, phone=True)
    gm.page.set_viewport_size({"width": 390, "height": 800})
    button(gm.card("Grik"), "Grik").click()
    gm.click("Save to the library")
    gm.submit({"Name": "Orc"}, "Save")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("already")
    gm.submit({"Name": chief}, "Save")
    expect(gm.dialog).to_have_accessible_name("Grik")
    gm.close_dialog()

    gm.click("Library")
    gm.click("Encounters")
    gm.click("Prepare an encounter")
    gm.submit({"Name": "Ambush"}, f"Add {chief}")
    gm.submit({"Find monsters": "wol"}, "Add Wolf")
    gm.submit({"How many: Wolf": 2}, "Save")
    expect(gm.dialog).to_contain_text("2 × Wolf")
    gm.close_dialog()
    gm.click("Start Ambush")
    gm.expect_value(chief, "HP", 17)
    expect(gm.page.get_by_role("group", name="2 × Wolf")).to_be_visible()


def test_the_gms_own_item_is_put_on_sale_by_a_tick(open_window, table):
    table.request("PUT", "/library/item/Wand", json={"value": 5}).raise_for_status()
    gm = open_window(campaign=table)
    gm.click("Library")
    gm.click("Items")
    gm.fill({"Find items": "wand"})
    gm.click("Wand")
    with gm.page.expect_response(lambda reply: reply.request.method == "PUT"):
        gm.field("Players may buy it").check()
    assert table.get("/library/item/Wand").items() >= {"value": 5, "for_sale": True}.items()
