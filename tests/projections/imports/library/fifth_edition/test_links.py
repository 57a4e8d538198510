"""A save, a damage or a condition is played only where the words say outright that it follows."""

import pytest

from tests.projections.imports.library.fifth_edition.newt import CON, HALVES, HIT, SAVE, lick

HURTS = "or take 7 (2d6) cold damage"


@pytest.mark.parametrize(
    "rider",
    [
        f". Each foe near the target must succeed on {SAVE} {HURTS}",
        f". A sleepy target yawns and must succeed on {SAVE} {HURTS}",
        f". An undead creature who is licked must succeed on {SAVE} {HURTS}",
        f". At the end of each of its turns, the target must succeed on {SAVE} {HURTS}",
        f". On a natural 20, the target must succeed on {SAVE} {HURTS}",
        f". Under a full moon, the target must succeed on {SAVE} {HURTS}",
        f". The newt can burst a wart to force the target to make {SAVE} {HURTS}",
        f". The newt must succeed on {SAVE} {HURTS}",
        ", and the target must succeed on a DC 12 Strength check or be knocked prone",
        f", and the target is knocked prone if it fails {SAVE}",
        f", and the target is blinded. A successful {SAVE[2:]} negates that",
        ", and the target is knocked prone (DC 12 Str to stay up)",
        ", and the target has the Charmed or Poisoned condition",
        ", and the target is grappled and restrained if it is wet",
    ],
)
def test_a_rider_that_is_anothers_or_comes_only_sometimes_is_left_to_the_gm(rider):
    action = lick(f"{HIT}{rider}.")
    assert action.keys() - {"description"} == {"name", "attack", "damage", "by_hand"}
    assert action["damage"] == "1d4 [piercing]"


@pytest.mark.parametrize(
    "outcome",
    [
        f" {HURTS} the next time it moves",
        f" {HURTS} after each attack that it makes",
        f" {HURTS} for every 10 feet that it falls",
        ". On a failure, it must choose to either take 7 (2d6) cold damage or be stunned",
        ". On a failure, it vanishes, and each bystander takes 7 (2d6) cold damage",
        ". On a failure, the newt shivers and takes 7 (2d6) cold damage",
        ", taking 7 (2d6) cold damage on a failure, or 2 (1d4) cold damage on a success",
        ". If the saving throw fails by 5 or more, the target is also stunned",
        " or be disarmed or fall prone",
        " or sulk. It must repeat the save each dawn. On a failure, it takes 7 (2d6) cold damage",
    ],
)
def test_an_outcome_that_is_not_simply_a_failures_is_left_to_the_gm(outcome):
    action = lick(f"Foes must make {SAVE}{outcome}.")
    assert (action["save"], action.keys() & {"damage", "effect"}, "by_hand" in action) == (CON, set(), True)


@pytest.mark.parametrize(
    "outcome",
    [
        " against this magic or be blinded",
        " or else become blinded",
        ", becoming blinded on a failure",
        ". A creature that fails the save is also blinded",
        ". On a failure, they are blinded",
        ". On a failure, it is knocked prone, and is blinded",
    ],
)
def test_a_failures_condition_is_played_however_it_is_put(outcome):
    assert lick(f"Foes must make {SAVE}{outcome}.")["effect"] == {"condition": "blinded"}


@pytest.mark.parametrize(
    "rider",
    [
        f", and a Small or smaller target must succeed on {SAVE} or be grappled (escape DC 9)",
        ", and the target is grappled (escape DC 9) if it's a Small or smaller creature",
        ". If the target is Small or smaller, they are grappled (DC 9)",
    ],
)
def test_a_size_limits_a_rider_wherever_it_stands(rider):
    action = lick(f"{HIT}{rider}.")
    assert action["affects"].startswith('@target.size != "medium" and')
    assert action["effect"]["actions"][0]["do"][0]["check"]["dc"] == 9


def test_ongoing_damage_goes_only_with_the_condition_that_it_is_told_of():
    poison, burns = (
        f"{HIT}, and the target is poisoned.",
        "takes 2 (1d4) fire damage at the start of each of its turns.",
    )
    (each_turn,) = lick(f"{poison} While poisoned, it {burns}")["effect"]["actions"]
    assert each_turn["do"] == [{"damage": "1d4 [fire]"}]
    assert lick(f"{poison} If it is dry, the poisoned target {burns}")["effect"] == {"condition": "poisoned"}
    assert lick(f"{poison} Until it is doused, it {burns}")["effect"] == {"condition": "poisoned"}


def test_healing_for_each_of_something_is_text():
    assert "heal" not in lick("The newt regains 5 (2d4) hit points for each fly in reach.", "Feed (1/Day)")


def test_a_second_damage_of_several_parts_is_played_whole():
    action = lick(
        f"{HIT} plus 7 (2d6) acid damage, or 1 piercing damage plus 3 (1d6) acid damage if the newt is Bloodied."
    )
    assert action["damage"] == "if(2 * @hp > @hp.max, 1d4 [piercing] + 2d6 [acid], 1 [piercing] + 1d6 [acid])"


def test_what_comes_of_a_bad_failure_does_not_come_of_every_one():
    action = lick(
        "Constitution Saving Throw: DC 12, one creature. Failure: The target has the Poisoned condition for 1 hour. "
        "Failure by 5 or More: While Poisoned, the target also has the Unconscious condition, which ends early if the "
        "target takes damage."
    )
    assert action["effect"] == {"condition": "poisoned", "hours": 1}
    worse = {"condition": "unconscious", "hours": 1, "ends_on": ["damage"], "who": "target"}
    (step,) = action["do"]
    assert step["if"] == "@failed_by >= 5"
    assert [one.items() >= worse.items() for one in step["then"]] == [True]


@pytest.mark.parametrize(
    ("rest", "ends_on"),
    [(" or until it takes damage", ["damage"]), (". The poisoned may fall prone, until it takes damage", None)],
)
def test_damage_ends_only_the_condition_that_it_is_told_of(rest, ends_on):
    assert lick(f"Foes must make {SAVE} or be poisoned for 1 minute{rest}.")["effect"].get("ends_on") == ends_on


def test_a_half_after_a_bystanders_save_is_the_first_saves():
    action = lick(
        f"Foes must make {SAVE} {HURTS} and be thrown. Whoever they hit must succeed on a DC 9 Dexterity saving throw "
        "or be knocked prone. On a success, the target takes half the damage."
    )
    assert (action["save"], action["damage"]) == (HALVES, "2d6 [cold]")


def test_damage_with_a_half_that_cannot_be_placed_is_left_to_the_gm():
    assert "damage" not in lick(f"Foes must make {SAVE} {HURTS}, otherwise half as much damage.")


def test_whom_a_save_spares_is_played_or_warned_of():
    aim, failure = "Constitution Saving Throw: DC 12, each creature", "Failure: 7 (2d6) Cold damage."
    assert lick(f"{aim} that can see it and isn't an Undead. {failure}")["affects"] == '@target.type != "undead"'
    assert "toads" in lick(f"{aim} nearby (toads succeed automatically). {failure}")["by_hand"]


def test_an_exemption_that_is_no_type_is_warned_of():
    assert "toad" in lick(f"Each creature that isn't a toad must make {SAVE} or be stunned.")["by_hand"]


def test_a_later_try_to_break_free_is_not_rolled_on_use():
    assert "save" not in lick(f"It binds a foe. The target can use an action to end that with {SAVE}.", "Bind (1/Day)")
