"""Lines in which one word changes the result. Each is played, and checked on the sheets."""

import pytest

from tests.projections.lines.keyboard import StockedKeyboard
from tests.support.shipped import StockedTable
from tests.support.table import event, events

BY_THE_BOOK = {"casting": "slots", "zero_hp": "dying", "massive_damage": "off"}
CLUB = {"name": "Club", "attack": {"bonus": 4}, "damage": "1d6 [bludgeoning]"}
STING = {
    "name": "Sting",
    "attack": {"bonus": 4},
    "damage": "1d4 [piercing]",
    "save": {"against": "con", "dc": 12, "damage": "2d6 [poison]"},
}
TOUCH = {
    "name": "Grave Grip",
    "attack": {"bonus": 4},
    "damage": "1d4 [cold]",
    "save": {"against": "con", "dc": 12},
    "effect": {"condition": "paralyzed"},
}


def a_table(**options):
    table = StockedTable("warp5e", options=BY_THE_BOOK | options)
    for name, calling in (("Ada", "fighter"), ("Bo", "wizard"), ("Cy", "paladin")):
        table.add(name, calling, level=5, max_hp=100, hp=60, features=True)
    table.give("Ada", "Longsword", "Silvered Longsword", "Longbow", "Potion of Healing")
    table.give("Ada", "Arrow", quantity=5)
    for spell in ("Magic Missile", "Fireball", "Fire Bolt", "Shield", "Hold Person"):
        table.do("define_action", character="Bo", action=spell)
    table.do("define_action", character="Cy", action={"name": "Heal", "spell": {"level": 1}, "heal": 30})
    table.add("Lurker", kind="npc", max_hp=100, immunities=["slashing unless magical or silvered", "fire"])
    table.add("Ogre", kind="npc", max_hp=100, actions=[CLUB, STING, TOUCH])
    return table


@pytest.fixture
def table():
    return a_table()


@pytest.fixture
def gm(table):
    return StockedKeyboard(table)


def slots(table, level):
    return table.sheet("Bo")["spell_slots"][str(level)]["current"]


@pytest.mark.parametrize(
    ("line", "failures"),
    [
        ("ogre hits ada for 5", 1),
        ("ada takes 5 from a critical fumble", 1),
        ("ogre crits ada for 5", 2),
        ("ogre crits ada for 5 with its club", 2),
        ("ada takes 5 from a critical hit", 2),
        ("ogre hits ada for 5 on a nat 20", 2),
    ],
)
def test_a_critical_hit_counts_as_one_and_its_total_stands(gm, line, failures):
    gm.play("ada drops to 0")
    entry = gm.play(line)
    assert (event(entry, "damage_taken")["amount"], event(entry, "hurt_while_down")["failures"]) == (5, failures)


@pytest.mark.parametrize("line", ["ogre crits ada for 1d8+3", "ogre crits ada for 1d8+3 with its club"])
@pytest.mark.parametrize(
    ("rule", "faces", "lost"), [("double_dice", [2, 4], 9), ("plain", [2], 5), ("max_plus_roll", [2], 13)]
)
def test_the_dice_of_a_critical_hit_follow_the_campaigns_rule(line, rule, faces, lost):
    table = a_table(critical_hits=rule)
    StockedKeyboard(table).play(line, dice={"damage": faces})
    assert table.hp("Ada") == 60 - lost


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("ada hits the lurker for 10 with her longsword", 0),
        ("ada hits the lurker for 10 slashing with her silvered longsword", 10),
        ("lurker takes 10 from ada's silvered longsword", 10),
        ("ada hits the lurker for 10 slashing", 0),
        ("ada hits the lurker for 10 magical slashing", 10),
        ("cy hits the lurker for 10 slashing with a silver knife", 10),
        ("cy hits the lurker for 10 slashing with an adamantine knife", 0),
        ("lurker takes 10 slashing from a non-magical knife", 0),
        ("lurker takes 10 from bo's fire bolt", 0),
        ("lurker takes 10 from the fireball", 0),
        ("lurker takes 10 from burning hands", 0),
        ("lurker takes 10 because of the fireball", 0),
        ("lurker takes 10 in the fireball", 0),
        ("bo hits the lurker for 10 with magic missile", 10),
    ],
)
def test_what_a_line_says_of_the_weapon_meets_the_defences(table, gm, line, lost):
    gm.play(line)
    assert table.hp("Lurker") == 100 - lost


