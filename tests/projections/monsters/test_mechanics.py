import pytest

from tests.projections.monsters.bestiary import act, arena, arm, lost
from tests.support.shipped import StockedTable
from tests.support.table import event, events

BEAST = {"name": "Beast", "max_hp": 100}
IN_A_BOOK = "Bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"


@pytest.mark.parametrize(
    "defence", ["slashing unless magical or silvered", IN_A_BOOK, "all unless magical or silvered"]
)
def test_a_proviso_lets_only_what_it_names_pass(defence):
    table = arena("warp5e", BEAST | {"immunities": [defence]})
    for traits, taken in [((), 0), (("adamantine",), 0), (("silvered",), 5), (("magical",), 10)]:
        arm(table, "Sword", "5 [slashing]", *traits)
        act(table, "Brin", "Sword", "Beast", attack=[10])
        assert lost(table, "Beast") == taken, traits


@pytest.mark.parametrize("defence", ["slashing unless magical", "all unless magical"])
def test_damage_by_hand_passes_a_proviso_unless_it_has_a_weapons_type(defence):
    table = arena("ose", BEAST | {"immunities": [defence]})
    for amount, taken in [("4 [slashing]", 0), ("4", 4), ("4 [fire]", 8)]:
        table.do("take_damage", character="Beast", amount=amount)
        assert lost(table, "Beast") == taken, amount


@pytest.mark.parametrize(
    ("weapon", "ammunition", "passes"),
    [
        ("Sword", None, False),
        ("Sword +1", None, False),
        ("Sword +2", None, True),
        ("Sword +3", None, True),
        ("Silver dagger", None, True),
        ("Long bow +1", "Arrows +1", False),
        ("Long bow", "Arrows +2", True),
        ("Long bow +2", "Arrows +1", True),
    ],
)
def test_a_proviso_with_a_least_bonus_stops_weaker_magic_weapons(weapon, ammunition, passes):
    table = StockedTable("ose")
    table.add("Brin", "fighter")
    table.do("add_monsters", monster=BEAST | {"ac": 10, "immunities": ["all unless silvered or magical +2"]})
    table.give("Brin", *filter(None, (weapon, ammunition)))
    shot, dice = {"ammunition": ammunition} if ammunition else {}, {"attack": [18], "damage": [3]}
    made = table.do("act", character="Brin", action=weapon, targets=["Beast"], dice=dice, **shot)
    assert event(made, "attack_made")["hit"]
    assert bool(lost(table, "Beast")) == passes


def test_spells_and_magic_of_no_known_bonus_pass_a_least_bonus_but_lent_magic_does_not():
    table = arena("ose", BEAST | {"ac": 10, "immunities": ["all unless magical +2"]})
    table.do("take_damage", character="Beast", amount=4, traits=["magical"])
    ray = {"name": "Ray", "spell": {"level": 1}, "consumes": True, "attack": {}, "damage": 3}
    blessing = {"name": "Whet", "effect": {"minutes": 10, "weapon_traits": ["magical"]}}
    table.do("add_item", character="Brin", item="Ray", action=ray)
    for action in (blessing, {"name": "Club", "attack": {}, "damage": 5}):
        table.do("define_action", character="Brin", action=action)
    act(table, "Brin", "Ray", "Beast", attack=[18])
    act(table, "Brin", "Whet", "Brin")
    assert event(act(table, "Brin", "Club", "Beast", attack=[18]), "attack_made")["hit"]
    assert lost(table, "Beast") == 7


def test_magic_passes_a_proviso_and_meets_a_defence_against_it():
    table = arena("ose", BEAST | {"immunities": ["all unless magical"], "resistances": ["all if magical"]})
    for magical, taken in [(False, 0), (True, 4)]:
        table.do("define_action", character="Brin", action={"name": "Blast", "damage": 8, "magical": magical})
        act(table, "Brin", "Blast", "Beast")
        assert lost(table, "Beast") == taken


def test_a_monster_has_a_type_and_no_race_and_a_copy_keeps_its_figures():
    table = arena("warp5e", "Goblin", BEAST | {"type": "Undead", "initiative_bonus": 7})
    table.do("warp5e.create_character", name="Twin", copy_of="Goblin")
    kinds = [(table.sheet(who)["type"], table.sheet(who)["race"]) for who in ("Beast", "Twin", "Brin")]
    assert kinds == [("undead", None), ("humanoid", None), ("humanoid", "human")]
    check = table.do("warp5e.check", character="Twin", skill="stealth", dice={"check": [10]})
    assert event(check, "check_made")["total"] == 16
    table.do("start_encounter", characters=["Beast"])
    assert event(table.do("roll_initiative", dice={"initiative": [10]}), "warp_initiative_rolled")["total"] == 17


