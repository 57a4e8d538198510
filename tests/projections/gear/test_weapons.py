import pytest

from tests.projections.gear.conftest import held, hit, lost, table_of
from tests.support.table import Table, event, events

FLASK = {"attack": {"range": "thrown"}, "damage": 2, "consumes": True}
ZAP = {"name": "Zap", "spell": {"level": 2}, "damage": 4}


@pytest.mark.parametrize("way", [{}, {"range": "thrown"}])
@pytest.mark.parametrize(("scores", "ability"), [({"str": 12, "dex": 18}, "DEX"), ({"str": 18, "dex": 12}, "STR")])
def test_finesse_adds_the_better_ability_once_and_names_it(warp, way, scores, ability):
    warp.add("Pip", "rogue", abilities=scores)
    warp.give("Pip", "Dagger")
    entry = hit(warp, "Dagger", "Pip", fields=way, damage=[3])
    assert event(entry, "attack_made")["total"] == 19 + 4 + 2
    assert (event(entry, "damage_rolled")["modifiers"], lost(warp)) == ([{"source": ability, "amount": 4}], 7)


@pytest.mark.parametrize(
    ("name", "plus", "traits"),
    [
        ("Longsword +2", 2, {"magical"}),
        ("+1 long sword", 1, {"magical"}),
        ("Longsword, +3", 3, {"magical"}),
        ("Longsword -1", -1, {"magical"}),
        ("Silvered Longsword", 0, {"silvered"}),
        ("silver longsword+1", 1, {"magical", "silvered"}),
        ("Longsword", 0, set()),
    ],
)
def test_a_weapon_is_magical_or_silvered_by_its_name(warp, name, plus, traits):
    warp.give("Brin", name)
    made = event(hit(warp, name, damage=[5]), "attack_made")
    assert (made["total"], lost(warp), set(made["weapon"]) - {"martial", "versatile"}) == (21 + plus, 5 + plus, traits)
    hit(warp, name, fields={"two_handed": True}, damage=[10])
    assert lost(warp) == 15 + 2 * plus


def test_armour_and_shields_are_magical_by_name_and_other_gear_is_not(ose):
    ose.give("Brin", "Plate mail +2", "Shield +1", "Rope +1", "Silvered Shield")
    items = ose.sheet("Brin")["items"]
    assert (ose.ac("Brin"), items["Rope +1"], items["Silvered Shield"]) == (20, *[{"quantity": 1, "slots": 1}] * 2)


def test_silvering_has_the_books_price_and_magic_has_none(warp, ose):
    warp.buy("Brin", "Silvered Longsword")
    assert warp.copper("Brin") == 188_500
    warp.refuses("not_found", "buy", character="Brin", item="Longsword +1")
    ose.refuses("not_found", "buy", character="Brin", item="Silvered Sword")


def test_a_sheet_takes_a_magic_weapons_action_by_name(warp):
    warp.do("define_action", character="Brin", action="Mace +1")
    assert warp.sheet("Brin")["action_summaries"]["Mace +1"] == "+3 to hit, 1d6+1 bludgeoning"


def test_a_formula_reads_the_weapons_traits(warp):
    duelling = {"name": "duelling", "to": "damage", "add": 2, "if": "@weapon.martial and not @weapon.two_handed"}
    warp.do("define_rules", name="style", rules={"modifiers": [duelling]})
    warp.give("Brin", "Longsword", "Mace")
    seen = []
    for name, way in (("Longsword", {}), ("Longsword", {"two_handed": True}), ("Mace", {})):
        seen.append(event(hit(warp, name, fields=way, damage=[1]), "damage_rolled")["total"])
    assert seen == [3, 1, 1]
    warp.refuses("invalid_request", "act", character="Brin", action="Mace", targets=["Ogre"], two_handed=True)


def test_an_edited_action_stays_the_items_and_goes_with_it(ose):
    ose.add("Wren", "fighter")
    ose.give("Brin", "Sword")
    ose.do("define_action", character="Brin", action={"name": "Sword", "attack": {}, "damage": 9})
    ose.do("transfer", character="Brin", to="Wren", item="Sword")
    assert (ose.sheet("Brin")["actions"], [one["damage"] for one in ose.sheet("Wren")["actions"]]) == ([], [9])