def test_a_weapon_that_is_said_to_be_what_it_is_not_is_refused(table, gm):
    (choice,) = gm.refused("invalid_request", "ada hits the lurker for 10 with her magic longsword")
    gm.play(choice)
    assert table.hp("Lurker") == 90


@pytest.mark.parametrize(
    "line",
    ["cy heals ada for 10 with lay on hands", "cy lays on hands on ada for 10", "cy uses lay on hands on ada for 10"],
)
def test_a_stated_amount_is_drawn_from_the_pool(table, gm, line):
    gm.play(line)
    assert (table.hp("Ada"), table.sheet("Cy")["counters"]["lay on hands"]["current"]) == (70, 15)
    table.forbids("C14", "act", character="Cy", action="Lay on Hands", targets=["Ada"], amount=16)


def test_a_stated_amount_spends_the_use_the_slot_and_the_potion(table, gm):
    gm.play("ada uses second wind and heals 8")
    table.forbids("C14", "act", character="Ada", action="Second Wind", amount=1)
    gm.play("bo hits the ogre and the lurker for 9 with fireball")
    gm.play("ada heals bo for 7 with a potion")
    assert [table.hp(who) for who in ("Ada", "Bo", "Ogre", "Lurker")] == [68, 67, 91, 100]
    assert (slots(table, 3), "Potion of Healing" in table.sheet("Ada")["items"]) == (1, False)


def test_a_spell_that_has_worked_at_the_table_is_not_rolled_for():
    table = a_table(casting="warp")
    entry = StockedKeyboard(table).play("bo casts magic missile on the ogre for 9")
    assert (entry["rolls"], event(entry, "spell_cast")["outcome"], table.hp("Ogre")) == ([], "success", 91)


def test_a_stated_hit_takes_an_arrow_until_there_is_none(table):
    shot = {"character": "Ada", "action": "Longbow", "targets": ["Ogre"], "amount": 7}
    assert table.warnings("act", **shot) == []
    assert (table.hp("Ogre"), table.sheet("Ada")["items"]["Arrow"]["quantity"]) == (93, 4)
    table.refuses("rule_violation", "act", **shot | {"targets": ["Ogre"] * 5})
    table.do("act", **shot | {"targets": ["Ogre"] * 4})
    assert "Arrow" not in table.sheet("Ada")["items"]
    table.refuses("rule_violation", "act", **shot)


def test_a_stated_hit_takes_a_flask_or_a_charge(table, gm):
    rod = {"name": "Rod", "attack": {}, "damage": "1d6", "uses": {"max": 1, "reset": "long_rest"}}
    table.give("Ada", "Rod", action=rod)
    table.give("Ada", "Acid (vial)")
    for action in ("Rod", "Acid (vial)"):
        gm.play(f"ada hits ogre for 3 with {action.split()[0]}")
        assert "code" in table.submit("act", character="Ada", action=action, targets=["Ogre"], amount=3)
    assert table.hp("Ogre") == 94


@pytest.mark.parametrize(("defence", "lost"), [("resistances", 6), ("immunities", 5), ("vulnerabilities", 11)])
def test_what_follows_the_last_label_has_no_type(table, gm, defence, lost):
    table.do("adjust_character", character="Ogre", set={defence: ["fire"]})
    assert f"takes {lost} fire and untyped damage" in gm.play("ogre takes 3 [fire] + 5")["text"]
    assert table.hp("Ogre") == 100 - lost


def test_a_bite_of_no_type_is_not_told_as_its_venom(table):
    table.do("define_action", character="Ogre", action=STING | {"damage": 3})
    dice = {"attack": [19], "save": [1], "damage": [1, 1]}
    entry = table.do("act", character="Ogre", action="Sting", targets=["Ada"], dice=dice)
    assert "5 poison and untyped damage" in entry["text"]


