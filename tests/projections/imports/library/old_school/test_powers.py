"""What an old-school description says of a hit, a breath or a fall is played as it says, or warned of."""

import pytest

from projections.imports.errors import UnreadableFile
from tests.projections.imports.library.old_school.test_figures_as_printed import notes
from tests.projections.imports.library.old_school.test_prose import described
from tests.projections.imports.library.reading import actions, only
from tests.projections.monsters.bestiary import act, arena, lost

HIT, VICTIM = {"attack": [19], "damage": [1]}, {"name": "Victim", "max_hp": 40, "ac": 10, "hit_dice": "5", "level": 5}
NUMBS = "Living creatures that it bites must save vs. Paralysis or be paralysed for 1d4 turns."
MENDS = "Newts regenerate 2 hp each round. Damage from fire cannot be regenerated. "


def newt(prose, **fields):
    return only(described(prose, **fields), "ose")


def warnings(monster):
    return {one["name"]: one["by_hand"] for one in monster["actions"] if "by_hand" in one}


@pytest.mark.parametrize(
    "prose",
    [
        f"{NUMBS} Elves are immune to this.",
        f"{NUMBS} It sleeps by day. Dwarves and elves are not affected by its paralysis.",
        NUMBS.replace("bites", "bites, except elves,"),
    ],
)
def test_a_rider_spares_those_whom_the_description_exempts(prose):
    monster = newt(prose, Attacks="1 bite (1d4 + paralysis)")
    table = arena("ose", monster, *(VICTIM | {"name": one, "creature_type": one} for one in ("undead", "construct")))
    table.add("Ila", "elf", max_hp=20)
    for who in ("Ila", "undead", "construct"):
        act(table, "Newt", "Bite", who, **HIT)
        assert (lost(table, who), table.sheet(who)["conditions"]) == (1, [])
    act(table, "Newt", "Bite", "Brin", **HIT, save=[1], roll=[2])
    assert table.sheet("Brin")["conditions"] == ["paralysed"]
    assert "elves" in warnings(monster)["Bite"].lower()


def test_an_exemption_that_the_ledger_cannot_test_is_in_the_warning():
    monster = newt(f"{NUMBS} Toads are immune to this.", Attacks="1 bite (1d4 + paralysis)")
    assert warnings(monster)["Bite"] == f"{NUMBS} Toads are immune to this"


@pytest.mark.parametrize(("kind", "level"), [("beast", 4), ("undead", 5), ("construct", 5)])
def test_a_drain_of_the_living_takes_nothing_from_the_others(kind, level):
    monster = newt("Its touch drains one level from a living creature.", Attacks="1 touch (1d4 + energy drain)")
    table = arena("ose", monster, VICTIM | {"creature_type": kind})
    act(table, "Newt", "Touch", "Victim", **HIT)
    assert table.sheet("Victim")["level"] == level


def fallen(prose):
    table = arena("ose", newt(MENDS + prose))
    table.do("start_encounter", characters=["Brin", "Newt"])
    return table


def state(table):
    return table.sheet("Newt")["status"], table.hp("Newt"), table.sheet("Newt")["conditions"]


def test_one_that_is_only_disabled_at_0_hp_gets_up_after_the_printed_time():
    table = fallen("At 0 hit points it is not dead, and lies still for 3 rounds.")
    table.do("take_damage", character="Newt", amount=50)
    for _ in range(2):
        table.do("next_round")
        table.do("take_damage", character="Newt", amount=5)
        assert state(table) == ("active", 0, ["unconscious"])
    table.do("next_round")
    table.do("next_round")
    assert (table.hp("Newt") > 0, state(table)[2]) == (True, [])


def test_what_it_cannot_regenerate_kills_it_where_it_lies():
    table = fallen(prose := "A newt can only be killed by burning.")
    assert f"or kill it: {prose}" in notes(described(MENDS + prose))
    table.do("take_damage", character="Newt", amount=50)
    table.do("next_round")
    assert state(table) == ("active", 0, ["unconscious"])
    table.do("take_damage", character="Newt", amount="1 [fire]")
    assert state(table)[0] == "dead"


def test_one_that_only_regenerates_dies_at_0_hp():
    table = fallen("")
    table.do("take_damage", character="Newt", amount=50)
    assert state(table)[0] == "dead"


@pytest.mark.parametrize(
    ("attacks", "prose", "first", "second"),
    [
        ("1 bite (1d4), 1 constrict (2d6)", "If its bite hits, it coils and constricts", "Bite", "Constrict"),
        ("1 tongue (grab), 1 bite (2d6)", "One who is stuck is automatically chewed next round", "Tongue", "Bite"),
    ],
)
def test_an_attack_that_follows_a_hit_takes_no_roll_and_is_in_no_multiattack(attacks, prose, first, second):
    monster = newt(f"{prose}.", Attacks=attacks)
    assert (list(actions(monster)), actions(monster)[second]) == ([first, second], {"damage": "2d6"})
    assert prose in warnings(monster)[first]


@pytest.mark.parametrize("other", ["constrict", "spray", "defensive quills"])
def test_some_attacks_stand_apart_by_their_name(other):
    assert actions(newt("", Attacks=f"2 claws (1d4), 1 {other} (2d6)"))["Multiattack"]["sequence"] == ["Claws"] * 2


def test_a_limit_on_the_round_is_the_multiattacks_warning():
    prose = "It cannot use both on the same creature"
    assert warnings(newt(f"{prose}.", Attacks="1 bite (1d4), 1 tail (1d6)")) == {"Multiattack": prose}


def test_a_poison_that_only_the_description_has_is_the_warning_of_its_attack():
    prose = "Anyone stung must save vs. Poison or swell up"
    assert warnings(newt(f"{prose}.", Attacks="1 bite (1d4), 1 sting (1d6)")) == {"Sting": prose}


