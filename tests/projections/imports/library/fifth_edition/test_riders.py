import pytest

from tests.projections.imports.library.reading import EMBER_DRAKE, only, read
from tests.projections.monsters.bestiary import act, arena, lost
from tests.support.table import events

HEAD = EMBER_DRAKE.partition("Smoulders")[0]
HIT = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) slashing damage"
DREAD = (
    "Each foe nearby must succeed on a DC 13 Wisdom saving throw or become frightened for 1 minute. If a creature's "
    "saving throw is successful{}, the creature is immune to the drake's Trick for the next 24 hours."
)


def drake(text, name="Ember Drake"):
    return only(f"{HEAD}Actions\nTrick. {text}", "warp5e") | {"name": name}


def trick(text):
    return drake(text)["actions"][0]


@pytest.mark.parametrize(("whose", "wounded"), [("target", "Brin"), ("drake", "Ember Drake")])
def test_damage_that_hangs_on_being_bloodied_reads_the_one_whom_the_text_names(whose, wounded):
    monster = drake(f"{HIT}, or 20 slashing damage if the {whose} is Bloodied.")
    for who, blow in [("Brin", 300), ("Ember Drake", 40)]:
        table = arena("warp5e", monster)
        table.do("adjust_character", character=who, set={"hp.current": table.hp(who) - blow})
        before = lost(table, "Brin")
        act(table, "Ember Drake", "Trick", "Brin", attack=[15], **({} if who == wounded else {"damage": [1]}))
        assert lost(table, "Brin") - before == (20 if who == wounded else 5)


def test_a_further_proviso_on_being_bloodied_is_left_to_the_gm():
    action = trick(f"{HIT}, or 20 slashing damage if the target is Bloodied and has no shield.")
    assert (action["damage"], "no shield" in action["by_hand"]) == ("1d6+4 [slashing]", True)


@pytest.mark.parametrize(
    ("words", "share"),
    [
        (", or half with a successful DC 12 Constitution save.", "half"),
        (". A successful DC 12 Constitution saving throw halves the damage.", "half"),
        (" unless it succeeds on a DC 12 Constitution saving throw.", "none"),
    ],
)
def test_a_save_may_come_after_its_damage(words, share):
    action = trick(f"Each creature within 10 feet takes 7 (2d6) thunder damage{words}")
    assert (action["damage"], action["save"]["dc"], action["save"].get("on_success", "none")) == (
        "2d6 [thunder]",
        12,
        share,
    )
    assert "by_hand" not in action


def test_damage_is_not_dealt_whole_where_a_save_in_unknown_words_follows():
    monster = drake("Each creature nearby takes 7 (2d6) thunder damage, lessened by a DC 12 Constitution save.")
    assert (monster.get("actions", []), "2d6" in monster["traits"]["Trick"]) == ([], True)


def test_a_type_of_damage_needs_no_word_after_it():
    action = trick("Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 2d4 + 4 bludgeoning plus 3 (1d6) fire.")
    assert (action["damage"], "by_hand" in action) == ("2d4+4 [bludgeoning] + 1d6 [fire]", False)


@pytest.mark.parametrize(
    ("ending", "first", "saves_again"), [("", 20, 0), ("", 1, 1), (" or the effect ends for it", 1, 0)]
)
def test_a_day_of_immunity_holds_against_that_monster_alone(ending, first, saves_again):
    table = arena("warp5e", *(drake(DREAD.format(ending), name) for name in ("Ash", "Soot")))
    act(table, "Ash", "Trick", "Brin", save=[first])
    assert (
        len(events(act(table, "Ash", "Trick", "Brin", **{"save": [1]} if saves_again else {}), "save_made"))
        == saves_again
    )
    assert events(act(table, "Soot", "Trick", "Brin", save=[1]), "save_made")
    table.do("pass_time", hours=25)
    assert events(act(table, "Ash", "Trick", "Brin", save=[1]), "save_made")