@pytest.mark.parametrize(
    "line",
    [
        "lurker takes 5 + 3 fire",
        "lurker -5+3 fire",
        "5 + 3 fire damage to lurker",
        "lurker takes 2 + 3 + 3 fire damage",
    ],
)
def test_a_type_after_a_sum_may_be_that_of_its_last_part_or_of_all(table, gm, line):
    last, whole = gm.refused("ambiguous", line)
    gm.play(whole)
    assert table.hp("Lurker") == 100
    gm.play(last)
    assert table.hp("Lurker") == 95


@pytest.mark.parametrize(
    ("typed", "amounts"),
    [
        ("1d8+2 + 2d6+1 fire", ["2d6+1 [fire] + 1d8+2", "(1d8+2 + 2d6+1) [fire]"]),
        ("7 + 1d6 fire", ["1d6 [fire] + 7", "(7 + 1d6) [fire]"]),
        ("4 cold and 2 + 3 fire", ["4 [cold] + 3 [fire] + 2", "4 [cold] + (2 + 3) [fire]"]),
        ("5 + 3 fire and 4 cold", ["3 [fire] + 4 [cold] + 5", "(5 + 3) [fire] + 4 [cold]"]),
    ],
)
def test_each_answer_keeps_all_the_parts_of_the_sum(gm, typed, amounts):
    assert [gm.command(one)["amount"] for one in gm.refused("ambiguous", f"ogre takes {typed}")] == amounts


def test_each_answer_keeps_the_other_words(gm):
    answers = gm.refused("ambiguous", "lurker takes 5 + 3 magical fire damage")
    assert [gm.command(one)["traits"] for one in answers] == [["magical"]] * 2


@pytest.mark.parametrize("line", ["ogre takes fire damage 5+3", "/damage target:Ogre amount:5+3 type:fire"])
def test_a_type_that_is_said_of_the_whole_sum_is_not_asked_about(gm, line):
    assert gm.command(line)["amount"] == "5+3 [fire]"


@pytest.mark.parametrize("amount", ["1d8+3", "2d6 + 3 + 1", "8 - 3", "(5 + 3)", "5 [cold] + 3", "max(1, 2 + 3)"])
def test_dice_and_their_bonus_are_of_one_type(gm, amount):
    assert gm.command(f"ogre takes {amount} fire")["amount"] == f"{amount} [fire]"


@pytest.mark.parametrize(("weapon", "left"), [("longsword", 100), ("silvered longsword", 95)])
def test_the_plain_part_of_a_hit_has_the_weapons_type(table, gm, weapon, left):
    last, _ = gm.refused("ambiguous", f"ada hits lurker for 5 + 3 fire with {weapon}")
    gm.play(last)
    assert table.hp("Lurker") == left


def test_what_a_spell_did_is_not_taken_for_a_second_cast(table, gm):
    cast, by_hand = gm.refused("ambiguous", "ogre takes 9 from bo's fireball")
    assert event(gm.play(by_hand), "damage_taken")["types"] == ["fire"]
    assert slots(table, 3) == 2
    gm.play(cast)
    assert slots(table, 3) == 1
    gm.refused("invalid_request", "bo hits the ogre for 9 with fireball and ada for 4")


def test_to_heal_someone_is_not_to_cast_heal(gm):
    assert gm.command("cy heals ada for 8")["type"] == "heal"
    assert gm.command("cy casts heal on ada for 8")["action"] == "Heal"
    gm.refused("invalid_request", "cy casts heal for 8")


def test_a_stated_hit_still_calls_for_its_save(table, gm):
    gm.play("ogre hits ada for 3 with grave grip", dice={"save": [1]})
    assert (table.hp("Ada"), table.sheet("Ada")["conditions"]) == (57, ["paralyzed"])


def test_one_amount_is_not_shared_out_among_types_by_a_guess(table, gm):
    table.refuses("invalid_request", "act", character="Ogre", action="Sting", targets=["Ada"], amount=9)
    assert not events(gm.play("ogre stings ada for 2 piercing and 7 poison"), "save_made")
    gm.play("ogre stings bo for 2 piercing", dice={"save": [1], "damage": [1, 2]})
    assert (table.hp("Ada"), table.hp("Bo")) == (51, 55)