def test_each_attack_consumes_one(ose):
    ose.give("Brin", "Flask", action=FLASK, quantity=3)
    twice = {"character": "Brin", "action": "Flask", "targets": ["Ogre", "Ogre"], "dice": {"attack": [19, 1]}}
    ose.do("act", **twice)
    assert held(ose) == {"Flask": 1}
    ose.forbids("C14", "act", **twice)


def test_a_scroll_costs_no_mana_teaches_nothing_and_is_used_up(ose):
    ose.add("Ilse", "magic_user", level=3)
    before = ose.sheet("Ilse")
    ose.give("Ilse", "Scroll", action=ZAP | {"consumes": True})
    assert ose.sheet("Ilse")["spells"] == before["spells"]
    ose.do("act", character="Ilse", action="Zap", targets=["Ogre"])
    assert (lost(ose), ose.sheet("Ilse")) == (4, before)


def test_a_scroll_of_a_librarys_spell_is_used_up_and_a_wand_is_not(ose):
    ose.give("Brin", "Scroll of healing", "Wand", action="Cure Light Wounds")
    assert {one["name"]: "consumes" in one for one in ose.sheet("Brin")["actions"]} == {
        "Cure Light Wounds": True,
        "Wand": False,
    }


def test_anyone_uses_a_wand_without_the_warp_and_concentrates(warp):
    ward = {"spell": {"level": 1, "concentration": True}, "effect": {"minutes": 1, "modifiers": {"ac": 2}}}
    warp.give("Brin", "Wand", action=ward)
    warp.refuses("invalid_request", "act", character="Brin", action="Wand", push=1)
    assert warp.do("act", character="Brin", action="Wand")["rolls"] == []
    assert (warp.ac("Brin"), warp.sheet("Brin")["effects"][0]["concentration"]) == (12, True)


def test_learning_a_spell_leaves_its_scroll_alone(ose):
    ose.add("Ilse", "magic_user", level=3)
    ose.give("Ilse", "Scroll", action=ZAP | {"consumes": True})
    ose.do("define_action", character="Ilse", action=ZAP)
    assert {one["name"]: "consumes" in one for one in ose.sheet("Ilse")["actions"]} == {"Zap": False, "Scroll": True}


def test_a_weapon_that_is_put_away_offers_to_be_equipped(ose):
    ose.give("Brin", "Torch")
    [fix] = ose.refuses("not_found", "act", character="Brin", action="Torch", targets=["Ogre"])["fixes"]
    ose.do(fix["command"].pop("type"), **fix["command"])
    ose.give("Brin", "Torch")
    hit(ose, "Torch", damage=[4])
    assert lost(ose) == 4


def test_a_bow_spends_an_arrow_a_shot_once_any_were_held(warp):
    warp.give("Brin", "Longbow")
    hit(warp, "Longbow", damage=[1])
    warp.give("Brin", "arrows", quantity=2)
    for _ in range(2):
        hit(warp, "Longbow", attack=[1])
    fix = warp.forbids("C8", "act", character="Brin", action="Longbow", targets=["Ogre"])["fixes"][0]["command"]
    warp.do(fix.pop("type"), **fix)
    hit(warp, "Longbow", damage=[1])
    assert held(warp) == {"Longbow": 1, "arrows": 19}


def test_one_who_sold_their_arrows_has_run_out(warp):
    warp.buy("Brin", "Longbow", "Arrow")
    warp.do("sell", character="Brin", item="arrows", quantity=20)
    warp.forbids("C8", "act", character="Brin", action="Longbow", targets=["Ogre"])


