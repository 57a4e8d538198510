"""C6, C12 and O21's bonus."""

import pytest

from tests.support.table import Table, event


def attack(table, face, rolled=(), **fields):
    dice = {"attack": [face]} | ({"damage": list(rolled)} if rolled else {})
    entry = table.do("ose.attack", character="Brin", target="Ogre", damage="1d6", dice=dice, **fields)
    return event(entry, "attack_made")


@pytest.mark.parametrize(
    ("face", "modifier", "success"), [(13, 0, True), (14, 0, False), (15, 2, True), (13, -1, False)]
)
def test_a_check_rolls_at_or_under_the_ability(table, face, modifier, success):
    table.add("Brin", "thief", abilities={"dex": 13})
    entry = table.do("ose.check", character="Brin", ability="dex", modifier=modifier, dice={"check": [face]})
    assert event(entry, "check_made")["success"] is success


@pytest.mark.parametrize(
    ("against", "needed"), [("death", 11), ("wands", 10), ("paralysis", 14), ("breath", 16), ("spells", 13)]
)
def test_a_save_meets_the_classs_number_and_wis_adds_against_magic(table, against, needed):
    table.add("Cole", "cleric", abilities={"wis": 16})
    for face in (needed - 1, needed):
        entry = table.do("ose.save", character="Cole", against=against, dice={"save": [face]})
        assert event(entry, "save_made")["success"] is (face == needed)


@pytest.mark.parametrize(("range_", "total", "damage"), [("melee", 12, 5), ("ranged", 11, 3), ("thrown", 11, 3)])
def test_str_adds_in_melee_and_dex_to_missile_attacks(table, range_, total, damage):
    table.add("Brin", "thief", abilities={"str": 16, "dex": 13})
    table.add("Ogre", kind="npc")
    assert (attack(table, 10, [3], range=range_)["total"], table.hp("Ogre")) == (total, 20 - damage)


def test_a_natural_one_misses_and_a_natural_twenty_hits_with_double_dice(table):
    table.add("Brin", "thief")
    table.add("Ogre", kind="npc", ac=30)
    assert not attack(table, 1, modifier=40)["hit"]
    assert (attack(table, 20, [2, 5])["critical"], table.hp("Ogre")) == (True, 13)
    table.do("set_options", options={"critical_hits": "plain"})
    attack(table, 20, [2])
    assert table.hp("Ogre") == 11


def test_a_hit_deals_at_least_one(table):
    table.add("Brin", "thief", abilities={"str": 3})
    table.add("Ogre", kind="npc")
    attack(table, 19, [1])
    assert table.hp("Ogre") == 19


@pytest.mark.parametrize(
    ("class_", "level", "bonus"),
    [("fighter", 3, 0), ("fighter", 4, 1), ("dwarf", 7, 1), ("knight", 8, 2), ("barbarian", 12, 3), ("cleric", 8, 0)],
)
def test_the_fighting_classes_get_one_to_hit_and_damage_for_four_full_levels(table, class_, level, bonus):
    table.add("Brin", class_, level=level, attack_bonus=0)
    table.add("Ogre", kind="npc")
    assert (attack(table, 10, [3])["total"], table.hp("Ogre")) == (10 + bonus, 17 - bonus)


def test_each_side_rolls_one_d6_for_initiative_and_a_tie_keeps_the_order(table):
    table.add("Goblin", kind="npc", count=2)
    table.add("Brin", "fighter")
    table.add("Porter", kind="npc", side="party")
    table.do("start_encounter", characters=["Goblin 1", "Brin", "Goblin 2", "Porter"])
    texts = [table.do("roll_initiative", dice={"initiative": faces})["text"] for faces in ([5, 2], [3, 3], [1, 6])]
    assert "Brin, Porter, Goblin 1 and Goblin 2" in texts[0]
    assert "Brin, Porter, Goblin 1 and Goblin 2" in texts[1]
    assert "Goblin 1, Goblin 2, Brin and Porter" in texts[2]
    table.do("next_round")
    assert table.state["clock"] == 10


def test_borrowed_disadvantage_keeps_the_higher_die_of_a_check():
    table = Table("ose", borrow=["exhaustion"])
    table.add("Brin", "fighter")
    table.do("gain_exhaustion", character="Brin", levels=1)
    entry = table.do("ose.check", character="Brin", ability="str", dice={"check": [3, 17]})
    assert event(entry, "check_made")["total"] == 17


@pytest.mark.parametrize(
    ("dice", "malignancies"), [({"wisdom_save": [9]}, 0), ({"wisdom_save": [8], "malignancy": [1]}, 1)]
)
def test_a_borrowed_save_rolls_high_with_its_abilitys_modifier(dice, malignancies):
    table = Table("ose", borrow=["corruption"])
    table.add("Brin", "fighter", abilities={"wis": 13})
    table.do("gain_corruption", character="Brin", points=10, dice=dice)
    assert len(table.sheet("Brin")["corruption"]["malignancies"]) == malignancies


def test_controlling_a_borrowed_fall_is_a_dex_check_harder_by_one_for_ten_feet():
    table = Table("ose", borrow=["falling"])
    table.add("Brin", "thief", abilities={"dex": 14})
    fall = {"character": "Brin", "feet": 20, "surface": "water", "control": True}
    table.do("take_fall", **fall, dice={"control_fall": [12]})
    assert table.hp("Brin") == 20
    table.do("take_fall", **fall, dice={"control_fall": [13], "fall_damage": [1, 1], "bash_chance": [99]})
    assert table.hp("Brin") == 16
