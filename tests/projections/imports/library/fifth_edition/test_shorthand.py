"""Fifth-edition monsters as GMs and their tools write them, and figures that stand close to others."""

import pytest

from projections.imports.errors import UnreadableFile
from tests.projections.imports.library.fifth_edition.newt import AIM, CON, HALVES, HEAD, HIT, SAVE, lick, newt
from tests.projections.imports.library.reading import actions, only, read

NEWT = {"name": "Newt", "ac": 12, "hp": 9, "stats": [10] * 6}


def notes(**more):
    return " ".join(one.note for one in read(NEWT | {"speed": "5 ft."} | more, "warp5e").notes)


def named(**texts):
    return [{"name": name, "desc": text} for name, text in texts.items()]


def test_a_vaults_initiative_skills_and_legendary_uses_are_read():
    monster = newt(
        modifier=7,
        skillsaves=named(Stealth="+6"),
        legendary_description="Legendary Action Uses: 2.",
        legendary_actions=named(Lick=f"{HIT}."),
    )
    assert (monster["initiative_bonus"], monster["skill_bonuses"]) == (7, {"Stealth": 6})
    assert monster["actions"][0]["uses"]["max"] == 2


@pytest.mark.parametrize("cost", ["2", "Costs 2", "Cost 2 Actions", "2 actions"])
def test_a_legendary_action_costs_what_its_heading_says(cost):
    action = lick(f"{HIT}.", f"Lick ({cost})", "legendary_actions")
    assert (action["name"], action["cost"]) == ("Lick", 2)


def test_each_option_of_a_legendary_action_has_its_cost():
    text = f"The newt picks one:\n1. Nip. {HIT}.\n2. Gnaw. {HIT}."
    assert {one["cost"] for one in newt(legendary_actions=named(**{"Pick (Costs 2)": text}))["actions"]} == {2}


def test_improved_initiative_adds_its_modifier_to_the_dexteritys():
    scores = dict.fromkeys(("Str", "Dex", "Con", "Int", "Wis", "Cha"), 14)
    assert newt(stats=None, Abilities=scores, InitiativeModifier=3)["initiative_bonus"] == 5


def test_damage_before_a_dc_in_unknown_words_is_not_dealt():
    chill = named(Chill="Each creature near it: 7 (2d6) cold (DC 12 Con negates).")
    assert ("actions" in newt(actions=chill), "Chill" in notes(actions=chill)) == (False, True)


def test_a_row_of_open5es_table_says_what_to_send():
    row = {"model": "api_v2.creature", "fields": {"name": "Newt", "hit_points": 9, "ability_score_strength": 3}}
    with pytest.raises(UnreadableFile, match=r"Newt: .* holds no actions\. Send .*/v2/creatures/"):
        read([row], "warp5e")


@pytest.mark.parametrize(
    ("text", "attack", "damage"),
    [
        ("+3 to hit, 1d4+1 piercing", {}, "1d4+1 [piercing]"),
        ("+3 to hit, 20/60 ft, 1d4 acid", {"range": "ranged"}, "1d4 [acid]"),
        ("+3 to hit, 1d4 piercing (1d6 two-handed)", {"two_handed_damage": "1d6 [piercing]"}, "1d4 [piercing]"),
        (f"{AIM} Hit: 1d4 piercing damage + 2d8 cold damage", {}, "1d4 [piercing] + 2d8 [cold]"),
        (
            f"{HIT} (1d6 versatile) plus 1d8 cold.",
            {"two_handed_damage": "1d6 [piercing] + 1d8 [cold]"},
            "1d4 [piercing] + 1d8 [cold]",
        ),
        (f"{AIM} Hit: (1d4 + 1) piercing damage.", {}, "1d4+1 [piercing]"),
        (f"{AIM} Hit: 3 (1d4 + 1 piercing damage).", {}, "1d4+1 [piercing]"),
        (f"{AIM} Hit: 7 (1d4 + 1 plus 1d6) piercing damage.", {}, "1d4+1+1d6 [piercing]"),
        ("Melee Attack Weapon: +3 to hit, 1 foe in its pond. 2 (1d4) acid damage.", {}, "1d4 [acid]"),
    ],
)
def test_an_attack_in_shorthand_is_played_whole(text, attack, damage):
    assert lick(text) == {"name": "Lick", "attack": {"bonus": 3} | attack, "damage": damage}


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        (f"{HIT} + 2d8 cold damage vs toads.", "1d4 [piercing]"),
        (f"{HIT} (from its teeth) plus 1d6 cold damage.", "1d4 [piercing] + 1d6 [cold]"),
        ("DC 12 Con save or take 1d4 acid damage at the beginning of its next turn.", None),
        (f"{HIT} per 10 feet leapt.", None),
        ("+3 to hit. The target sticks, and takes 1d4 acid damage when it pulls free.", None),
    ],
)
def test_damage_that_hangs_on_something_is_left_to_the_gm(text, damage):
    action = lick(text)
    assert (action.get("damage"), "by_hand" in action) == (damage, True)


