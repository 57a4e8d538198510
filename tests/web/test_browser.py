"""The table page, in a real Chromium, against the real service."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.window import button

MARKUP = "<img src=x onerror=alert(1)> *&amp;* | `x`"

# In one go inside the page, since each ruleset has some seventy forms.
OPEN_EVERY_FORM = """(count) => Array.from({length: count}, (_, place) => {
    document.querySelector(".find").click();
    document.querySelectorAll("dialog[open] [role=option]")[place].click();
    const dialog = document.querySelector("dialog[open]");
    const all = (selector) => [...dialog.querySelectorAll(selector)];
    dialog.close();
    return {
        fields: all("[data-field]:not([data-field] *)").map((one) => one.dataset.field),
        unlabelled: all("input, select, textarea").some((one) => !one.labels.length && !one.ariaLabel),
    };
})"""


@pytest.fixture
def table(http_table):
    """Entry 2 is Brin, and entry 3 starts session 1."""
    table = http_table("ose", borrow=["falling"])
    table.do("ose.create_character", name="Brin", max_hp=20, gold=10, **{"class": "fighter"})
    table.do("start_session", title="Salt")
    return table


def cells(row):
    return row.locator("td")


def test_a_gm_and_a_player_play_an_evening_in_two_windows(open_window):
    gm = open_window()
    gm.click("New campaign")
    gm.fill({"Name": "Under the salt", "Ruleset": "Fifth-edition house rules with warp magic"})
    for mechanic in ("Action points", "Usage dice", "Falling"):
        gm.dialog.get_by_role("checkbox", name=mechanic).check()
    gm.finish(action="Create campaign")
    for name, calling in (("Brin", "Fighter"), ("Mira", "Wizard")):
        gm.click("Add character")
        gm.finish({"Name": name, "Class": calling, "Level": 4, "Max HP": 30})
        expect(gm.card(name)).to_be_visible()
    gm.click("Add NPC")
    gm.finish({"Name": "Ogre", "Max HP": 47, "AC": 11})
    expect(gm.card("Ogre")).to_be_visible()
    gm.menu("Campaign", "Players and links")
    gm.submit({"Name": "Second seat", "Mira": True}, "Make a link")
    link = gm.field("Link for Second seat").input_value()
    gm.close_dialog()

    player = open_window(link, phone=True)
    expect(player.page.get_by_role("article").locator("h3")).to_have_text(["Mira", "Brin"])
    assert "token" not in player.page.url
    expect(player.card("Brin").get_by_label("Amount")).to_be_hidden()
    expect(button(player.card("Mira"), "Corrupt")).to_have_count(0)
    assert "Ogre" not in player.page.content()
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320

    gm.click("Start session")
    gm.finish({"Title": "The gate"})
    gm.click("Award XP")
    gm.finish({"Amount": 100})
    gm.command("Add supply")
    gm.finish({"Character": "Brin", "Supply": "arrows", "Kind": "Ammunition"})
    expect(button(gm.card("Brin"), "arrows d10")).to_be_visible()
    gm.click("Start encounter")
    gm.finish()
    expect(button(gm.page, "Next turn")).to_be_focused()
    gm.page.keyboard.press("Enter")
    expect(player.page.get_by_label("Turn order").locator("li")).to_have_text(["Brin", "Mira", "Ogre"])
    expect(player.page.locator("[aria-current=true]")).to_have_text("Mira")

    player.page.get_by_label("Physical dice").check()
    button(player.card("Mira"), "Attack").click()
    player.submit({"Target": "Ogre", "Damage": "2d6"})
    player.enter_dice("1d20", "21")
    expect(player.dialog.get_by_role("alert")).to_have_text("That needs 1 number from 1 to 20.")
    player.enter_dice("1d20", "15")
    player.enter_dice("2d6", "3 4")
    gm.expect_value("Ogre", "HP", 47 - 3 - 4)
    player.expect_no_dialog()
    button(player.card("Mira"), "Cast").click()
    player.submit({"Spell": "Sleep", "Level": 1})
    player.enter_dice("1d20", "12")
    expect(gm.entries.first).to_contain_text("Mira casts Sleep")
    expect(gm.entries.first).to_contain_text("Second seat")

    player.expect_no_dialog()
    button(player.card("Mira"), "Mira").click()
    gm.change_hp("Mira", "Damage", 9)
    expect(button(player.dialog, "HP: 21")).to_be_visible()
    player.close_dialog()
    player.click("Log")
    button(player.entries.first, "Mira: cut the damage with fate").click()
    player.enter_dice("1d10", "6")
    gm.expect_value("Mira", "HP", 27)
    gm.expect_value("Mira", "Fate points", 2)
    expect(gm.entries.nth(1)).to_contain_text("Answered")

    gm.page.get_by_label("Physical dice").check()
    button(gm.card("Brin"), "Fall").click()
    gm.submit({"Feet": 10, "Water": True})
    gm.enter_dice("1d10", "4")
    gm.enter_dice("1d100", "90")
    gm.expect_value("Brin", "HP", 25)
    button(gm.card("Brin"), "Corrupt").click()
    gm.finish({"Points": 4})
    gm.expect_value("Brin", "Corruption", 4)
    button(gm.card("Brin"), "arrows d10").click()
    gm.pick("Roll the usage die")
    gm.enter_dice("1d10", "2")
    expect(button(gm.card("Brin"), "arrows d8")).to_be_visible()
    button(gm.card("Brin"), "Action point").click()
    gm.pick("Heal")
    gm.enter_dice("1d10", "3")
    gm.expect_value("Brin", "HP", 28)
    gm.expect_value("Brin", "Action points", 0)

    gm.click("Note")
    gm.finish({"Text": "The ogre is the mayor", "Secret": True})
    expect(player.entries.first).to_contain_text("behind the GM’s screen")
    gm.entries.filter(has_text="The ogre is the mayor").get_by_role("button", name="menu").click()
    gm.pick("Reveal to the players")
    expect(player.entries.nth(1)).to_contain_text("The ogre is the mayor")

    gm.menu("Campaign", "Players and links")
    gm.click("Change Second seat")
    gm.submit(action="Remove, and end their link")
    expect(player.page.get_by_role("alert").first).to_contain_text("That link is not valid")


def test_a_correction_shows_its_effect_and_conflicts_before_it_is_recorded(open_window, table):
    table.do("take_fall", character="Brin", feet=20, surface="water", dice={"fall_damage": [3, 5], "bash_chance": [99]})
    table.do("gain_gold", character="Brin", amount=50)
    table.do("spend_gold", character="Brin", amount=45)
    gm = open_window(campaign=table)

    gm.menu("Entry 4", "Amend")
    expect(gm.field("Water")).to_be_checked()
    gm.submit({"Feet": 10}, "Preview")
    expect(cells(gm.rows())).to_have_text(["Brin", "HP", "10", "16"])
    assert table.head == 6
    table.do("take_damage", character="Brin", amount=1)
    gm.submit(action="Confirm")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Something else was recorded meanwhile")
    expect(cells(gm.rows())).to_have_text(["Brin", "HP", "9", "15"])
    gm.finish(action="Confirm")
    gm.expect_value("Brin", "HP", 15)
    expect(gm.entry(4)).to_contain_text("Amended by 8")
    expect(gm.entry(4).locator(".words")).to_contain_text("falls 10 feet")

    gm.menu("Entry 5", "Undo")
    expect(gm.dialog.get_by_role("listitem")).to_contain_text(["Entry 6"])
    expect(cells(gm.rows().first)).to_have_text(["Brin", "Gold", "15", "10"])
    gm.finish(action="Confirm, with these too")
    expect(gm.page.locator(".entry s")).to_have_count(2)
    gm.menu("Entry 5", "Redo")
    gm.finish(action="Confirm")
    gm.expect_value("Brin", "Gold", 15)
    expect(gm.entry(6).locator("s")).to_have_count(0)

    gm.menu("Entry 3", "Insert after")
    gm.submit({"What happened": "Take damage", "Brin": True, "Amount": 2}, "Preview")
    gm.finish(action="Confirm")
    gm.expect_value("Brin", "HP", 13)

    gm.menu("Entry 4", "Amend")
    expect(gm.field("Fall damage dice")).to_have_value("3")
    gm.submit({"Fall damage dice": 8}, "Preview")
    gm.finish(action="Confirm")
    gm.expect_value("Brin", "HP", 8)


def test_a_long_log_opens_by_the_page_and_can_be_replayed_searched_and_explained(open_window, table):
    table.do("take_damage", character="Brin", amount=7, source="a scythe")
    table.do("end_session")
    table.do("start_session")
    for number in range(60):
        table.do("add_note", text=f"Step {number}")
    table.do("heal", character="Brin", amount=2)
    gm = open_window(campaign=table)
    expect(gm.entries).to_have_count(50)
    gm.click("Show older entries")
    expect(gm.entries).to_have_count(67)

    gm.page.get_by_label("Search the log").fill("SCYTHE")
    expect(gm.entries.locator(".seq")).to_have_text(["4"])
    gm.page.get_by_label("Search the log").fill("")
    gm.click("Filters")
    gm.page.get_by_label("Filter by session").select_option(label="Session 1: Salt")
    expect(gm.entries.locator(".seq")).to_have_text(["5", "4", "3"])
    gm.click("Filters")

    gm.page.get_by_label("What to replay").select_option(label="Session 1: Salt")
    gm.expect_value("Brin", "HP", 20)
    expect(gm.card("Brin").get_by_label("Amount")).to_be_hidden()
    gm.page.get_by_role("slider").press("ArrowRight")
    gm.expect_value("Brin", "HP", 13)
    expect(gm.entries.first).to_contain_text("a scythe")
    gm.click("Play")
    expect(gm.page.get_by_text("Entry 5 of 67")).to_be_visible()
    gm.click("Back to now")

    button(gm.card("Brin"), "HP: 15").click()
    expect(gm.rows().locator("strong")).to_have_text(["15", "13", "20"])
    chart = gm.dialog.get_by_role("img", name="HP of Brin over the campaign")
    expect(chart.locator("circle")).to_have_count(3)
    expect(chart.locator(".band")).to_have_text(["Session 1: Salt", "Session 2"])
    button(gm.dialog, "2").click()
    gm.expect_value("Brin", "HP", 20)


def test_a_session_replays_as_the_table_saw_it_and_as_corrected(open_window, table):
    table.do("take_damage", character="Brin", amount=7)
    table.do("take_damage", character="Brin", amount=3)
    table.do("end_session")
    table.do("amend", entry=4, command={"type": "take_damage", "character": "Brin", "amount": 2})
    table.do("undo", entries=[5])
    table.do("insert", after=4, command={"type": "take_damage", "character": "Brin", "amount": 1})
    gm = open_window(campaign=table)
    gm.page.get_by_label("What to replay").select_option(label="Session 1: Salt")
    gm.click("One entry on")
    gm.expect_value("Brin", "HP", 13)
    expect(gm.entries.first.locator(".words")).to_have_text("Brin takes 7 damage.")

    gm.page.get_by_label("Corrected").check()
    gm.expect_value("Brin", "HP", 18)
    expect(gm.entries.first.locator(".words")).to_have_text("Brin takes 2 damage.")
    gm.click("One entry on")
    gm.expect_value("Brin", "HP", 17)
    gm.click("One entry on")
    expect(gm.entries.locator(".seq")).to_have_text(["6", "9", "4", "3"])
    table.do("redo")
    expect(gm.page.get_by_text("Step 5 of 5")).to_be_visible()
    gm.expect_value("Brin", "HP", 14)

    gm.menu("Entry 5", "See the table then")
    gm.expect_value("Brin", "HP", 10)
    expect(gm.page.get_by_label("Corrected")).not_to_be_checked()


def test_an_uploaded_class_is_offered_to_new_characters(open_window, table, tmp_path):
    rows = "level,xp,hd,thac0,death,wands,paralysis,breath,spells,slots_1\n1,0,1d6,19,12,13,14,15,16,1\n"
    (tmp_path / "Witch.csv").write_text(rows)
    table.do("ose.unlock", race="leshy")
    gm = open_window(campaign=table)
    gm.menu("Campaign", "Upload a class table")
    gm.field("CSV file").set_input_files(tmp_path / "Witch.csv")
    gm.finish({"Spell list": "druid"}, "Upload")
    table.do("ose.create_character", name="Odo", max_hp=4, **{"class": "witch"})
    assert table.sheet("Odo")["spell_list"] == "druid"
    expect(gm.card("Odo")).to_be_visible()
    gm.page.keyboard.press("/")
    gm.page.keyboard.type("ose.create_character\n")
    expect(gm.dialog.locator("[data-field=class] option[value=witch]")).to_have_count(1)
    expect(gm.dialog.locator("[data-field=race] option[value=leshy]")).to_have_count(1)


def test_markup_in_names_and_notes_stays_text(open_window, http_table):
    table = http_table("ose", name=MARKUP)
    table.do("start_session", title=MARKUP)
    table.do("ose.create_character", name=MARKUP, max_hp=9, note=MARKUP, **{"class": "fighter"})
    table.do("apply_condition", character=MARKUP, condition=MARKUP)
    table.do("start_encounter")
    gm = open_window(campaign=table, phone=True)
    assert gm.page.evaluate("document.documentElement.scrollWidth") == 320
    for place in ("h1", ".card h3", ".order li", ".note"):
        expect(gm.page.locator(place)).to_have_text(MARKUP)
    gm.menu("Campaign", "Session recap")
    expect(gm.dialog.locator("h3")).to_have_text(f"Session 1: {MARKUP}")
    expect(gm.dialog.locator("em")).to_have_text(MARKUP)
    expect(gm.page.locator("img[src=x]")).to_have_count(0)


def test_refusals_keep_the_form_and_nothing_is_recorded_twice(open_window, table):
    gm = open_window(campaign=table)
    gm.command("Roll")
    gm.submit({"Expression": "4d6k3", "Note": "for luck"})
    expect(gm.dialog.get_by_role("alert")).to_have_text(re.compile(r"^Expression: .*“\w*kh3”"))
    expect(gm.field("Expression")).to_be_focused()
    expect(gm.field("Note")).to_have_value("for luck")
    gm.close_dialog()

    # The second click of a double click comes after the server has answered the first.
    table.do("start_encounter")
    button(gm.page, "Next turn").click()
    expect(gm.page.get_by_role("heading", name="Round 2")).to_be_visible()
    gm.page.mouse.down(click_count=2)
    gm.page.mouse.up(click_count=2)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    gm.page.route("**/commands", lose_the_answer, times=1)
    gm.change_hp("Brin", "Damage", 3)
    expect(gm.card("Brin").get_by_label("Amount")).to_have_value("")
    assert (table.sheet("Brin")["hp"]["current"], table.state["encounter"]["round"]) == (17, 2)

    gm.card("Brin").get_by_label("Amount").fill("2d")
    gm.page.context.set_offline(True)
    expect(gm.page.get_by_text("Connection lost")).to_be_visible()
    table.do("take_damage", character="Brin", amount=5)
    gm.page.context.set_offline(False)
    gm.expect_value("Brin", "HP", 12)
    expect(gm.entries.first).to_contain_text("takes 5 damage")
    expect(gm.page.get_by_text("Connection lost")).to_have_count(0)
    expect(gm.card("Brin").get_by_label("Amount")).to_have_value("2d")
    expect(gm.card("Brin").get_by_label("Amount")).to_be_focused()


@pytest.mark.parametrize("ruleset", ["ose", "warp5e", "arduin"])
def test_every_command_has_a_form_with_every_field_labelled(open_window, http, http_table, ruleset):
    rules = http.get(f"/v1/rulesets/{ruleset}").json()
    mechanics = {one["name"]: one["included"] for one in rules["mechanics"]}
    table = http_table(ruleset, borrow=[name for name, included in mechanics.items() if not included])
    table.do(f"{ruleset}.create_character", name="Brin", max_hp=20, **{"class": "fighter"})
    gm = open_window(campaign=table)
    button(gm.card("Brin"), "Brin").click()
    expect(gm.dialog).to_contain_text("Maximum HP")
    gm.close_dialog()
    forms = gm.page.evaluate(OPEN_EVERY_FORM, len(rules["commands"]))
    assert [form for form in forms if form["unlabelled"]] == []
    found = [sorted(form["fields"]) for form in forms]

    def asked_for(command):
        fields = command["schema"]["properties"]
        foreign = {field for field, mechanic in command["needs"].items() if mechanic not in mechanics}
        return sorted(fields.keys() - foreign - {"type", "cascade", "character" if "characters" in fields else ""})

    assert sorted(found) == sorted(map(asked_for, rules["commands"]))


def test_forms_send_lists_maps_and_nested_commands(open_window, table):
    gm = open_window(campaign=table)
    gm.command("Adjust character")
    gm.finish({"Character": "Brin", "Set: name": "hp.current", "Set: value": 9})
    gm.expect_value("Brin", "HP", 9)
    gm.command("Define table")
    gm.finish({"Name": "Omens", "Die": "d2", "Low": 1, "High": 2, "Result": "Crows"})
    assert table.entry(5)["command"]["rows"] == [{"low": 1, "high": 2, "result": "Crows"}]
    gm.command("Set options")
    gm.finish({"Player dice": "Server", "Corruption": True})
    assert table.entry(6)["command"] == {
        "type": "set_options",
        "options": {"player_dice": "server"},
        "borrow": ["corruption"],
    }
    expect(button(gm.card("Brin"), "Corrupt")).to_be_visible()
    gm.command("Batch")
    gm.finish({"What happened": "Gain gold", "The party’s purse": True, "Amount": 8})
    expect(gm.page.get_by_text("Shared: 8 gold")).to_be_visible()


def test_the_sample_can_be_forked_exported_imported_and_verified(open_window, tmp_path):
    gm = open_window()
    gm.click("Explore the sample")
    gm.menu("Entry 25", "Fork from here")
    gm.finish({"Name": "Had the rope held"}, "Fork")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Had the rope held")
    expect(gm.entries).to_have_count(25)

    (tmp_path / "Tides.csv").write_text("roll,result\n1-3,Ebb\n4-6,Flood\n")
    gm.menu("Campaign", "Upload a roll table")
    gm.field("CSV file").set_input_files(tmp_path / "Tides.csv")
    gm.finish(action="Upload")
    expect(gm.entry(26)).to_contain_text("Tides")

    with gm.page.expect_download() as download:
        gm.menu("Campaign", "Export the archive")
    header = json.loads(download.value.path().read_text().splitlines()[0])
    fork_address = gm.page.url
    gm.menu("Campaign", "Import a campaign")
    gm.field("Archive").set_input_files(download.value.path())
    gm.finish(action="Import")
    assert gm.page.url != fork_address

    gm.menu("Campaign", "Verify the record")
    expect(gm.dialog).to_contain_text("The record is intact: 26 entries")
    expect(gm.dialog).to_contain_text(header["head_hash"])
    gm.submit({"A hash that you kept": "0" * 64}, "Check again")
    expect(gm.dialog).to_contain_text("That hash is not in this campaign’s chain.")
