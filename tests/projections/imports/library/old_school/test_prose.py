"""An old-school monster's defences and regeneration, from its list of powers or its description."""

import pytest

from tests.projections.imports.library.old_school.test_figures_as_printed import newt, notes
from tests.projections.imports.library.reading import actions, only


def described(prose, **fields):
    return f"{newt(**fields)}\n{prose}\n"


@pytest.mark.parametrize(
    ("special", "proviso"),
    [
        ("+1 weapon to hit", "magical"),
        ("+2 weapon to hit", "magical +2"),
        ("+ 2 or better weapon to hit", "magical +2"),
        ("Slime, +3 magic weapons or better needed to hit", "magical +3"),
        ("Only hit by +2 weapons or better", "magical +2"),
        ("+2 or silver weapon required to hit", "magical +2 or silvered"),
        ("+1 weapon to hit; carries a +3 weapon", "magical"),
        ("Only harmed by magic weapons, swings a +2 magic oar", "magical"),
        ("Magic or silver weapons to hit", "magical or silvered"),
    ],
)
def test_the_weapon_that_it_takes_keeps_its_bonus(special, proviso):
    (rule,) = only(newt(Special=special), "ose")["immunities"]
    assert set(rule.removeprefix("all unless ").split(" or ")) == set(proviso.split(" or "))


def test_two_rules_on_what_harms_it_are_one():
    text = described("Newts can only be hurt by silver or +2 weapons.", Special="immune to normal weapons")
    assert only(text, "ose")["immunities"] == ["all unless silvered or magical +2"]


@pytest.mark.parametrize(
    ("prose", "immunities"),
    [
        ("A newt may only be struck by weapons of at least +3 enchantment.", ["all unless magical +3"]),
        ("A +2 or better weapon is needed to hit them.", ["all unless magical +2"]),
        ("They lick stones and are immune to all mundane and magical forms of fire.", ["fire"]),
        ("As a thing of slush, the newt takes no damage from coldbased attacks.", ["cold"]),
        ("They are also impervious to damage from electricity, acid , and cold.", ["lightning", "acid", "cold"]),
        ("It is immune to sleep, charm, cold, and poison.", ["cold", "poison"]),
    ],
)
def test_a_plain_sentence_on_its_defences_is_played_with_no_note(prose, immunities):
    assert only(described(prose), "ose")["immunities"] == immunities
    assert "Description" not in notes(described(prose))


@pytest.mark.parametrize(
    "prose",
    [
        "They are partially immune to fire.",
        "Newts are not immune to fire.",
        "It is 50% immune to fire.",
        "They take half or no damage from fire.",
        "As long as they are wet, they are immune to fire.",
        "They serve priests who are immune to fire.",
        "Their keepers are immune to fire.",
        "Newts are immune to blunt weapons.",
    ],
)
def test_any_other_sentence_on_defences_is_noted_and_not_played(prose):
    assert "immunities" not in only(described(prose), "ose")
    assert "Description" in notes(described(prose))


@pytest.mark.parametrize(
    ("name", "prose", "is_undead"),
    [
        ("Zombie, Tallow", "", True),
        ("Tallow Lich (13 HD)", "", True),
        ("Undead Newt", "", True),
        ("Newt, Giant Vampire", "", False),
        ("Ghoul Moth", "", False),
        ("Newt", "Like all undead, they are silent.", True),
        ("Newt", "Newts are undead of the marsh.", True),
        ("Newt", "Unlike the undead, they are loud. Their foes are undead.", False),
    ],
)
def test_it_is_undead_by_the_head_of_its_name_or_by_its_description(name, prose, is_undead):
    fields = only(described(prose).replace("Newt", name, 1), "ose")
    assert (fields.get("creature_type") == "undead") == is_undead


@pytest.mark.parametrize(
    "prose", ["They regenerate 1 hit point per two rounds.", "Rooting allows a newt to regenerate 3 hp per round."]
)
def test_regeneration_that_is_not_of_every_round_is_noted_and_not_played(prose):
    assert not actions(only(described(prose), "ose"))
    assert "Description" in notes(described(prose))


def test_a_description_can_delay_regeneration_and_say_what_stops_it():
    prose = "After three rounds, newts regenerate 2 hp each round. Fire tickles, but cold burns cannot be regenerated."
    played = actions(only(described(prose), "ose"))
    assert played["Regeneration"]["do"] == [{"heal": 2}]
    assert played["Regeneration delayed"]["do"][0]["rounds"] == 3
    assert played["Regeneration stopped"]["if"] == "@hp > 0 and (@event.types.cold)"


def test_a_list_of_powers_can_say_what_stops_regeneration():
    played = actions(only(newt(Special="regenerates (2 hp/round, except fire)"), "ose"))
    assert played["Regeneration stopped"]["if"] == "@hp > 0 and (@event.types.fire)"


@pytest.mark.parametrize(("second", "against"), [("spells", "spells"), ("wands", None)])
def test_a_rider_takes_the_save_on_which_its_sentences_agree(second, against):
    prose = f"Its spit paralyses (save vs. spells). Sweat can paralyse too, and calls for a save vs. {second}."
    bite = actions(only(described(prose, Attacks="1 bite (1d4 + paralysis)"), "ose"))["Bite"]
    assert bite.get("save", {}).get("against") == against
