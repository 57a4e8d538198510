"""What the page fills in, offers and folds away."""

from playwright.sync_api import expect

from tests.web.window import button


def test_a_fight_is_told_in_outcomes_credited_and_paid_for(open_window, table):
    table.add("Rat", kind="npc", count=2, max_hp=6, ac=12, xp_value=25)
    table.do("start_encounter", characters=["Brin", "Rat 1", "Rat 2"])
    hit = table.do("ose.attack", character="Brin", target="Rat 1", damage=2, dice={"attack": [15]})["seq"]
    gm = open_window(campaign=table)
    expect(gm.entry(hit).locator(".words")).to_have_text("Brin hits Rat 1 for 2 damage.")
    expect(gm.entry(hit).get_by_role("list", name="Dice")).to_contain_text("entered")
    expect(gm.entry(hit).get_by_text("against AC 12")).to_be_hidden()
    gm.entry(hit).get_by_text("Arithmetic").click()
    expect(gm.entry(hit).get_by_text("against AC 12")).to_be_visible()
    gm.change_hp("Brin", "Damage", 1)
    expect(gm.entry(hit + 1).locator(".words")).to_have_text("Brin takes 1 damage.")
    gm.change_hp("Rat 1", "Damage", 9)
    expect(gm.entry(hit + 2)).to_contain_text("Rat 1 takes 9 damage from Brin.")
    gm.menu("Encounter", "End encounter")
    gm.click("Award their XP")
    gm.finish()
    gm.expect_value("Brin", "XP", 25)
    expect(button(gm.page, "Award their XP")).to_have_count(0)


def test_ready_months_date_a_replay_and_an_undone_session_comes_back(open_window, table):
    table.do("add_note", text="It tolls", about=["The bell"])
    table.do("pass_time", days=2)
    table.do("end_session")
    table.do("undo", session=1)
    gm = open_window(campaign=table)
    replayed = gm.page.get_by_label("What to replay")
    replayed.select_option(label="Session 1: Salt (undone)")
    gm.click("Bring session back")
    button(gm.dialog, "Confirm").click()
    expect(button(gm.page, "Undo session")).to_be_visible()
    gm.click("Back to now")
    gm.menu("Campaign", "Set the calendar")
    gm.click("January to December")
    expect(gm.field("Year")).to_have_value("1")
    gm.finish({"Month": 3})
    replayed.select_option(label="Session 1: Salt · 27 February 1")
    gm.page.get_by_role("switch", name="Corrected").check()
    expect(gm.page.locator(".title")).to_contain_text("27 February 1, 00:00 · As corrected")
    gm.click("Back to now")
    # Playwright's own wait for the end of a response has no time limit.
    gm.page.evaluate("performance.clearResourceTimings()")
    gm.command("Add note")
    gm.page.wait_for_function("() => performance.getEntriesByType('resource').some((one) => /topics$/.test(one.name))")
    gm.click("Add to About")
    expect(gm.dialog.locator("[data-field=about] datalist option")).to_have_attribute("value", "The bell")


def test_a_refusal_names_commands_as_the_page_does(open_window, table):
    gm = open_window(campaign=table)
    gm.command("Create character")
    gm.submit({"Name": "Zed", "Class": "gong farmer"})
    expect(gm.dialog.get_by_role("alert")).to_contain_text("The GM can add one with “define class”.")