def test_a_bow_draws_on_the_supply_and_is_refused_once_it_is_out(ose):
    ose.buy("Brin", "Long bow", "arrows")
    ose.do("adjust_character", character="Brin", set={"supplies.Arrows.die": 4})
    ose.do("start_encounter", characters=["Brin", "Ogre"])
    hit(ose, "Long bow", damage=[1])
    ose.do("end_encounter", dice={"usage": [1]})
    refusal = ose.forbids("O16", "act", character="Brin", action="Long bow", targets=["Ogre"])
    assert (held(ose), refusal["fixes"][0]["command"]["type"]) == ({"Long bow": 1}, "add_supply")


def test_a_supply_is_bought_in_whole_lots_and_joins_one_of_its_name(ose):
    ose.do("add_supply", character="Brin", supply="arrows", kind="ammunition")
    ose.buy("Brin", "Arrow", quantity=21)
    assert (ose.sheet("Brin")["supplies"]["arrows"]["spares"], ose.copper("Brin")) == ([8, 6], 199_000)
    ose.forbids("O16", "buy", character="Brin", item="Arrow", quantity=40)


def test_the_party_counts_its_rations_and_hands_over_whole_lots_as_supplies(ose):
    ose.give("party", "iron rations", quantity=9)
    ose.do("transfer", character="party", to="Brin", item="Rations, iron", quantity=9)
    assert (ose.sheet("Brin")["supplies"]["iron rations"]["die"], held(ose)) == (10, {"iron rations": 2})


def test_what_is_handed_over_past_four_units_stays_counted(ose):
    ose.give("party", "Arrow", quantity=100)
    ose.do("transfer", character="party", to="Ogre", item="Arrow", quantity=100)
    assert (ose.sheet("Ogre")["supplies"]["Arrows"]["spares"], held(ose, "Ogre")) == ([8, 6, 4], {"Arrow": 20})


def test_borrowed_usage_dice_make_supplies_too():
    warp = table_of("warp5e", borrow=["usage_dice"])
    warp.buy("Brin", "rations", quantity=7)
    assert len(events(warp.do("pass_time", days=1, dice={"usage": [9]}), "usage_die_rolled")) == 1


@pytest.mark.parametrize("name", ["Scroll of Fireball", "fireball scroll", "Spell Scroll (Fireball)"])
def test_a_scroll_is_known_by_name_and_has_the_books_dc(warp, name):
    warp.give("Brin", name)
    entry = warp.do(
        "act", character="Brin", action="Fireball", targets=["Ogre"], dice={"save": [14], "damage": [2] * 8}
    )
    assert (event(entry, "save_made")["difficulty"], lost(warp), held(warp)) == (15, 16, {})


def test_a_scroll_has_the_books_bonus_to_hit(warp):
    warp.give("Brin", "Scroll of Guiding Bolt")
    assert event(hit(warp, "Guiding Bolt", damage=[1] * 4), "attack_made")["total"] == 19 + 5


def test_an_old_school_potion_cures_paralysis_in_place_of_healing(ose):
    ose.give("Brin", "Potion of Healing", quantity=2)
    ose.do("take_damage", character="Ogre", amount=10)
    ose.do("apply_condition", character="Ogre", condition="paralysed")
    ose.do("act", character="Brin", action="Potion of Healing", targets=["Ogre"])
    assert (ose.sheet("Ogre")["conditions"], lost(ose)) == ([], 10)
    ose.do("act", character="Brin", action="Potion of Healing", targets=["Ogre"], dice={"healing": [3]})
    assert lost(ose) == 6


@pytest.mark.parametrize("ruleset", ["ose", "warp5e"])
@pytest.mark.parametrize(
    ("arrows", "plus", "dealt"), [("Arrows +2", 2, 6), ("Silvered arrows", 0, 4), ("Arrows, silver-tipped", 0, 4)]
)
def test_magic_and_silver_ammunition_is_counted_adds_its_bonus_and_passes_a_proviso(ruleset, arrows, plus, dealt):
    table = table_of(ruleset)
    table.add("Wight", kind="npc", max_hp=50, ac=10, immunities=["all unless magical or silvered"])
    table.give("Brin", "Longbow", "Arrows")
    table.give("Brin", arrows, quantity=2)
    plain = event(hit(table, "Longbow", target="Wight", damage=[4]), "attack_made")["total"]
    assert (lost(table, "Wight"), held(table)[arrows]) == (0, 2)
    made = event(hit(table, "Longbow", target="Wight", fields={"ammunition": arrows}, damage=[4]), "attack_made")
    assert (made["total"] - plain, lost(table, "Wight"), held(table)[arrows]) == (plus, dealt, 1)