@pytest.mark.parametrize(
    ("text", "damage", "save"),
    [
        ("DC 12 Con save, 2d6 cold (half on success)", "2d6 [cold]", HALVES),
        ("It spits. Each creature within 5 ft. of it: 7 (2d6) cold (DC 12 Con half).", "2d6 [cold]", HALVES),
        (f"Foes make {SAVE}. Toads fare worse. On a failure, a foe takes 7 (2d6) cold damage.", "2d6 [cold]", CON),
        (f"Foes make {SAVE} or take 2d6 cold damage. It regains HP equal to half the cold damage.", "2d6 [cold]", CON),
        (
            f"Foes make {SAVE} or take 1d6 cold and 1d4 acid. On a success, they take half the cold and acid damage.",
            "1d6 [cold] + 1d4 [acid]",
            HALVES,
        ),
        (f"Foes make {SAVE} or take 1d6 cold and 1d4 acid. On a success, they take half the cold damage.", None, CON),
    ],
)
def test_a_pass_halves_only_where_the_text_says_so_of_all_the_damage(text, damage, save):
    action = lick(text)
    assert (action.get("damage"), action["save"]) == (damage, save)


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("frightened 1 min", {"minutes": 1}),
        ("be frightened of the newt for 1 minute", {"minutes": 1}),
        ("be frightened and hop about until end of its next turn", {"until": "bearer_turn_end"}),
        (
            "be frightened and blinded until the end of its next turn",
            {"until": "bearer_turn_end", "brings": ["blinded"]},
        ),
        ("be frightened. It repeats this save at the end of its turn", {"save_ends": {"against": "con"}}),
        (
            "be frightened. It repeats the save if it takes damage and at the end of each of its turns",
            {"save_ends": {"against": "con", "on_damage": "plain", "each_turn": True}},
        ),
        ("have the frightened condition for 1 hour", {"hours": 1}),
        ("be frightened, dizzy, or blinded for 1 minute", None),
    ],
)
def test_a_condition_ends_as_its_text_says(words, effect):
    assert lick(f"DC 12 Con save or {words}.").get("effect") == (effect and {"condition": "frightened"} | effect)


def test_a_condition_that_is_not_played_is_told():
    assert "poisoned" in lick(f"{HIT}. If the target is poisoned, it is also frightened.")["by_hand"]


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        (
            "Constitution Saving Throw: DC 12. Failure: 2 Cold damage. The target has the Prone condition.",
            "prone",
        ),
        ("Constitution Saving Throw: DC 12. Failure: One of these: Trip. The target has the Prone condition.", None),
        (f"{HIT} and knocked prone (DC 12 Str negates).", None),
    ],
)
def test_a_condition_is_played_only_where_it_is_sure(text, condition):
    assert lick(text).get("effect", {}).get("condition") == condition


def test_a_drain_after_a_comma_spares_one_who_saves():
    drain = "its hit point maximum is reduced by an amount equal to the damage taken"
    assert lick(f"{HIT}. The target must succeed on {SAVE}, or {drain}.")["do"][0]["if"] == "@failed"