def test_an_amount_is_refused_for_an_action_that_has_none(table):
    table.refuses("invalid_request", "act", character="Bo", action="Hold Person", targets=["Ogre"], amount=5)
    table.refuses("invalid_request", "act", character="Ada", action="Longsword", targets=["Ogre"], critical_hit=True)
    longest = "+".join("1" * 250)
    table.refuses("invalid_request", "act", character="Ada", action="Longsword", targets=["Ogre"], amount=longest)


@pytest.mark.parametrize("defence", ["resistances", "immunities", "vulnerabilities"])
def test_one_who_drops_to_nothing_does_so_whatever_their_defences(table, gm, defence):
    table.do("adjust_character", character="Ada", set={defence: ["all"]})
    assert event(gm.play("ada drops to 0"), "damage_taken")["amount"] == 60
    assert table.hp("Ada") == 0


@pytest.mark.parametrize("line", ["bo casts shield", "bo uses shield", "bo casts shield on himself"])
@pytest.mark.parametrize("owned", [(), ("Bo",)])
def test_a_reaction_that_the_last_blow_offers_answers_it(table, gm, line, owned):
    gm.play("ogre attacks bo with club", dice={"attack": [8], "damage": [6]})
    gm.play("ada takes 1")
    StockedKeyboard(table, *owned).play(line)
    assert (table.hp("Bo"), slots(table, 1)) == (60, 3)


def test_a_reaction_with_nothing_to_answer_is_cast_as_it_is(table, gm):
    gm.play("ogre attacks bo with club", dice={"attack": [8], "damage": [6]})
    gm.play("bo takes 1")
    gm.play("bo casts shield")
    assert (table.hp("Bo"), table.sheet("Bo")["conditions"]) == (53, ["shielded"])


def test_a_line_about_one_need_leaves_the_other_as_it_was():
    table = StockedTable("arduin")
    table.add("Gek")
    for line, lacks in [
        ("gek has no water", (False, True)),
        ("gek goes without food", (True, True)),
        ("gek has water again", (True, False)),
        ("everyone is out of water", (True, True)),
        ("gek has food and water again", (False, False)),
    ]:
        StockedKeyboard(table).play(line)
        assert (table.sheet("Gek")["no_food"], table.sheet("Gek")["no_water"]) == lacks, line


@pytest.mark.parametrize(
    "line",
    [
        *("ada picks the lock", "ada takes a hammer to the door", "ada takes a dagger in the back"),
        *("ada grabs the longbow", "ada shoots the rope", "ada uses her rope", "ada sells arrows"),
        *("ada and bo take 10 in total", "ada and bo get 10 gp together", "ada takes 5 level 2"),
        *("ada shoots the ogre at long range", "cy smites the ogre for 20", "ada makes a con save and is poisoned"),
        *("bo casts fireball at the ogre for free", "bo casts fireball at the ogre twice"),
        *("bo upcasts fireball at the ogre", "bo casts detect magic"),
        *("with a crit, the ogre hits ada for 5", "bo kills the ogre with a fireball"),
    ],
)
def test_a_word_that_cannot_take_effect_gets_the_line_refused(table, gm, line):
    table.give("Ada", "Rope")
    assert gm.refused("invalid_request", line) == []


def test_a_stated_spell_takes_the_slot_of_the_level_that_is_said(table, gm):
    gm.play("bo casts magic missile at the ogre at level 3 for 17")
    assert (table.hp("Ogre"), slots(table, 1), slots(table, 3)) == (83, 4, 1)


@pytest.mark.parametrize("verb", ["charges", "rushes"])
def test_a_charge_is_made_with_a_melee_weapon(gm, verb):
    gm.play("ada shoots the ogre", dice={"attack": [1]})
    assert gm.command(f"ada {verb} the ogre")["action"] == "Longsword"


@pytest.mark.parametrize(
    ("race", "line", "faces"),
    [
        ("dwarf", "eve con save dc 12 against poison", 2),
        ("dwarf", "eve con save dc 12 against the cold", 1),
        ("halfling", "eve wis save to avoid being frightened", 2),
        ("gnome", "eve wis save against magic", 2),
        ("gnome", "eve wis save against hold person", 2),
    ],
)
def test_what_a_save_is_against_brings_its_advantage(table, gm, race, line, faces):
    table.add("Eve", "fighter", race=race, features=True)
    assert event(gm.play(line, dice={"save": [1, 17][-faces:]}), "save_made")["natural"] == 17


