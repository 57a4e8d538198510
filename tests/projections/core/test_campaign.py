import pytest

from projections.kernel.refusals import InvalidRequest
from tests.support.table import Table, event


def test_one_session_is_open_at_a_time_and_holds_its_own_start_and_end(table):
    table.forbids("C1", "end_session")
    sessions = [table.do(kind)["session"] for kind in ("start_session", "end_session")]
    between = table.do("add_note", text="downtime")["session"]
    assert (sessions, between, table.do("start_session")["session"]) == ([1, 1], None, 2)
    table.forbids("C1", "start_session")


def test_a_batch_is_one_entry_and_may_use_a_character_that_it_makes(table):
    make = {"type": "ose.create_character", "name": "Vey", "class": "thief", "max_hp": 6}
    entry = table.do("batch", commands=[make, {"type": "take_damage", "character": "vey", "amount": 2}])
    assert (entry["seq"], table.hp("Vey")) == (4, 4)
    assert entry["command"]["commands"][1]["character"] == table.sheet("Vey")["id"]


def test_a_batch_is_all_or_nothing(table):
    hit = {"type": "take_damage", "character": "Tamsin", "amount": 2}
    table.forbids("C8", "batch", commands=[hit, {"type": "spend_gold", "character": "Ulric", "amount": 1}])
    assert table.hp("Tamsin") == 20


@pytest.mark.parametrize("inner", [{"type": "undo"}, {"type": "batch", "commands": [{"type": "end_session"}]}])
def test_a_batch_holds_no_correction_or_batch(table, inner):
    assert table.refuses("invalid_request", "batch", commands=[inner])["path"] == "command.commands.0.type"


def test_a_mechanic_borrowed_later_reaches_the_characters_already_there(table):
    assert "borrow" in table.refuses("rule_violation", "burn_fate_point", character="Tamsin")["detail"]
    table.do("set_options", borrow=["fate_points"])
    assert table.sheet("Tamsin")["fate_points"] == {"current": 2, "max": 2}


def test_another_rulesets_command_is_refused(table):
    assert "ose" in table.refuses("rule_violation", "arduin.submerge", character="Tamsin")["detail"]


@pytest.mark.parametrize(
    "options", [{"round_secs": 6}, {"round_seconds": 0}, {"player_dice": "gm"}, {"fall_td": "exact"}]
)
def test_an_option_must_be_the_campaigns_and_in_range(table, options):
    assert table.refuses("invalid_request", "set_options", options=options)["path"].endswith(next(iter(options)))
    with pytest.raises(InvalidRequest):
        Table("ose", options=options)


def test_text_is_one_line_and_the_note_is_kept_as_typed(table):
    entry = table.do("add_note", text="one\ntwo\u2028three")
    assert (entry["text"], event(entry, "note_added")["text"]) == ("Note: one two three.", "one\ntwo\u2028three")


def test_text_marks_entered_faces_only(table):
    entered = table.do("roll", expression="2d6", dice={"roll": [3, 4]})["text"]
    assert entered == "2d6 comes up 7. [entered: roll 3, 4]"
    assert "entered" not in table.do("roll", expression="2d6", manual=False)["text"]


def test_the_server_rolls_the_faces_that_the_table_left_out(table):
    rolls = table.do("roll", expression="3d6", dice={"roll": [6]}, manual=False)["rolls"]
    assert [(roll["source"], len(roll["faces"])) for roll in rolls] == [("entered", 1), ("server", 2)]


def test_the_first_missing_roll_is_asked_for(table):
    needed = table.refuses("dice_needed", "roll", character="Ulric", expression="3d6+d4", dice={"roll": [6]})
    assert (needed["label"], needed["sides"], needed["count"]) == ("roll", 6, 2)
    assert needed["character"] == table.sheet("Ulric")["id"]


def test_an_unknown_label_is_named_before_an_impossible_face(table):
    assert table.refuses("invalid_dice", "roll", expression="d6", dice={"roll": [7], "rol": [1]})["label"] == "rol"
    assert "no face 7" in table.refuses("invalid_dice", "roll", expression="d6", dice={"roll": [7]})["detail"]


def test_a_face_that_no_die_has_is_refused_even_if_left_over(table):
    table.refuses("invalid_dice", "roll", expression="d6", dice={"roll": [2, 0]})


def test_faces_left_over_are_recorded(table):
    entry = table.submit("roll", expression="d6", dice={"roll": [2, 5], "damage": [3]})
    assert entry["unused_dice"] == {"roll": [5], "damage": [3]}