def test_a_troll_gets_up_from_0_hp_unless_it_was_burnt():
    table = arena("warp5e", "Troll")
    table.do("start_encounter", characters=["Brin", "Troll"])
    table.do("take_damage", character="Troll", amount=200)
    assert (table.hp("Troll"), table.sheet("Troll")["conditions"]) == (0, ["unconscious"])
    table.do("next_turn")
    assert (table.hp("Troll"), table.sheet("Troll")["conditions"]) == (10, [])
    table.do("next_turn")
    table.do("take_damage", character="Troll", amount="1 [acid]")
    table.do("next_turn")
    assert table.hp("Troll") == 9
    table.do("next_round")
    table.do("next_turn")
    assert table.hp("Troll") == 19


@pytest.mark.parametrize("blows", [["200 [fire]"], ["200", "2 [fire]"], ["2 [acid]", "200"], ["200 [fire]", "3"]])
@pytest.mark.parametrize("is_healed", [False, True])
@pytest.mark.parametrize("order", [["Brin", "Troll"], ["Troll", "Brin"]])
def test_a_burnt_troll_dies_as_its_turn_starts_at_0_hp(blows, is_healed, order):
    table = arena("warp5e", "Troll")
    table.do("start_encounter", characters=order)
    if order[0] == "Troll":
        table.do("next_turn")
    for amount in blows:
        table.do("take_damage", character="Troll", amount=amount)
    assert table.sheet("Troll")["status"] == "unconscious"
    if is_healed:
        table.do("heal", character="Troll", amount=3)
    table.do("next_turn")
    assert (table.sheet("Troll")["status"], table.hp("Troll")) == (("active", 3) if is_healed else ("dead", 0))


def test_a_troll_that_is_burnt_down_outside_an_encounter_dies_at_once():
    table = arena("warp5e", "Troll")
    table.do("take_damage", character="Troll", amount="200 [fire]")
    assert table.sheet("Troll")["status"] == "dead"


@pytest.mark.parametrize(
    ("amount", "dice", "status"),
    [("4", {"save": [6]}, "active"), ("4", {"save": [5]}, "dead"), ("4 [radiant]", {}, "dead")],
)
def test_undead_fortitude_is_rolled_before_any_death(amount, dice, status):
    table = arena("warp5e", "Zombie")
    table.do("adjust_character", character="Zombie", set={"hp.current": 2})
    blow = table.do("take_damage", character="Zombie", amount=amount, dice=dice)
    assert (table.sheet("Zombie")["status"], table.hp("Zombie") == 1) == (status, status == "active")
    assert len(events(blow, "status_changed")) == (status == "dead")


def test_undead_fortitude_answers_a_rules_damage_and_not_a_critical_hit():
    table = arena("warp5e", "Zombie")
    table.do("adjust_character", character="Zombie", set={"hp.current": 2})
    table.do("define_action", character="Brin", action={"name": "Curse", "do": [{"damage": 3, "who": "target"}]})
    assert len(events(act(table, "Brin", "Curse", "Zombie", save=[20]), "save_made")) == 1
    assert table.hp("Zombie") == 1
    arm(table, "Club", 3)
    act(table, "Brin", "Club", "Zombie", attack=[20])
    assert table.sheet("Zombie")["status"] == "dead"


def test_magic_resistance_helps_against_magic_alone_and_to_end_it():
    table = arena("warp5e", BEAST | {"modifiers": [{"to": "save", "add": "advantage", "if": "@magical"}]})
    trip = {"name": "Trip", "save": {"against": "wis", "dc": 15}, "effect": {"save_ends": {"against": "wis"}}}
    table.do("define_action", character="Brin", action=trip)
    table.do("define_action", character="Brin", action=trip | {"name": "Hex", "magical": True})
    table.do("start_encounter", characters=["Beast", "Brin"])
    act(table, "Brin", "Trip", "Beast", save=[20])
    act(table, "Brin", "Hex", "Beast", save=[1, 2])
    table.do("next_turn", dice={"save": [1, 20]})
    assert table.sheet("Beast")["conditions"] == []
    table.do("warp5e.save", character="Beast", ability="wis", magical=True, dice={"save": [1, 2]})


def test_actions_in_a_pool_share_their_points_and_one_recharge():
    legendary = {"uses": {"max": 3, "reset": "turn"}, "pool": "Legendary"}
    breath = {"recharge": 5, "pool": "Breath", "damage": 1}
    actions = [{"name": "Look", **legendary}, {"name": "Wings", "cost": 2, **legendary}]
    table = arena("warp5e", BEAST | {"actions": [*actions, {"name": "Fire", **breath}, {"name": "Gas", **breath}]})
    table.do("start_encounter", characters=["Brin", "Beast"])
    act(table, "Beast", "Wings")
    act(table, "Beast", "Fire", "Brin")
    for spent in ("Wings", "Gas"):
        table.forbids("C14", "act", character="Beast", action=spent, targets=["Brin"])
    assert [one["uses_left"] for one in table.sheet("Beast")["actions"]] == [1, 1, 0, 0]
    table.do("next_turn", dice={"recharge": [5]})
    assert [one["uses_left"] for one in table.sheet("Beast")["actions"]] == [3, 3, 1, 1]