@pytest.mark.parametrize("owned", [(), ("Bo",)])
def test_a_spell_that_ships_is_anyones_to_name_and_may_need_no_target(table, owned):
    keyboard = StockedKeyboard(table, *owned)
    keyboard.play("bo casts blur")
    keyboard.play("bo casts mage armor on cy")
    assert [table.sheet(who)["conditions"] for who in ("Bo", "Cy")] == [["blurred"], ["Mage Armor"]]


def test_a_level_is_taken_in_the_class_that_is_named(gm):
    assert gm.command("level up ada wizard")["class"] == "wizard"


def test_old_school_lines_take_the_names_that_ship():
    table = StockedTable("ose")
    gm = StockedKeyboard(table)
    table.add("Ada", "fighter", gold=100)
    table.add("Bo", "magic_user", spells=["Shield"])
    table.add("Cy", "cleric", level=3)
    table.add("Wight", kind="npc")
    for line in ("ada buys a short bow", "ada buys arrows", "ada buys bolts", "ada buys 5 silver arrows"):
        gm.play(line)
    gm.refused("invalid_request", "ada sells arrows")
    gm.play("ada shoots the wight with silver arrows", dice={"attack": [1]})
    assert table.sheet("Ada")["items"]["Silver arrow"]["quantity"] == 4
    assert gm.command("bo casts shield")["targets"] == ["Bo"]
    assert gm.command("cy casts cause light wounds on the wight")["spell"] == "Cause Light Wounds"


@pytest.mark.parametrize("line", ["gek -3 con", "gek con -3"])
def test_a_signed_number_beside_a_score_is_not_taken_for_a_check(line):
    table = StockedTable("arduin")
    table.add("Gek", abilities={"con": 12})
    gm = StockedKeyboard(table)
    assert {gm.command(one)["type"] for one in gm.refused("ambiguous", line)} == {
        "arduin.harm_attribute",
        "arduin.check",
    }


@pytest.mark.parametrize(
    "line", ["ogre stings ada -6", "ogre club ada, -6", "bo casts fireball, ogre -6", "ada shoots the ogre -6"]
)
def test_a_minus_after_the_target_may_be_damage_or_a_penalty(gm, line):
    harm, penalty = map(gm.command, gm.refused("ambiguous", line))
    assert (harm["amount"], penalty["modifier"]) == (6, -6)


@pytest.mark.parametrize("line", ["bo casts magic missile at the ogre +9", "ada feeds bo a potion, +7"])
def test_a_number_that_no_roll_takes_is_not_dropped(gm, line):
    gm.refused("invalid_request", line)


@pytest.mark.parametrize(
    "line",
    [
        "ada gives bo a potion and he heals 7",
        "ada gives bo a potion and heals 7",
        "ada takes 5 from the ogre and he takes 3",
        "ada and bo take 5 and she is prone",
    ],
)
def test_a_later_clause_is_not_guessed_to_be_about_the_first_one_named(gm, line):
    gm.refused("invalid_request", line)


def test_a_later_clause_is_about_the_only_one_it_could_be(table, gm):
    gm.play("ada takes 5 and she is prone")
    gm.play("bo takes 4 from the ogre and is prone")
    assert [table.sheet(who)["conditions"] for who in ("Ada", "Bo", "Ogre")] == [["prone"], ["prone"], []]


@pytest.mark.parametrize(
    ("line", "hp", "potions"),
    [
        ("ada drinks a potion and heals 7", 67, 0),
        ("ada quaffs her potion for 7", 67, 0),
        ("ada uses a potion, +7", 67, 0),
        ("ada +1 potion of healing", 60, 2),
    ],
)
def test_a_potion_is_drunk_only_by_a_line_that_says_so(table, gm, line, hp, potions):
    gm.play(line)
    sheet = table.sheet("Ada")
    assert (sheet["hp"]["current"], sheet["items"].get("Potion of Healing", {}).get("quantity", 0)) == (hp, potions)


def test_a_number_before_a_potion_may_be_a_count(gm):
    assert [gm.command(one)["type"] for one in gm.refused("ambiguous", "ada +2 potions of healing")] == [
        "add_item",
        "act",
    ]


