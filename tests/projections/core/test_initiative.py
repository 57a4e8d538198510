import pytest

from tests.support.table import Table


@pytest.fixture
def fight():
    table = Table("warp5e")
    for name in ("Ana", "Bo", "Cy"):
        table.add(name, "fighter")
    table.add("Wolf", kind="npc")
    table.do("start_encounter")
    return table


def order(table):
    """With the one whose turn it is in brackets."""
    encounter = table.state["encounter"]
    names = {who: table.sheet(who)["name"] for who in encounter["order"]}
    return " ".join(f"[{name}]" if who == encounter["turn"] else name for who, name in names.items())


@pytest.mark.parametrize("rolled", [True, False])
@pytest.mark.parametrize(
    ("score", "expected"), [(20, "Wolf [Ana] Bo Cy"), (10, "[Ana] Bo Wolf Cy"), (1, "[Ana] Bo Cy Wolf")]
)
def test_a_latecomer_takes_a_place_and_not_the_turn(fight, rolled, score, expected):
    fight.do("roll_initiative", dice={"initiative": [18, 10, 3]})
    fight.do("join_encounter", character="Wolf", initiative=None if rolled else score)
    if rolled:
        fight.do("roll_initiative", characters=["Wolf"], dice={"initiative": [score]})
    assert order(fight) == expected


def test_those_who_began_may_roll_one_at_a_time(fight):
    for name, face in (("Ana", 5), ("Bo", 9), ("Cy", 14)):
        fight.do("roll_initiative", characters=[name], dice={"initiative": [face]})
    assert order(fight) == "[Cy] Bo Ana"


@pytest.mark.parametrize("how", [{"order": ["Ana", "Cy", "Bo"]}, {"dice": {"initiative": [18, 3, 10]}}])
def test_a_new_order_in_mid_round_leaves_the_turn(fight, how):
    fight.do("next_turn")
    fight.do("roll_initiative", **how)
    assert order(fight) == "Ana Cy [Bo]"


def test_a_roll_of_the_sides_starts_from_the_top(table):
    table.do("start_encounter")
    table.do("next_turn")
    table.do("roll_initiative", dice={"initiative": [3]})
    assert order(table) == "[Tamsin] Ulric"


def test_only_those_in_the_encounter_roll(fight):
    fight.forbids("C6", "roll_initiative", characters=["Wolf"])
    fight.refuses("invalid_request", "roll_initiative", characters=["Ana"], order=["Bo"])


def rest_of_the_round(table):
    """Those who take a turn after the present one."""
    number, names = table.state["encounter"]["round"], []
    while table.do("next_turn") and (encounter := table.state["encounter"])["round"] == number:
        names.append(table.sheet(encounter["turn"])["name"])
    return names


@pytest.mark.parametrize(
    ("orders", "rest"),
    [
        ([{"order": ["Bo", "Ana", "Cy"]}], ["Cy"]),
        ([{"dice": {"initiative": [1, 18, 10]}}], ["Cy"]),
        ([{"characters": ["Ana"], "dice": {"initiative": [1]}}], ["Cy"]),
        ([{"order": ["Bo", "Ana", "Cy"]}, {"order": ["Ana", "Bo", "Cy"]}], ["Cy"]),
        ([{"order": ["Cy", "Bo", "Ana"]}], []),
        ([{"order": ["Cy", "Bo", "Ana"]}, {"order": ["Bo", "Ana", "Cy"]}], ["Cy"]),
    ],
)
def test_a_new_order_gives_nobody_a_second_turn_in_the_round(fight, orders, rest):
    fight.do("roll_initiative", dice={"initiative": [18, 10, 3]})
    fight.do("next_turn")
    for how in orders:
        fight.do("roll_initiative", **how)
    assert "[Bo]" in order(fight)
    assert rest_of_the_round(fight) == rest
    assert len(rest_of_the_round(fight)) == 2


def test_one_who_has_acted_is_passed_over_when_the_turns_holder_leaves_but_not_in_the_next_fight(fight):
    fight.do("next_turn")
    fight.do("roll_initiative", order=["Bo", "Ana", "Cy"])
    fight.do("leave_encounter", character="Bo")
    assert order(fight) == "Ana [Cy]"
    fight.do("end_encounter")
    fight.do("start_encounter", characters=["Bo", "Ana"])
    assert rest_of_the_round(fight) == ["Ana"]


def test_to_leave_and_join_again_gives_a_turn_that_was_put_off(fight):
    fight.do("next_turn")
    fight.do("roll_initiative", order=["Bo", "Ana", "Cy"])
    fight.do("leave_encounter", character="Ana")
    fight.do("join_encounter", character="Ana")
    assert rest_of_the_round(fight) == ["Cy", "Ana"]


def test_a_roll_of_the_sides_gives_everyone_a_turn_again(table):
    table.do("start_encounter")
    table.do("next_turn")
    table.do("roll_initiative", order=["Ulric", "Tamsin"])
    table.do("roll_initiative", dice={"initiative": [3]})
    assert rest_of_the_round(table) == ["Tamsin"]