def test_ammunition_must_be_held_and_fit_the_weapon(warp):
    warp.give("Brin", "Longbow", "Mace", "Crossbow bolts +1")
    for code, action, ammunition in [
        ("not_found", "Longbow", "Arrows +1"),
        ("invalid_request", "Longbow", "Crossbow bolts +1"),
        ("invalid_request", "Mace", "Crossbow bolts +1"),
    ]:
        warp.refuses(code, "act", character="Brin", action=action, targets=["Ogre"], ammunition=ammunition)


def test_ten_arrows_cost_as_much_to_silver_as_a_weapon(warp):
    warp.buy("Brin", "silvered arrows", quantity=10)
    assert (200_000 - warp.copper("Brin"), held(warp)) == (10_050, {"Silvered Arrow": 10})


@pytest.mark.parametrize(("weapon", "plus"), [("Mace", 1), ("Mace +1", 1), ("Mace +2", 2)])
def test_magic_weapon_adds_nothing_to_one_that_is_magical_already(warp, weapon, plus):
    warp.give("Brin", weapon, "Club", "Scroll of Magic Weapon")
    warp.do("act", character="Brin", action="Magic Weapon")
    assert (event(hit(warp, weapon, damage=[4]), "attack_made")["total"], lost(warp)) == (21 + plus, 4 + plus)


def test_magic_weapon_is_refused_unpaid_where_it_would_do_nothing():
    table = table_of("warp5e", options={"casting": "slots"})
    table.add("Ada", "wizard", level=3)
    table.give("Brin", "Mace +1")
    cast = {"character": "Ada", "spell": "Magic Weapon", "targets": ["Brin"]}
    assert (
        "Mace +1: it takes a weapon that is not magical" in table.forbids("C11", "warp5e.cast_spell", **cast)["detail"]
    )
    table.give("Brin", "Club")
    table.forbids("C11", "warp5e.cast_spell", **cast, choice="Mace +1")
    table.do("warp5e.cast_spell", **cast)
    assert (table.sheet("Ada")["spell_slots"]["2"]["current"], bonuses(table, "Club")) == (1, [1])


def test_striking_helps_a_weapon_that_is_magical_already(ose):
    ose.give("Brin", "Mace +1", "Scroll of Striking")
    ose.do("act", character="Brin", action="Striking", choice="Mace +1")
    hit(ose, "Mace +1", damage=[1], effect=[6])
    assert lost(ose) == 8


def bonuses(table, *weapons):
    """What each attack in turn adds to hit, beyond proficiency."""
    return [event(hit(table, one, damage=[1]), "attack_made")["total"] - 21 for one in weapons]


def test_magic_weapon_stays_on_the_first_weapon_that_it_can_help(warp):
    warp.give("Brin", "Mace", "Club", "Dagger +2", "Scroll of Magic Weapon")
    warp.do(
        "define_action", character="Brin", action={"name": "Fist", "attack": {"traits": ["unarmed"]}, "damage": "1d4"}
    )
    warp.do("act", character="Brin", action="Magic Weapon")
    assert bonuses(warp, "Fist", "Dagger +2") == [0, 2]
    assert "Brin's Club is the weapon for Magic Weapon" in hit(warp, "Club", damage=[1])["text"]
    assert bonuses(warp, "Mace", "Club") == [0, 1]
    assert ["magical" in event(hit(warp, one, damage=[1]), "attack_made")["weapon"] for one in ("Mace", "Club")] == [
        False,
        True,
    ]