@pytest.mark.parametrize(("second", "left"), [(1, ["petrified"]), (20, [])])
def test_a_second_failure_as_the_next_turn_ends_brings_the_worse_condition(second, left):
    text = (
        "Constitution Saving Throw: DC 12, one creature. First Failure: The target has the Restrained condition until "
        "the end of its next turn, at which point it repeats the save. Second Failure: The target has the Petrified "
        "condition for 1 hour."
    )
    table = arena("warp5e", drake(text))
    table.do("start_encounter", characters=["Ember Drake", "Brin"])
    act(table, "Ember Drake", "Trick", "Brin", save=[1])
    table.do("next_turn")
    assert "restrained" in table.sheet("Brin")["conditions"]
    table.do("next_turn", dice={"save": [second]})
    assert table.sheet("Brin")["conditions"] == left


@pytest.mark.parametrize("badly", ["the saving throw fails by 5 or more", "its saving throw result is 8 or lower"])
def test_the_sleep_of_a_bad_failure_ends_with_damage_and_leaves_the_poison(badly):
    text = (
        f"{HIT}, and the target must succeed on a DC 13 Constitution saving throw or be poisoned for 1 hour. If "
        f"{badly}, the target falls unconscious for the same duration, or until it takes damage."
    )
    for die, asleep in [(9, False), (8, True)]:
        table = arena("warp5e", drake(text))
        bonus = events(table.do("warp5e.save", character="Brin", ability="con", dice={"save": [10]}), "save_made")
        act(table, "Ember Drake", "Trick", "Brin", attack=[15], damage=[1], save=[die + 10 - bonus[0]["total"]])
        assert ("unconscious" in table.sheet("Brin")["conditions"]) == asleep
        table.do("take_damage", character="Brin", amount=1)
        assert table.sheet("Brin")["conditions"] == ["poisoned"]


def test_a_healing_touch_is_for_its_target_and_ends_what_it_names():
    table = arena("warp5e", drake("The target regains 9 (2d8) hit points and is freed from any poison or blindness."))
    for condition in ("poisoned", "blinded", "deafened"):
        table.do("apply_condition", character="Brin", condition=condition)
    act(table, "Ember Drake", "Trick", "Brin", healing=[1, 1])
    assert table.sheet("Brin")["conditions"] == ["deafened"]


@pytest.mark.parametrize(
    ("words", "field"),
    [
        ("Until this grapple ends, the drake can't bite another target.", "description"),
        ("The target is pushed 10 feet away from the drake.", "description"),
        ("The target is pushed 10 feet away from the drake and has -2 AC.", "by_hand"),
        ("Until this grapple ends, the drake has advantage against it.", "by_hand"),
    ],
)
def test_only_words_that_change_no_number_need_no_warning(words, field):
    action = trick(f"{HIT}, and the target is grappled (escape DC 13). {words}")
    assert (words in action[field], "by_hand" in action) == (True, field == "by_hand")


def test_a_trait_that_changes_damage_and_is_not_played_is_noted():
    trait = (
        "Drinks Fire. Whenever the drake is subjected to fire damage, it takes no damage and regains half as many HP."
    )
    (note,) = read(HEAD + trait, "warp5e").notes
    assert "Drinks Fire" in note.note


@pytest.mark.parametrize(
    ("dice", "conditions"),
    [
        ({"attack": [2]}, []),
        ({"attack": [15], "damage": [1], "save": [20]}, ["grappled"]),
        ({"attack": [15], "damage": [1], "save": [1]}, ["grappled", "stunned"]),
    ],
)
def test_a_hit_that_grapples_and_calls_for_a_save_does_both(dice, conditions):
    rider = "and the target is grappled (escape DC 9) and must succeed on a DC 12 Wisdom saving throw or be stunned."
    table = arena("warp5e", drake(f"{HIT}, {rider}"))
    act(table, "Ember Drake", "Trick", "Brin", **dice)
    assert sorted(table.sheet("Brin")["conditions"]) == conditions