def test_a_defence_against_both_plain_and_magical_fire_is_played_whole():
    prose = "Newts are immune to normal fire, and take only half damage from magical fire."
    table = arena("ose", newt(prose))
    for name, is_magic, taken in (("Brand", False, 0), ("Flare", True, 4)):
        table.do("define_action", character="Brin", action={"name": name, "damage": "8 [fire]", "magical": is_magic})
        act(table, "Brin", name, "Newt")
        assert lost(table, "Newt") == taken
    assert "defence" not in notes(described(prose))


@pytest.mark.parametrize(
    ("prose", "played"),
    [
        ("Newts are harmed only by magic weapons, and take half damage from hot tar", ["all unless magical"]),
        ("They cannot be hit by normal weapons, and magic weapons do only half damage", ["all unless magical"]),
        ("Newts are immune to fire or cold spells", ["cold if spell"]),
        ("Newts are immune to normal fire or cold", ["fire unless magical"]),
    ],
)
def test_a_defence_that_is_played_in_part_is_quoted_as_a_defence(prose, played):
    assert newt(f"{prose}.")["immunities"] == played
    assert f"as a defence: {prose}." in notes(described(f"{prose}."))


@pytest.mark.parametrize(
    ("prose", "damage", "warning"),
    [
        ("", None, "gives no dice"),
        ("Ages 1 2 3 Breath Weapon Mud (Cone) Length 10 20 30 Bite 1d4 1d6 1d8", None, "Breath Weapon Mud (Cone)"),
        ("A newt's breath of fire does 1d6 points of damage per hit die, or half.", "(@level)d6 [fire]", "per hit die"),
    ],
)
def test_a_breath_is_an_action_whether_or_not_its_dice_are_known(prose, damage, warning):
    monster = newt(prose, Attacks="1 bite (1d4) or breath")
    breath = actions(monster)["Breath"]
    assert (breath["save"]["against"], breath.get("damage")) == ("breath", damage)
    assert warning in warnings(monster)["Breath"]


def test_a_breath_beside_a_blow_does_not_poison_the_blow():
    prose = "All in the cloud must save vs. Breath or die."
    played = actions(newt(prose, Attacks="1 fist + breath", Damage="2d6 fist + poison breath"))
    assert (played["Fist"].keys(), played["Breath"]["effect"]["fatal"]) == ({"attack", "damage"}, True)


def test_a_poison_ends_when_the_next_sentence_says():
    prose = (
        "Those bitten must save vs. Poison or hiccup. The fit lasts 1d6 rounds, and gives -2 on saving throws. "
        "It is shy. Each round they must save vs. Poison again or fall over."
    )
    monster = newt(prose, Attacks="1 bite (1d4 + poison)")
    bite = actions(monster)["Bite"]
    assert (bite["save"], bite["effect"]) == ({"against": "death"}, {"condition": "poisoned", "rounds": "1d6"})
    assert all(words in warnings(monster)["Bite"] for words in ("-2 on saving", "fall over"))


@pytest.mark.parametrize(
    "rest",
    [
        "Att bite 1d4 + poison (save or die), ML 7",
        "bite 1d4 + poison (save or die), MV 90, morale 7",
        "Att 1 × bite (1d4) + poison (save or die), ML 7",
        "Att bite (1d4 + poison), ML 7, XP 20; when bitten, save vs. poison or die",
    ],
)
def test_a_stat_line_can_say_that_its_poison_kills(rest):
    bite = actions(only(f"Adder: AC 7, HD 1, {rest}", "ose"))["Bite"]
    assert (bite["damage"], bite["effect"]) == ("1d4", {"condition": "poisoned", "fatal": True})


def test_powers_after_a_figure_are_its_list_of_powers():
    monster = only("Newt\nHD 5 | AC 14 | HP HD×3 | Immune: fire\nAtk bite (d6) | Mv Slow | Ml 7", "ose")
    assert (monster["ac"], monster["max_hp"], monster["immunities"]) == (14, 15, ["fire"])


def test_a_save_with_a_dc_is_left_to_the_gm_and_kept():
    prose = "Poison (DC 9 CON, d4: 1-2 naps, 3-4 faints)"
    monster = newt(f"{prose}.", Armor_Class="13", Attacks="1 bite (1d4 + poison)")
    assert ("save" in actions(monster)["Bite"], prose in warnings(monster)["Bite"]) == (False, True)
    assert prose in str(monster["traits"])


def test_a_low_ac_beside_a_save_with_a_dc_could_go_either_way():
    with pytest.raises(UnreadableFile, match="ascending or descending"):
        only("Mould\nHD 2 | AC 4 | HP 8\nAtk touch (d6) | Ml 12\nSpores (DC 11 CON or choke).", "ose")


def test_rolls_with_no_number_of_attacks_are_one_attack_each():
    assert actions(newt("", Damage="1d6/1d6/2d8"))["Multiattack"]["sequence"] == ["Attack", "Attack", "Attack 2"]


def test_a_spray_whose_dice_come_with_a_save_is_not_rolled_to_hit():
    prose = "The mist deals 2d6 damage, unless a save vs. Wands is made"
    monster = newt(f"{prose}.", Attacks="1 bite (1d4), 1 spray (2d6)")
    assert (actions(monster)["Spray"], warnings(monster)) == ({"harmful": True}, {"Spray": prose})


def test_a_breaths_dice_are_not_those_of_the_head_that_breathes():
    monster = newt("", Attacks="1 toad bite, 1 eel bite or breath", Damage="1d4 bite (toad or eel), 3d6 eel breath")
    assert [actions(monster)[one]["damage"] for one in ("Toad bite", "Eel bite", "Breath")] == ["1d4", "1d4", "3d6"]
