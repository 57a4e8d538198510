"""Home-made books, which leave out words and set a power's parts on lines of their own."""

import pytest

from tests.projections.imports.library.fifth_edition.newt import HALVES, HEAD, HIT, SAVE, lick
from tests.projections.imports.library.fifth_edition.test_whole_monsters import ARMS, notes, played
from tests.projections.imports.library.reading import only, read


def test_hit_dice_of_two_sizes_are_not_cut_to_one():
    reading = read(HEAD.replace("HP 9", "HP 20 (2d8 + 2d6 + 4)"), "warp5e")
    assert all("hit_dice" not in one.fields for one in reading.entries.values())
    assert any("read its text: HP" in one.note for one in reading.notes)


@pytest.mark.parametrize("lead", ["On a critical hit, the target", "If it runs and hits, the target", "On hit, it"])
def test_a_save_that_hangs_on_another_attack_is_no_action(lead):
    text = f"Actions\nSpecial. {lead} must make {SAVE} or be stunned."
    assert (played(text), "Special" in notes(text)) == ({}, True)


def test_kinds_in_the_plural_say_whom_it_harms():
    action = lick("It glows. All undead and fiends take 2d6 radiant damage (DC 12 Con half).")
    assert action["affects"] == '@target.type == "undead" or @target.type == "fiend"'
    assert "affects" not in lick(f"All plants near it stir. Foes must make {SAVE} or be stunned.")


def test_items_below_an_action_share_its_limit():
    found = played(f"\n## Actions\n\n**Howl (1/Day).** It does this:\n\n- **Foes.** They make {SAVE} or be stunned.")
    assert (found["Foes"]["uses"]["max"], found["Foes"]["pool"]) == (1, "Howl")


@pytest.mark.parametrize(
    ("hit", "damage"),
    [
        ("1d8+7 + 1d6 fire", "1d6 [fire] + 1d8+7"),
        ("1d8+7 slashing (1d10+7 versatile) + 1d6 fire", "1d8+7 [slashing] + 1d6 [fire]"),
    ],
)
def test_a_second_roll_has_its_own_type(hit, damage):
    assert lick(f"+5 to hit, {hit}")["damage"] == damage


def test_a_figure_that_differs_only_in_its_number_of_dice_is_not_taken_as_played():
    assert "Jab" in notes(f"Actions\nJab. {HIT}, or 4 (1d8) piercing damage if used with two hands and 5d8 more.")


def test_an_attack_beside_a_spell_is_not_added_to_the_others():
    found = played(f"{ARMS}Multiattack. Makes two Flail attacks or casts a cantrip and makes one Flail attack.")
    assert found["Multiattack"]["sequence"] == ["Flail"] * 2


@pytest.mark.parametrize(
    ("rest", "effect"),
    [
        (" until end of next turn", None),
        (". Lasts 1 minute", {"condition": "stunned", "minutes": 1}),
        (" until it takes damage", {"condition": "stunned", "ends_on": ["damage"]}),
        (
            " and deafened by bells until the start of his next turn",
            {"condition": "stunned", "until": "giver_turn_start", "brings": ["deafened"]},
        ),
    ],
)
def test_a_printed_length_is_played_or_the_condition_is_not(rest, effect):
    assert lick(f"Foes must make {SAVE} or be stunned{rest}.").get("effect") == effect


def test_damage_may_follow_a_save_as_a_sentence_of_its_own():
    action = lick("DC 12 Con save. 3d8 acid damage on failed save, half on success.")
    assert (action["save"], action["damage"]) == (HALVES, "3d8 [acid]")


def test_a_variants_spells_are_not_the_monsters():
    box = "Variant: Pond Witch\nSpellcasting. Its spellcasting ability is Wisdom. At will: light"
    assert "spellcasting" not in only(f"{HEAD}{ARMS}{box}", "warp5e")


@pytest.mark.parametrize("lead", ["Legendary Actions (2/round):", "Legendary Actions\n\nCan take 2 legendary actions."])
def test_legendary_actions_are_counted_however_tersely(lead):
    found = played(f"\n## {lead}\n\n**Hop.** It hops.\n\n**Attack.** It jabs.")
    assert {name: one["uses"]["max"] for name, one in found.items()} == {"Hop": 2, "Attack": 2}


def test_a_bold_label_is_not_joined_to_the_word_above():
    monster = only(f"{HEAD}**Resistances** cold damage\n**Immunities** poison", "warp5e")
    assert (monster["resistances"], monster["immunities"]) == (["cold"], ["poison"])


def test_a_named_creature_regenerates():
    assert "Regeneration" in played("Regeneration. Olm regains 3 hit points at the start of his turn.")


def test_a_block_that_is_replaced_leaves_no_notes():
    assert "Itch" not in notes(f"Itch. For 1d4 days.\n\n{HEAD.replace('HP 9', 'HP 8')}")