@pytest.mark.parametrize("line", ["ada heals 3 and uses a potion", "ada heals 3, drinks a potion"])
def test_what_is_done_next_does_not_take_the_amount(gm, line):
    assert [one.get("amount") for one in gm.command(line)["commands"]] == [3, None]


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("lurker -10 fireball", 0),
        ("lurker takes 10 fireball damage", 0),
        ("lurker is hit by fire bolt for 10", 0),
        ("lurker takes 10 since fire bolt missed", 10),
        ("bo stabs lurker for 10 because he has no fireball", 10),
    ],
)
def test_a_spell_beside_an_amount_gives_its_type_and_spends_nothing(table, gm, line, lost):
    gm.play(line)
    assert (100 - table.sheet("Lurker")["hp"]["current"], slots(table, 3)) == (lost, 2)


@pytest.mark.parametrize("line", ["ogre takes 2 fireballs", "ogre fireball 20 dmg", "ogre takes 5 and fireball"])
def test_a_spell_that_may_be_counted_or_cast_is_no_source(gm, line):
    gm.refused("invalid_request", line)


def test_an_old_school_spell_with_an_amount_is_paid_for():
    table = StockedTable("ose")
    gm = StockedKeyboard(table)
    table.add("Bo", "magic_user", level=3, spells=["Magic Missile"], max_hp=20, hp=10)
    table.add("Cy", "cleric", level=3, spells=["Cure Light Wounds"])
    table.add("Wight", kind="npc", max_hp=20)
    mana = [table.sheet(who)["mana"]["current"] for who in ("Bo", "Cy")]
    gm.refused("ambiguous", "bo's magic missile hits the wight for 5")
    gm.refused("invalid_request", "bo kills the wight with magic missile")
    gm.play("bo hits the wight for 5 with magic missile")
    gm.play("cy casts cure light wounds on bo for 4")
    assert [table.sheet(who)["hp"]["current"] for who in ("Wight", "Bo")] == [15, 14]
    assert [table.sheet(who)["mana"]["current"] + 1 for who in ("Bo", "Cy")] == mana


def test_a_library_spell_with_an_amount_is_cast_though_the_sheet_lacks_it(table, gm):
    entry = gm.play("bo hits the ogre and the lurker for 20 with burning hands at level 2")
    assert not entry["rolls"]
    gm.play("cy heals ada for 8 with cure wounds")
    assert [table.sheet(who)["hp"]["current"] for who in ("Ogre", "Lurker", "Ada")] == [80, 100, 68]
    assert (slots(table, 1), slots(table, 2)) == (4, 2)
    assert gm.command("ogre takes 9 from the lightning bolt")["traits"] == ["magical", "spell"]
    assert all("traits" not in gm.command(f"ogre takes 9 {word} the ice storm") for word in ("from", "in"))
    assert gm.command("bo casts burning hands on the ogre at level 3")["push"] == 2
    gm.refused("invalid_request", "ada hits the ogre for 20 with burning hands")


def test_an_amount_is_not_dropped_from_a_cast_with_no_target(table):
    table.refuses("invalid_request", "warp5e.cast_spell", character="Bo", spell="Burning Hands", amount=9)


def test_fire_after_an_amount_is_no_verb(gm):
    assert gm.command("ada -20 fire") == {"type": "take_damage", "character": "Ada", "amount": "20 [fire]"}


def test_a_level_may_be_an_input_and_a_counter_may_share_its_actions_name(gm):
    assert gm.command("cy uses divine smite at 2nd level")["with"] == {"level": 2}
    assert gm.command("bo uses arcane recovery")["type"] == "act"


@pytest.mark.parametrize(
    ("place", "surface"),
    [
        ("into a leaf pile", "cushioned"),
        ("into a pile of leaves", "cushioned"),
        ("into leaves", "foliage"),
        ("onto hard sand", "soft_rock"),
        ("onto hard-packed sand", "soft_rock"),
        ("onto shale", "soft_rock"),
        ("onto sand", "loose_soil"),
    ],
)
def test_a_surface_is_graded_by_its_whole_name(place, surface):
    table = StockedTable("arduin")
    table.add("Gek")
    assert StockedKeyboard(table).command(f"gek falls 20 feet {place}")["surface"] == surface
