"""Other publishers' ways to say what a fifth-edition action does."""

import pytest

from tests.projections.imports.library.fifth_edition.newt import AIM, HALVES, HEAD, HIT, SAVE, lick, newt
from tests.projections.imports.library.reading import actions, only, read


@pytest.mark.parametrize(
    ("text", "damage", "save"),
    [
        ("It spits. All near it take 7 (2d6) acid damage, or half damage with a successful", "2d6 [acid]", HALVES),
        (
            f"{HIT} plus 7 (2d6) acid damage, or half as much acid damage with a successful",
            "1d4 [piercing]",
            HALVES | {"damage": "2d6 [acid]"},
        ),
        (f"{HIT}, or half damage with a successful", None, HALVES | {"damage": "1d4 [piercing]"}),
    ],
)
def test_a_save_after_the_damage_halves_only_what_it_names(text, damage, save):
    action = lick(f"{text} {SAVE[2:]}.")
    assert (action.get("damage"), action["save"], "by_hand" in action) == (damage, save, False)


def test_a_second_saves_curse_is_not_the_firsts():
    action = lick(
        f"It spits. Foes take 7 (2d6) acid damage; a successful {SAVE[2:]} halves the damage. "
        "Then they must make a DC 9 Wisdom saving throw or be cursed with warts."
    )
    assert (action["save"], "effect" in action, "by_hand" in action) == (HALVES, False, True)


@pytest.mark.parametrize(
    ("rider", "effect"),
    [
        (
            f"and the target must succeed on {SAVE} or be poisoned for 1d4 + 1 rounds",
            {"condition": "poisoned", "rounds": "1d4+1"},
        ),
        (
            f"and the target must succeed on {SAVE} or be charmed by the newt for one minute",
            {"condition": "charmed", "minutes": 1},
        ),
        (
            f"and the target must succeed on {SAVE} or be blinded, deafened, and stunned for 2 rounds",
            {"condition": "blinded", "rounds": 2, "brings": ["deafened", "stunned"]},
        ),
        (f"and the target makes {SAVE} falling prone on a failure", {"condition": "prone"}),
        (f"and the target makes {SAVE}. On a failure it is stunned for 1 hour", {"condition": "stunned", "hours": 1}),
        (f"and the target must succeed on {SAVE} or be stunned for a week", None),
        ("and on a critical hit the target is pushed and knocked prone", None),
    ],
)
def test_a_condition_is_played_with_its_length_or_not_at_all(rider, effect):
    action = lick(f"{HIT} {rider}.")
    assert (action.get("effect"), "by_hand" in action) == (effect, effect is None)


def test_a_drain_on_a_failure_spares_one_who_saves():
    drain = "On a failure, the target's hp maximum is reduced by an amount equal to the damage dealt."
    assert lick(f"{HIT}, and the target makes {SAVE}. {drain}")["do"][0]["if"] == "@failed"


@pytest.mark.parametrize(
    "text",
    [
        f"{AIM} Hit: 5 (1d4 + 3).",
        f"{AIM} Hit 5 (1d4 + 3) damage.",
        "Melee Magical Attack: +3 to hit. Hit: 5 (1d4 + 3) damage.",
    ],
)
def test_a_slip_of_the_pen_loses_no_damage(text):
    assert lick(text) == {"name": "Lick", "attack": {"bonus": 3}, "damage": "1d4+3"}


@pytest.mark.parametrize(
    ("heading", "name", "recharge"),
    [
        ("Lick (Recharges 4-6)", "Lick", 4),
        ("Lick (Wet Form Only; Recharge 5-6)", "Lick (Wet Form Only)", 5),
        ("Lick (Recharge Special)", "Lick (Recharge Special)", None),
    ],
)
def test_a_limit_is_counted_or_told(heading, name, recharge):
    action = lick(f"{HIT}.", heading)
    assert (action["name"], action.get("recharge"), "by_hand" in action) == (name, recharge, recharge is None)


def test_a_legendary_action_with_a_limit_keeps_its_cost_and_tells_the_limit():
    action = lick(f"{HIT}.", "Lick (Costs 2 Actions, Recharge 6)", "legendary_actions")
    assert (action["cost"], "Recharge 6" in action["by_hand"]) == (2, True)


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("The newt attacks with its bite and claws.", [["Bite", "Claws"]]),
        ("The newt attacks three times.", [["Bite"] * 3]),
        ("The two-tailed newt makes one bite attack and 2 claw attacks.", [["Bite", "Claws", "Claws"]]),
        ("The newt makes two bite or two claw attacks.", [["Bite"] * 2, ["Claws"] * 2]),
        ("The newt attacks with its bite tail horns and claws.", []),
    ],
)
def test_a_multiattack_is_read_whole_or_not_at_all(text, routines):
    listed = [{"name": "Multiattack", "desc": text}, *({"name": one, "desc": f"{HIT}."} for one in ("Bite", "Claws"))]
    assert [one["sequence"] for one in actions(newt(actions=listed)).values() if "sequence" in one] == routines


