import pytest

from tests.support.table import Table, event, events


@pytest.mark.parametrize("typed", ["d'arcy  løe", " D’ARCY LOE ", "Dʼärcy Løe"])
def test_a_name_matches_whatever_its_case_accents_spaces_or_apostrophe(table, typed):
    table.add("D’Arcy Løe", "thief")
    table.do("take_damage", character=typed, amount=1)
    assert table.hp("D’Arcy Løe") == 19


def test_part_of_a_name_is_suggested_but_not_guessed(table):
    assert table.refuses("not_found", "heal", character="Tam", amount=1)["nearest"] == ["Tamsin"]


def test_only_a_dead_or_retired_npcs_name_can_be_used_again(table):
    table.add("Rat", kind="npc", max_hp=2)
    first = table.sheet("Rat")["id"]
    table.forbids("C2", "ose.create_character", name="RAT", kind="npc", max_hp=2)
    table.do("take_damage", character="Rat", amount=2)
    table.add("Rat", kind="npc", max_hp=3)
    assert (table.hp("Rat"), table.sheet(first)["status"]) == (3, "dead")
    table.do("retire_character", character="Ulric")
    table.forbids("C2", "ose.create_character", name="Ulric", kind="npc", max_hp=2)


@pytest.mark.parametrize("name", ["Party", "chr_2_1", "  ", "two\nlines", "x" * 201])
def test_a_name_that_could_not_be_used_is_refused(table, name):
    assert (
        table.refuses("invalid_request", "ose.create_character", name=name, kind="npc", max_hp=1)["path"]
        == "command.name"
    )


def test_a_count_numbers_them_and_a_copy_takes_the_stat_block(table):
    made = table.add("Gnoll", kind="npc", count=2, ac=14, max_hp=9)
    table.do("take_damage", character="Gnoll 2", amount=4)
    copied = table.do("ose.create_character", name="Chief", copy_of="Gnoll 2", ac=16)
    chief = table.sheet("Chief")
    assert (chief["kind"], chief["hp"]["current"], chief["ac"], table.sheet("Gnoll 1")["ac"]) == ("npc", 9, 16, 14)
    assert made["secret"]
    assert copied["secret"]


def test_the_retired_take_no_action_and_the_away_are_left_out(table):
    table.add("Vey", "thief")
    table.do("retire_character", character="Ulric")
    table.do("set_away", character="Vey", away=True)
    table.forbids("C2", "roll", character="Ulric", expression="d6")
    assert event(table.do("award_xp", amount=10), "xp_awarded")["character"] == table.sheet("Tamsin")["id"]


def test_temporary_hp_go_first_and_do_not_add_up(table):
    for amount in (5, 3):
        table.do("grant_temporary_hp", character="Ulric", amount=amount)
    table.do("take_damage", character="Ulric", amount=7)
    assert table.sheet("Ulric")["hp"] == {"current": 18, "max": 20, "temporary": 0}


def test_damage_is_rolled_once_for_all_targets(table):
    table.do("take_damage", characters=["Tamsin", "Ulric"], amount="2d6", dice={"damage": [3, 4]})
    assert (table.hp("Tamsin"), table.hp("Ulric")) == (13, 13)
    table.refuses("invalid_request", "take_damage", characters=["Ulric", "ULRIC"], amount=1)


def test_healing_stops_at_the_maximum_and_does_not_raise_the_dead(table):
    table.do("take_damage", character="Ulric", amount=3)
    assert event(table.do("heal", character="Ulric", amount=9), "healed")["hp_gained"] == 3
    table.do("take_damage", character="Ulric", amount=30, dice={"death_save": [1]})
    table.forbids("C3", "heal", character="Ulric", amount=9)
    table.forbids("C2", "heal", character="Tamsin", by="Ulric", amount=9)


def test_the_gm_sets_values_by_path_and_the_status_follows(table):
    table.do("adjust_character", character="Ulric", set={"hp.current": 0, "abilities.str": 17, "name": "Ulla"})
    sheet = table.sheet("Ulla")
    assert (sheet["status"], sheet["abilities"]["str"]) == ("unconscious", 17)
    table.refuses("not_found", "heal", character="Ulric", amount=1)


def test_a_lower_maximum_takes_the_current_hp_with_it(table):
    table.do("adjust_character", character="Ulric", set={"hp.max": 8})
    assert table.hp("Ulric") == 8


@pytest.mark.parametrize("values", [{"hp.curent": 1}, {"gold": -1}, {"gold": "9"}, {"status": "sleepy"}, {"id": "x"}])
def test_an_adjustment_needs_a_stored_path_and_a_value_of_its_type(table, values):
    problem = table.refuses("invalid_request", "adjust_character", character="Ulric", set=values)
    assert problem["path"] == f"command.set.{next(iter(values))}"


@pytest.mark.parametrize("values", [{"hp.current": 21}, {"hp.current": -1}])
def test_an_adjustment_may_break_no_bound(table, values):
    table.forbids("C4", "adjust_character", character="Ulric", set=values)


def test_a_second_wave_is_numbered_on_from_those_alive(table):
    def wave(count):
        return [one["name"] for one in table.add("Rat (big)", kind="npc", count=count)["events"] if "name" in one]

    wave(3)
    table.do("take_damage", characters=["Rat (big) 1", "Rat (big) 3"], amount=99)
    assert wave(2) == ["Rat (big) 3", "Rat (big) 4"]


@pytest.mark.parametrize(
    "change",
    [
        {"type": "gain_exhaustion", "levels": 4},
        {"type": "adjust_character", "set": {"lost_hp": 2}},
        {"type": "act", "action": "Bolster"},
        {"type": "act", "action": "Wither"},
    ],
)
def test_one_who_has_no_hp_never_gains_any_nor_dies_of_a_drain(change):
    table = Table("custom", borrow=["exhaustion"])
    actions = [{"name": "Bolster", "effect": {"max_hp": 5}}, {"name": "Wither", "do": [{"drain": 3}]}]
    table.add("Wisp", max_hp=None, actions=actions)
    table.do(change["type"], character="Wisp", **{name: one for name, one in change.items() if name != "type"})
    assert event(table.do("heal", character="Wisp", amount=3), "healed")["hp_gained"] == 0


def test_one_who_has_no_hp_is_revived_with_none():
    table = Table("custom")
    table.add("Wisp", max_hp=None)
    table.add("Seer", actions=[{"name": "Recall", "revives": 1}])
    table.do("declare_dead", character="Wisp")
    entry = table.do("act", character="Seer", action="Recall", targets=["Wisp"])
    assert (events(entry, "healed"), table.sheet("Wisp")["status"]) == ([], "active")