def test_a_stat_blocks_spells_use_its_dc_bonus_and_level():
    bolt = {"name": "Bolt", "spell": {"level": 0}, "attack": {"range": "ranged"}, "damage": "@level"}
    blast = {"name": "Blast", "spell": {"level": 0}, "save": {"against": "dex"}}
    casting = {"ability": "cha", "dc": 19, "attack_bonus": 12, "level": 18}
    table = arena("warp5e", BEAST | {"spellcasting": casting, "actions": [bolt, blast]})
    assert event(act(table, "Beast", "Bolt", "Brin", cast=[19], attack=[5]), "attack_made")["total"] == 17
    assert lost(table, "Brin") == 18
    assert event(act(table, "Beast", "Blast", "Brin", cast=[19], save=[5]), "save_made")["difficulty"] == 19


def test_a_grapple_brings_its_restraint_and_takes_it_away():
    escape = {
        "name": "Escape",
        "do": [{"check": {"against": "str", "dc": 13}, "success": [{"remove_condition": "grappled"}]}],
    }
    grab = {"name": "Grab", "effect": {"condition": "grappled", "brings": ["restrained"], "actions": [escape]}}
    table = arena("warp5e", BEAST | {"actions": [grab]})
    act(table, "Beast", "Grab", "Brin")
    assert table.sheet("Brin")["conditions"] == ["grappled", "restrained"]
    assert "13" not in str(table.sheet("Brin")["actions"])
    act(table, "Brin", "Escape", check=[13])
    assert table.sheet("Brin")["conditions"] == []


def test_a_drain_lowers_the_maximum_until_a_long_rest():
    steps = [{"if": "@failed", "then": [{"drain": "@dealt_as.necrotic", "who": "target"}]}]
    bite = {"attack": {"bonus": 9}, "damage": "3 [piercing] + 8 [necrotic]", "save": {"against": "con", "dc": 15}}
    table = arena("warp5e", BEAST | {"actions": [{"name": "Bite", **bite, "do": steps}]})
    table.do("adjust_character", character="Brin", set={"resistances": ["necrotic"]})
    act(table, "Beast", "Bite", "Brin", attack=[10], save=[20])
    act(table, "Beast", "Bite", "Brin", attack=[10], save=[1])
    assert (table.hp("Brin"), table.sheet("Brin")["hp"]["max"]) == (486, 496)
    table.do("rest", kind="long", characters=["Brin"])
    assert table.sheet("Brin")["hp"]["max"] == 500


@pytest.mark.parametrize(
    ("race", "kin"), [("high elf", ["high_elf", "elf"]), ("half-elf", ["half_elf"]), ("dwarf", ["dwarf"])]
)
def test_a_race_is_a_kind_of_its_last_words(race, kin):
    table = arena("warp5e", "Ghoul")
    table.add("Lia", "wizard", race=race)
    assert (table.sheet("Lia")["kin"], table.sheet("Ghoul")["kin"]) == (kin, [])
    act(table, "Ghoul", "Claws", "Lia", attack=[19], damage=[1, 1], **({} if "elf" in kin else {"save": [1]}))
    assert table.sheet("Lia")["conditions"] == ([] if "elf" in kin else ["paralyzed"])


@pytest.mark.parametrize(
    ("attack", "damage", "taken"), [([19, 19, 2], [1, 1, 3, 4], 9), ([19, 2, 19], [1, 1], 2), ([2, 2, 2], [], 0)]
)
def test_a_bear_hugs_whom_both_claws_hit(attack, damage, taken):
    table = arena("ose", "Owl Bear")
    act(table, "Owl Bear", "Multiattack", "Brin", attack=attack, damage=damage)
    assert lost(table, "Brin") == taken


def test_a_bear_hugs_nobody_whom_only_one_claw_hit():
    table = arena("ose", "Black Bear", BEAST)
    act(table, "Black Bear", "Multiattack", "Brin", "Beast", "Brin", attack=[19] * 3, damage=[1] * 3)
    assert (lost(table, "Brin"), lost(table, "Beast")) == (2, 1)


def test_a_harpy_saves_better_and_a_berserker_hits_people_more_easily():
    table = arena("ose", "Harpy", "Berserker")
    save = table.do("ose.save", character="Harpy", against="spells", dice={"save": [13]})
    assert event(save, "save_made")["total"] == 15
    blows = (act(table, "Berserker", "Weapon", who, attack=[2]) for who in ("Brin", "Harpy"))
    assert [event(one, "attack_made")["total"] for one in blows] == [5, 3]