def test_each_numbered_option_is_an_action_with_its_own_figures():
    text = (
        "The newt winks (roll a d4):\n"
        "- 1 Left. Constitution Saving Throw: DC 12. Failure: The target has the Blinded condition for 1 hour.\n"
        "- 2-4 Right Eye. Constitution Saving Throw: DC 12. Failure: 2 (1d4) Cold damage. Success: Half damage."
    )
    shared = {"recharge": 6, "pool": "Wink"}
    assert actions(newt(actions=named(**{"Wink (Recharge 6)": text}))) == {
        "Left": {"save": CON, "effect": {"condition": "blinded", "hours": 1}} | shared,
        "Right Eye": {"save": HALVES, "damage": "1d4 [cold]"} | shared,
    }


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("Two bite attacks.", [["Bite"] * 2]),
        ("One Bite and two spears or it makes three Bites.", [["Bite", *["Reed Spear +1"] * 2], ["Bite"] * 3]),
        (
            "It makes two bite attacks, three spear attacks, or one of each.",
            [["Bite"] * 2, ["Reed Spear +1"] * 3],
        ),
        ("It makes two bite attacks or makes one spear attack and hops.", [["Bite"] * 2]),
        ("It makes two attacks with its bite and one spear attack.", [["Bite", "Bite", "Reed Spear +1"]]),
        ("Two bites and one wallop.", []),
        ("Two reed whistle attacks.", []),
    ],
)
def test_every_number_of_a_multiattack_is_accounted_for(text, routines):
    listed = named(**{"Multiattack": text, "Bite": f"{HIT}.", "Reed Spear +1": f"{HIT}."})
    assert [one["sequence"] for one in newt(actions=listed)["actions"] if "sequence" in one] == routines


@pytest.mark.parametrize("whose", ["Its foes have disadvantage", "Each toad within 5 feet of it has advantage"])
def test_anothers_saves_are_not_the_monsters(whose):
    assert "modifiers" not in newt(traits=named(Aura=f"{whose} on saving throws against being frightened."))


def test_a_lairs_spells_are_not_the_monsters():
    text = "It can cast fog cloud, requiring nothing. Its spellcasting ability is Wisdom."
    assert "spellcasting" not in newt(regional_effects=named(Mist=text))


def test_a_figure_that_a_played_trait_leaves_out_is_noted():
    parry = "The newt adds 2 to its AC against one melee attack."
    assert "Duck" not in notes(reactions=named(Duck=parry))
    assert "Duck" in notes(reactions=named(Duck=f"{parry} The attacker takes 1d4 acid damage."))


def test_saves_that_name_no_ability_are_noted():
    assert "Saving Throws" in notes(saves="Any two +7")


def test_a_block_typed_without_full_stops_is_played():
    typed = (
        "Actions\nMultiattack: 2 claws and a bite\nClaw: +6 to hit, 1d8 slashing, grappled (escape DC 14)\n"
        "Bite: +6 to hit, 2d6 piercing, DC 12 Con save or 2d6 poison and poisoned 1 min\n"
        "Fumes (recharge 5-6): 15 ft cone, DC 12 Con save, 4d6 acid, half on save"
    )
    found = actions(only(HEAD + typed, "warp5e"))
    assert (found["Multiattack"]["sequence"], found["Claw"]["effect"]["condition"]) == (
        ["Claw", "Claw", "Bite"],
        "grappled",
    )
    assert found["Bite"]["save"] == CON | {"damage": "2d6 [poison]"}
    assert found["Bite"]["effect"] == {"condition": "poisoned", "minutes": 1}
    assert found["Fumes"] == {"save": HALVES, "damage": "4d6 [acid]", "recharge": 5}


@pytest.mark.parametrize("text", ["Regenerates 5 hp a round", "If the newt drops to 0 hit points, it turns to smoke."])
def test_a_trait_that_changes_its_hp_unplayed_is_noted(text):
    assert "read its text: Knack" in notes(traits=named(Knack=text))
