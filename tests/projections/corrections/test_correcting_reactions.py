"""Corrections of reactions, and of the entries that they answer."""

import pytest

from projections.corrections import walk
from tests.projections.corrections.conftest import damage
from tests.support.table import Table

REROLL = {"type": "spend_fate_point", "character": "Tamsin", "use": "reroll"}
CUT = {"type": "spend_fate_point", "character": "Tamsin", "use": "reduce_damage"}


def react(table, command, **fields):
    return table.do(command["type"], **{key: command[key] for key in command.keys() - {"type"}}, **fields)["seq"]


def conflicts(table, kind, **fields):
    return [one["seq"] for one in table.refuses("correction_conflict", kind, **fields)["conflicts"]]


def naturals(table, seq):
    return [one["natural"] for one in table.entry(seq)["current_events"]]


@pytest.fixture
def failed(table):
    return table.do("ose.save", character="Tamsin", against="death", dice={"save": [2]})["seq"]


def test_a_reroll_falls_with_a_save_that_changed_no_sheet(table, failed):
    reroll = react(table, REROLL, dice={"save": [19]})
    assert conflicts(table, "undo", entries=[failed]) == [reroll]
    assert table.do("undo", entries=[failed], cascade=True)["undone"] == [failed, reroll]
    assert table.sheet("Tamsin")["fate_points"]["current"] == 2


def test_amending_a_reaction_replaces_its_misread_die_until_that_is_undone(table):
    wound = table.hit(10)
    cut = react(table, CUT, dice={"fate_reduction": [6]})
    amend = table.do("amend", entry=cut, command=CUT, dice={"fate_reduction": [9]})["seq"]
    assert table.hp("Tamsin") == 19
    table.do("amend", entry=wound, command=damage(12))
    assert table.hp("Tamsin") == 17
    table.do("undo", entries=[amend])
    assert table.hp("Tamsin") == 14
    table.do("redo")
    assert table.hp("Tamsin") == 17


def test_a_reaction_that_is_moved_to_another_entry_takes_its_die_along(table):
    small, large = table.hit(2), table.hit(10)
    cut = react(table, CUT, entry=small, dice={"fate_reduction": [6]})
    assert table.do("amend", entry=cut, command=CUT | {"entry": large})["revised"] == [small, large, cut]
    assert table.hp("Tamsin") == 14


def test_an_amended_reaction_answers_the_same_entry_and_keeps_its_die(table, failed):
    table.do("start_encounter")
    table.hit(1)
    reroll = react(table, REROLL, entry=failed, dice={"save": [19]})
    table.do("amend", entry=reroll, command=REROLL | {"type": "spend_action_point"})
    sheet = table.sheet("Tamsin")
    assert (naturals(table, failed), sheet["fate_points"]["current"], sheet["action_points"]["current"]) == ([19], 2, 1)


def test_new_faces_for_an_answered_entry_leave_the_reroll_its_own(table, failed):
    react(table, REROLL, dice={"save": [19]})
    save = {"type": "ose.save", "character": "Tamsin", "against": "death"}
    table.do("amend", entry=failed, command=save, dice={"save": [3]})
    assert [roll["faces"] for roll in table.entry(failed)["current_rolls"]] == [[3], [19]]


def test_both_dice_of_a_rerolled_save_serve_when_it_was_against_something_else(table, failed):
    react(table, REROLL, dice={"save": [19]})
    table.do("amend", entry=failed, command={"type": "ose.save", "character": "Tamsin", "against": "wands"})
    assert [roll["faces"] for roll in table.entry(failed)["current_rolls"]] == [[2], [19]]


def test_a_move_can_be_amended_into_a_reaction_and_back(table):
    table.hit(10)
    healed = table.heal(1)
    table.do("amend", entry=healed, command=CUT, dice={"fate_reduction": [6]})
    assert table.hp("Tamsin") == 16
    table.do("amend", entry=healed, command=damage(1))
    assert (table.hp("Tamsin"), table.sheet("Tamsin")["fate_points"]["current"]) == (9, 2)


def test_of_two_reactions_to_one_entry_each_keeps_its_own_die(table):
    table.hit(15)
    first, _ = (react(table, CUT, dice={"fate_reduction": [face]}) for face in (6, 2))
    table.do("undo", entries=[first])
    assert table.hp("Tamsin") == 7


def test_a_death_put_in_before_a_reaction_leaves_nobody_to_declare_it(table):
    wound = table.hit(5)
    cut = react(table, CUT, dice={"fate_reduction": [2]})
    assert conflicts(table, "insert", after=wound, command=damage(30), dice={"death_save": [1]}) == [cut]


def test_the_conflicts_are_all_that_a_cascade_would_undo(table):
    table.do("start_encounter")
    table.do("adjust_character", character="Tamsin", set={"fate_points.current": 0})
    granted = table.do("adjust_character", character="Tamsin", set={"fate_points.current": 1})["seq"]
    table.hit(22, dice={"death_save": [1]})
    cut = react(table, CUT, dice={"fate_reduction": [9]})
    healed = table.heal(1)
    assert conflicts(table, "undo", entries=[granted]) == [cut, healed]
    assert table.do("undo", entries=[granted], cascade=True)["undone"] == [granted, cut, healed]
    assert table.tamsin == ("dead", 0)


def test_a_cascade_through_many_reactions_decides_each_entry_a_few_times_only(table, monkeypatch):
    granted = table.do("adjust_character", character="Tamsin", set={"fate_points.max": 50, "fate_points.current": 50})
    for _ in range(40):
        table.hit(2)
        react(table, CUT, dice={"fate_reduction": [2]})
        table.heal(2)
    decided, decide_again = [], walk.decide_again
    monkeypatch.setattr(walk, "decide_again", lambda step, *rest: decided.append(step.seq) or decide_again(step, *rest))
    assert len(table.do("undo", entries=[granted["seq"]], cascade=True)["undone"]) == 1 + 38
    assert max(map(decided.count, decided)) <= 4


def test_undoing_a_creation_takes_along_that_characters_answer_to_an_entry_that_still_stands():
    table = Table("arduin", borrow=["fate_points"])
    created = table.add("Tamsin")["seq"]
    starved = table.do("arduin.set_deprivation", character="Tamsin", no_food=True)["seq"]
    table.do("pass_time", days=1, dice={"starvation": [1]})
    reroll = react(table, REROLL, dice={"starvation": [90]})
    assert table.do("undo", entries=[created], cascade=True)["undone"] == [created, starved, reroll]
    assert (table.state["clock"], table.state["characters"]) == (86_400, [])
