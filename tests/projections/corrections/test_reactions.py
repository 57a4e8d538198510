import pytest

from tests.projections.corrections.conftest import damage

REROLL = {"character": "Tamsin", "use": "reroll"}
CUT = {"character": "Tamsin", "use": "reduce_damage"}


@pytest.fixture
def slain(table):
    table.do("start_session")
    table.do("start_encounter")
    return table.hit(25, dice={"death_save": [2]})


def test_a_reaction_holds_only_the_new_roll_and_records_what_it_answers(table, slain):
    entry = table.do("spend_action_point", **REROLL, dice={"death_save": [18]})
    assert (entry["command"]["entry"], entry["revised"]) == (slain, [slain])
    assert [(roll["label"], roll["faces"]) for roll in entry["rolls"]] == [("death_save", [18])]
    assert table.tamsin == ("unconscious", 0)


def test_undoing_a_reaction_brings_back_the_first_roll_and_the_point(table, slain):
    table.do("spend_action_point", **REROLL, dice={"death_save": [18]})
    table.do("undo")
    assert (table.tamsin, table.sheet("Tamsin")["action_points"]["current"]) == (("dead", 0), 2)
    table.do("redo")
    assert table.tamsin == ("unconscious", 0)


def test_a_failed_reroll_is_paid_for_and_fate_can_still_be_burned(table, slain):
    table.do("spend_action_point", **REROLL, dice={"death_save": [3]})
    assert (table.tamsin, table.sheet("Tamsin")["action_points"]["current"]) == (("dead", 0), 1)
    table.do("burn_fate_point", character="Tamsin")
    assert table.tamsin == ("unconscious", 0)


def test_the_window_is_one_round(table, slain):
    table.do("next_round")
    assert "code" not in table.submit("burn_fate_point", character="Tamsin", dry_run=True)
    table.do("next_round")
    table.forbids("C13", "burn_fate_point", character="Tamsin")


def test_the_window_closes_with_the_session(table, slain):
    table.do("end_session")
    table.forbids("C13", "burn_fate_point", character="Tamsin")


def test_a_whole_session_in_between_closes_it_too(table):
    table.hit(5)
    table.do("start_session")
    table.do("end_session")
    table.forbids("C13", "spend_fate_point", **CUT)


def test_later_entries_follow_from_the_new_outcome(table):
    first = table.hit(15)
    later = table.hit(5)
    assert table.tamsin == ("unconscious", 0)
    table.do("spend_fate_point", **CUT, entry=first, dice={"fate_reduction": [6]})
    assert table.tamsin == ("active", 6)
    assert "current_events" in table.entry(later)


def test_the_dead_may_answer_only_the_entry_that_killed_them(table):
    first = table.hit(15)
    table.hit(9, dice={"death_save": [1]})
    table.forbids("C2", "spend_fate_point", **CUT, entry=first)


def test_a_reaction_falls_with_the_entry_that_it_answers(table, slain):
    burn = table.do("burn_fate_point", character="Tamsin")["seq"]
    assert table.refuses("correction_conflict", "undo", entries=[slain])["conflicts"][0]["seq"] == burn
    table.do("undo", entries=[slain], cascade=True)
    assert (table.tamsin, table.sheet("Tamsin")["fate_points"]["max"]) == (("active", 20), 2)


def test_a_reaction_with_nothing_left_to_answer_is_a_conflict(table, slain):
    burn = table.do("burn_fate_point", character="Tamsin")["seq"]
    assert table.refuses("correction_conflict", "amend", entry=slain, command=damage(3))["conflicts"][0]["seq"] == burn
    assert table.do("amend", entry=slain, command=damage(3), cascade=True)["undone"] == [burn]
    assert table.tamsin == ("active", 17)


def test_time_inserted_before_a_reaction_makes_it_too_late(table, slain):
    burn = table.do("burn_fate_point", character="Tamsin")["seq"]
    problem = table.refuses("correction_conflict", "insert", after=slain, command={"type": "pass_time", "hours": 1})
    assert problem["conflicts"][0]["seq"] == burn


def test_a_forgotten_reaction_can_be_inserted(table, slain):
    table.do("pass_time", days=1)
    table.do("insert", after=slain, command={"type": "spend_action_point", **REROLL}, dice={"death_save": [19]})
    assert table.tamsin == ("unconscious", 0)


def test_a_reaction_cannot_go_in_a_batch(table, slain):
    table.forbids("C1", "batch", commands=[{"type": "burn_fate_point", "character": "Tamsin"}])
