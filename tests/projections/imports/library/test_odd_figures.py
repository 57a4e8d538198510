"""Figures that are easily taken for others."""

import pytest

from projections.imports.errors import UnreadableFile
from tests.projections.imports.library.reading import actions, only, read
from tests.projections.imports.library.test_other_books import NEWT

HIT = "Melee Attack Roll: +3. Hit: 2 (1d4) Acid damage"
BITE = {"name": "Bite", "desc": f"{HIT}."}


def golem(hd="2", more=""):
    return f"Golem\nFrequency UC\nArmor Class: 5\nHit Dice: {hd}\n{more}"


def test_one_with_hit_points_alone_fights_by_the_hit_dice_that_they_come_to():
    fields = only(golem("40 hit points"), "ose")
    assert (fields["name"], fields["max_hp"], fields["attack_bonus"], fields["saves"]["death"]) == ("Golem", 40, 7, 8)
    assert read(golem("40 hit points"), "ose").notes


def test_a_morale_for_other_dice_and_a_pages_numbers_spoil_nothing():
    fields = only(golem(more="Morale: 14\nXP: 45 + 1/hp\n20 21"), "ose")
    assert (fields.get("morale"), fields["xp_value"]) == (None, 54)


@pytest.mark.parametrize(
    ("attacks", "damage", "played"),
    [
        ("3/2", "1d8", {"Attack": "1d8"}),
        ("12-14 + bite", "1-4 (x8), bite 2-8", {"Attack": "1d4", "Bite": "2d4"}),
        ("1", "1 each", {"Attack": "1"}),
    ],
)
def test_a_count_of_attacks_is_never_made_up(attacks, damage, played):
    found = actions(only(golem(more=f"Attacks: {attacks}\nDamage: {damage}"), "ose"))
    assert {name: one.get("damage") for name, one in found.items()} == played


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        (f"{HIT}—or 4 (1d8) Acid damage if it is held—plus 3 (1d6) Cold damage.", "damage", "1d4 [acid] + 1d6 [cold]"),
        (
            "A DC 12 Dexterity saving throw or take 2 (1d4) acid and 3 (1d6) cold damage.",
            "damage",
            "1d4 [acid] + 1d6 [cold]",
        ),
        (f"(1/day) {HIT}.", "uses", {"max": 1, "reset": "long_rest"}),
        ("+8 to hit, reach 5 ft. Hit: 2 (1d4) acid damage.", "attack", {"bonus": 8}),
    ],
)
def test_every_part_of_an_action_is_read(text, field, value):
    newt = {"name": "Newt", "ac": 12, "hp": 9, "stats": [10] * 6, "actions": [{"name": "Lick", "desc": text}]}
    assert actions(only(newt, "warp5e"))["Lick"][field] == value


@pytest.mark.parametrize(
    "multiattack",
    [
        {"desc": "It attacks with its bite and twice with its claws."},
        {
            "actions": [{"action_name": "Bite"}, {"action_name": "Claws"}],
            "action_options": {"from": {"options": [{"action_name": "Claws"}]}},
        },
    ],
)
def test_a_multiattack_loses_no_attack(multiattack):
    listed = [{"name": "Multiattack", **multiattack}, BITE, BITE | {"name": "Claws"}]
    newt = only({"name": "Newt", "ac": 12, "hp": 9, "stats": [10] * 6, "actions": listed}, "warp5e")
    assert actions(newt)["Multiattack"] == {"sequence": ["Bite", "Claws", "Claws"]}


def test_the_lore_after_a_quoted_block_is_no_part_of_it():
    block = "".join(f"> {line}\n" for line in f"## {NEWT}### Actions\n***Lick.*** {HIT}.".split("\n"))
    assert only(f"{block}\n**Old Foes.** Toads hate newts.\n", "warp5e") == only(block, "warp5e")


@pytest.mark.parametrize("value", ["!!int", "!!bool maybe", "!!timestamp soon"])
def test_a_yaml_tag_that_does_not_fit_its_value_is_a_clear_refusal(value):
    with pytest.raises(UnreadableFile, match="Newt: Its YAML cannot be read"):
        read(f"name: Newt\nac: {value}\nstats: [1]", "warp5e")