@pytest.mark.parametrize(
    ("defence", "amount", "warned"),
    [
        *(("slashing", "4", True), ("slashing", "4 [piercing]", False), ("slashing", "3 [fire] + 4", True)),
        *(("fire", "4", False), ("all", "4", False)),
    ],
)
def test_a_blow_with_no_type_warns_of_the_defence_that_it_passed(defence, amount, warned):
    table = arena("warp5e", BEAST | {"resistances": [defence]})
    assert table.warnings("take_damage", character="Beast", by="Brin", amount=amount) == ["untyped_damage"] * warned


def test_a_halfling_aims_well_and_is_hard_for_the_large_to_hit():
    table = arena("ose", "Ogre", "Orc")
    table.add("Hal", "halfling", race="halfling")
    blows = [act(table, *blow, "Hal", attack=[2]) for blow in (("Ogre", "Club"), ("Orc", "Weapon"))]
    own = {"character": "Hal", "target": "Orc", "dice": {"attack": [2]}}
    blows += [table.do("ose.attack", range=one, **own) for one in ("melee", "thrown", "ranged")]
    assert [event(one, "attack_made")["total"] for one in blows] == [4, 2, 2, 3, 3]


def test_a_ghouls_claws_spare_an_elf():
    table = arena("warp5e", "Ghoul")
    table.add("Lia", "fighter", race="elf", max_hp=50)
    act(table, "Ghoul", "Claws", "Lia", attack=[19], damage=[1, 1])
    act(table, "Ghoul", "Claws", "Brin", attack=[19], damage=[1, 1], save=[1])
    assert [table.sheet(who)["conditions"] for who in ("Lia", "Brin")] == [[], ["paralyzed"]]


def test_poison_kills_at_once_or_when_its_time_is_up_and_never_the_undead():
    table = arena("ose", "Pit Viper", "Crab Spider", "Skeleton", BEAST)
    act(table, "Pit Viper", "Bite", "Skeleton", attack=[19], damage=[1])
    act(table, "Pit Viper", "Bite", "Beast", attack=[19], damage=[1], save=[1])
    act(table, "Crab Spider", "Bite", "Brin", attack=[19], damage=[1], save=[1], roll=[2])
    table.do("pass_time", minutes=19)
    assert [table.sheet(who)["status"] for who in ("Skeleton", "Beast", "Brin")] == ["active", "dead", "active"]
    table.do("pass_time", minutes=1)
    assert table.sheet("Brin")["status"] == "dead"


def test_the_undead_do_not_sleep():
    table = arena("ose", "Zombie")
    table.do("apply_condition", character="Zombie", condition="sleep")
    assert table.sheet("Zombie")["conditions"] == []


def test_a_wight_drains_a_level_and_kills_one_who_has_no_more():
    table = arena("ose", "Wight")
    table.add("Oda", "fighter", level=3, xp=5000, max_hp=21)
    act(table, "Wight", "Touch", "Oda", attack=[19])
    sheet = table.sheet("Oda")
    assert (sheet["level"], sheet["xp"], sheet["hp"]["max"], sheet["hp"]["current"]) == (2, 3000, 14, 14)
    act(table, "Wight", "Touch", "Brin", attack=[19])
    assert table.sheet("Brin")["status"] == "dead"


def test_an_old_school_troll_regenerates_after_three_rounds_but_not_its_burns():
    table = arena("ose", "Troll")
    table.do("start_encounter", characters=["Brin", "Troll"])
    table.do("take_damage", character="Troll", amount=5)
    table.do("take_damage", character="Troll", amount="4 [fire]")
    seen = []
    for _ in range(6):
        table.do("next_round")
        seen.append(lost(table, "Troll"))
    assert seen == [9, 9, 9, 6, 4, 4]


@pytest.mark.parametrize(
    ("blow", "burnt"), [("3 [fire] + 5", 3), ("4 [slashing] + 2 [acid] + 1 [fire]", 3), ("6 [fire]", 6)]
)
def test_only_the_burning_part_of_a_blow_is_lost_to_an_old_school_troll(blow, burnt):
    table = arena("ose", "Troll")
    table.do("take_damage", character="Troll", amount=blow)
    assert table.sheet("Troll")["unhealing_hp"] == burnt


def test_what_is_left_to_the_gm_is_a_warning():
    table = arena("ose", "Shadow")
    fields = {"character": "Shadow", "action": "Touch", "targets": ["Brin"], "dice": {"attack": [19], "damage": [1]}}
    assert table.warnings("act", **fields) == ["by_hand"]