@pytest.mark.parametrize(
    ("printed", "played"),
    [
        (
            "cold; damage from nonmagical, non-silvered weapons",
            ["cold", *(f"{one} unless magical or silvered" for one in ("bludgeoning", "piercing", "slashing"))],
        ),
        ("one of fire, cold, or acid", None),
    ],
)
def test_a_resistance_is_played_as_far_as_it_is_sure(printed, played):
    assert newt(damage_resistances=printed).get("resistances") == played


def test_a_short_rest_counts_wherever_it_stands():
    assert lick(f"{HIT}.", "Lick (Recharges after a Long or Short Rest)")["uses"]["reset"] == "short_rest"


@pytest.mark.parametrize(
    ("label", "spells"),
    [("2e/Day Each", {"Glow": None, "Hush": None, "Zap": 2, "Mend": 2}), ("Weekly", {"Glow": None})],
)
def test_the_spells_under_another_label_are_not_at_will(label, spells):
    text = f"Its spellcasting ability is Wisdom. At Will: Glow, Hush {label}: Zap, Mend"
    assert newt(traits=[{"name": "Spellcasting", "desc": text}])["spellcasting"]["spells"] == spells


def test_a_breath_that_ran_on_into_its_heading_keeps_the_recharge():
    text = f"It uses one of the following. All near it make {SAVE}, taking 7 (2d6) fire damage on a failed save."
    assert lick(text, "Breath Weapons (Recharge 5-6)")["recharge"] == 5


def test_actions_start_at_the_multiattack_if_their_heading_is_lost():
    spit = f"All near it make {SAVE}, taking 7 (2d6) fire damage on a failed save."
    traits = {"Reek": spit, "Multiattack": "It makes two bite attacks.", "Bite": f"{HIT}.", "Spit": spit}
    found = actions(newt(traits=[{"name": name, "desc": text} for name, text in traits.items()]))
    assert list(found) == ["Bite", "Spit", "Multiattack"]


def test_the_first_breath_may_stand_on_the_line_of_the_choice():
    spit = f"All near it make {SAVE}."
    text = f"It uses one of the following breath weapons: Hot Breath. {spit}\nDamp Breath. {spit}"
    found = actions(newt(actions=[{"name": "Breath Weapons (Recharge 6)", "desc": text}]))
    assert {name: one["recharge"] for name, one in found.items()} == {"Hot Breath": 6, "Damp Breath": 6}


@pytest.mark.parametrize(
    ("words", "routines"),
    [
        ("makes two attacks using Nine Tails, Bite, or both", [["Nine Tails"] * 2]),
        ("makes two Bite attacks, or she makes three Nine Tails attacks", [["Bite"] * 2, ["Nine Tails"] * 3]),
        ("makes two Bite attacks, two Nine Tails attacks, or a combination", [["Bite"] * 2, ["Nine Tails"] * 2]),
        ("makes up to two attacks using Bite or Nine Tails, and none more than once", []),
    ],
)
def test_a_multiattack_makes_no_more_attacks_than_it_says(words, routines):
    blow = "Melee Power Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."
    text = f"{HEAD}Actions\nMultiattack. The newt {words}.\nBite. {blow}\nNine Tails. {blow}"
    made = only(text, "warp5e")["actions"]
    assert (len(made) - len(routines), [one["sequence"] for one in made if "sequence" in one]) == (2, routines)


@pytest.mark.parametrize(
    ("save", "dc"),
    [("a 16 Constitution saving throw", 16), ("a DC: 9 Wisdom saving throw", 9), ("a hard saving throw", None)],
)
def test_a_condition_behind_a_save_never_comes_without_it(save, dc):
    blow = "Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage, and the target must succeed on"
    [bite] = only(f"{HEAD}Actions\nBite. {blow} {save} or be poisoned for 1 minute.", "warp5e")["actions"]
    assert (bite.get("save", {}).get("dc"), "effect" in bite) == (dc, bool(dc))


def test_a_type_after_a_proviso_is_a_defence_of_its_own():
    found = only(f"{HEAD}Damage Resistances slashing from mundane attacks, psychic", "warp5e")
    assert found["resistances"] == ["slashing unless magical", "psychic"]


def test_powers_under_a_key_that_is_not_known_are_named():
    power = {"name": "Spit", "desc": "It deals 3d6 acid damage."}
    keyed = {"name": "Newt", "ac": 12, "hp": 9, "stats": [10] * 6, "reations": [power]}
    assert any("Spit" in one.note for one in read(keyed, "warp5e").notes)


@pytest.mark.parametrize("who", ["A second creature nearby", "Up to three other creatures", "Each creature nearby"])
def test_another_creatures_save_is_not_the_targets(who):
    text = f"{HEAD}Actions\nArc. {HIT}. {who} must succeed on {SAVE} or take 7 (2d6) lightning damage."
    [arc] = only(text, "warp5e")["actions"]
    assert ("save" in arc, who in arc["by_hand"]) == (False, True)