def test_a_choice_names_the_weapon(warp):
    warp.give("Brin", "Mace", "Club", "Scroll of Magic Weapon")
    warp.refuses("not_found", "act", character="Brin", action="Magic Weapon", choice="Lance")
    warp.refuses("invalid_request", "act", character="Brin", action="Magic Weapon", choice="Magic Weapon")
    warp.do("act", character="Brin", action="Magic Weapon", choice="mace")
    assert bonuses(warp, "Club", "Mace") == [0, 1]


def test_two_casters_can_each_help_a_weapon(warp):
    warp.give("Brin", "Mace", "Club", "Dagger")
    for name, fields in (("Ada", {"choice": "Mace", "push": 2}), ("Bo", {})):
        warp.add(name, "wizard", level=9)
        dice = {"cast": [19]} | ({"phenomena": [1]} if fields else {})
        warp.do("warp5e.cast_spell", character=name, spell="Magic Weapon", targets=["Brin"], dice=dice, **fields)
    assert bonuses(warp, "Mace", "Club", "Dagger", "Mace") == [2, 1, 0, 2]


def test_sacred_weapon_is_one_weapon(warp):
    warp.add("Pal", "paladin", level=3, features=True, abilities={"cha": 16}, choices={"subclass": "devotion"})
    warp.give("Pal", "Mace", "Club")
    warp.do("act", character="Pal", action="Sacred Weapon")
    assert [event(hit(warp, one, "Pal", damage=[1]), "attack_made")["total"] for one in ("Mace", "Club")] == [24, 21]


def test_striking_is_one_weapon(ose):
    ose.give("Brin", "Mace", "Club", "Scroll of Striking")
    ose.do("act", character="Brin", action="Striking")
    hit(ose, "Mace", damage=[1], effect=[6])
    hit(ose, "Club", damage=[1])
    assert lost(ose) == 8


def test_those_whom_sleep_does_not_reach_are_named(warp):
    warp.add("Rat", kind="npc", max_hp=2)
    warp.give("Brin", "Scroll of Sleep")
    entry = warp.do("act", character="Brin", action="Sleep", targets=["Ogre", "Rat"], dice={"roll": [1] * 5})
    assert [one["character"] for one in events(entry, "unaffected")] == [warp.sheet("Ogre")["id"]]


@pytest.mark.parametrize(("item", "dc"), [("Old scroll", 15), ("Wand", 10)])
def test_only_a_scroll_that_is_given_a_spell_takes_the_books_dc(warp, item, dc):
    warp.give("Brin", item, action="Fireball")
    assert f"DC {dc} " in warp.sheet("Brin")["action_summaries"]["Fireball"]


def test_a_scrolls_spell_is_known_however_it_is_spaced(ose):
    ose.give("Brin", "Scroll of fireball")
    assert list(ose.sheet("Brin")["action_summaries"]) == ["Fire Ball"]


@pytest.mark.parametrize("ruleset", ["ose", "warp5e"])
def test_magical_ammunition_adds_to_a_plain_attack_too(ruleset):
    table = Table(ruleset)
    table.add("Imp", kind="npc", immunities=["all unless magical"])
    table.add("Archer", kind="npc")
    table.do("add_item", character="Archer", item="Arrows +1", quantity=2)
    shot = {
        "character": "Archer",
        "target": "Imp",
        "range": "ranged",
        "damage": "1d6 [piercing]",
        "ammunition": "arrows +1",
    }
    entry = table.do(f"{ruleset}.attack", **shot, dice={"attack": [15], "damage": [3]})
    assert (event(entry, "attack_made")["total"], event(entry, "damage_taken")["amount"]) == (16, 4)


def test_one_who_gives_up_the_last_of_what_their_weapon_shoots_has_run_out():
    table = Table("warp5e")
    table.add("Imp", kind="npc")
    table.add("Brin", "fighter", actions=[{"name": "Puff", "attack": {"range": "ranged", "ammunition": "thorns"}}])
    table.do("add_item", character="Brin", item="Thorns", quantity=3)
    table.do("remove_item", character="Brin", item="Thorns", quantity=3)
    table.forbids("C8", "act", character="Brin", action="Puff", targets=["Imp"])
