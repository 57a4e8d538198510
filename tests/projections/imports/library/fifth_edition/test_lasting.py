import pytest

from tests.projections.imports.characters.bringing import bring_in, export_of
from tests.projections.imports.library.fifth_edition.test_riders import HEAD, HIT, drake
from tests.projections.imports.library.reading import only
from tests.projections.monsters.bestiary import act, arena, lost
from tests.support.table import Table, events

DRAKE = "Ember Drake"
INSIDE = (
    "While swallowed, the target is blinded and restrained, and it takes 5 (2d4) fire damage at the start of each of "
    "the drake's turns. If the drake takes 12 damage or more on a single turn from a creature inside it, the drake "
    "must succeed on a DC 16 Constitution saving throw at the end of that turn or regurgitate the creature, which "
    "falls prone."
)
GULP = (
    f"{HIT}, and the target is grappled (escape DC 13).\nGulp. The drake makes one trick attack against a Medium or "
    f"smaller target it is grappling. If the attack hits, the target is swallowed, and the grapple ends. {INSIDE}"
)
STING = (
    f"{HIT}, and the target must make a DC 12 Constitution saving throw, taking 20 poison damage on a failed save. If "
    "the poison damage reduces the target to 0 hit points, the target is stable but poisoned for 2 hours, even after "
    "regaining hit points, and is paralyzed while poisoned in this way."
)
FEVER = (
    f"{HIT}. The target must succeed on a DC 12 Constitution saving throw or become poisoned until the disease is "
    "cured. Every 24 hours that elapse, the target must repeat the saving throw, reducing its hit point maximum by "
    "4 (1d8) on a failure. The disease is cured on a success."
)


def whole(text):
    monster = drake(text)
    assert [one["by_hand"] for one in monster["actions"] if "by_hand" in one] == []
    return arena("warp5e", monster)


def conditions(table):
    return set(table.sheet("Brin")["conditions"])


def fight(table):
    """The drake goes first."""
    table.do("start_encounter", characters=[DRAKE, "Brin"])
    if table.log.head.state.encounter.turn == table.sheet("Brin")["id"]:
        table.do("next_turn")
    return table


def swallowed():
    table = fight(whole(GULP))
    for action in ("Trick", "Gulp"):
        act(table, DRAKE, action, "Brin", attack=[15], damage=[1])
    return table


def test_the_swallowed_take_damage_as_the_monsters_turn_starts_until_it_dies():
    table = swallowed()
    table.do("next_turn")
    assert (conditions(table), lost(table, "Brin")) == ({"swallowed", "blinded", "restrained"}, 10)
    table.do("next_turn", dice={"damage": [3, 4]})
    assert lost(table, "Brin") == 17
    table.do("declare_dead", character=DRAKE)
    assert conditions(table) == {"prone"}


def test_one_who_is_not_grappled_is_only_bitten():
    table = whole(GULP)
    act(table, DRAKE, "Gulp", "Brin", attack=[15], damage=[1])
    assert (conditions(table), lost(table, "Brin")) == (set(), 5)


@pytest.mark.parametrize(("blows", "die", "is_out"), [((6, 6), 1, True), ((6, 6), 20, False), ((6, 5), None, False)])
def test_enough_damage_from_within_in_one_turn_makes_the_monster_save(blows, die, is_out):
    table = swallowed()
    table.do("take_damage", character=DRAKE, amount=6, by="Brin")
    table.do("next_turn")
    table.do("take_damage", character=DRAKE, amount=15)
    for blow in blows:
        table.do("take_damage", character=DRAKE, amount=blow, by="Brin")
    entry = table.do("next_turn", dice=({"save": [die]} if die else {}) | ({} if is_out else {"damage": [1, 1]}))
    assert (len(events(entry, "save_made")), conditions(table) == {"prone"}) == (bool(die), is_out)


@pytest.mark.parametrize(("die", "harm"), [(1, 6), (20, 0)])
def test_the_engulfed_save_each_turn_and_not_as_they_are_engulfed(die, harm):
    monster = drake(
        "It folds a foe in its wings. The engulfed target is blinded and unable to breathe, and it must succeed on a "
        "DC 13 Constitution saving throw at the start of each of the drake's turns or take 6 fire damage."
    )
    assert "unable to breathe" in monster["actions"][0]["by_hand"]
    table = fight(arena("warp5e", monster))
    assert not events(act(table, DRAKE, "Trick", "Brin"), "save_made")
    table.do("next_turn")
    table.do("next_turn", dice={"save": [die]})
    assert (conditions(table), lost(table, "Brin")) == ({"engulfed", "blinded"}, harm)


@pytest.mark.parametrize(("zero_hp", "status"), [(None, "active"), ("dying", "unconscious")])
def test_poison_that_drops_its_victim_leaves_them_stable_and_paralysed(zero_hp, status):
    table = whole(STING)
    if zero_hp:
        table.do("set_options", options={"zero_hp": zero_hp})
    table.do("adjust_character", character="Brin", set={"hp.current": 6})
    act(table, DRAKE, "Trick", "Brin", attack=[15], damage=[1], save=[1])
    assert (table.hp("Brin"), table.sheet("Brin")["status"]) == (0, status)
    table.do("heal", character="Brin", amount=5)
    assert conditions(table) == {"poisoned", "paralyzed"}
    table.do("pass_time", hours=2)
    assert conditions(table) == set()


@pytest.mark.parametrize(("hp", "status"), [(5, "dying"), (26, "active")])
def test_the_poison_spares_nobody_whom_it_did_not_drop(hp, status):
    table = whole(STING)
    table.do("set_options", options={"zero_hp": "dying"})
    table.do("adjust_character", character="Brin", set={"hp.current": hp})
    act(table, DRAKE, "Trick", "Brin", attack=[15], damage=[1], save=[1])
    assert (table.sheet("Brin")["status"], "paralyzed" in conditions(table)) == (status, False)


def test_a_disease_wastes_its_victim_once_a_day_however_often_caught_until_it_is_cured():
    table = whole(FEVER)
    table.do("pass_time", hours=5)
    for _ in range(2):
        act(table, DRAKE, "Trick", "Brin", attack=[15], damage=[1], save=[1])
    assert not events(table.do("pass_time", hours=23), "save_made")
    table.do("pass_time", hours=25, dice={"save": [1, 1], "damage": [3, 8]})
    assert (table.sheet("Brin")["hp"]["max"], conditions(table)) == (489, {"diseased", "poisoned"})
    table.do("pass_time", hours=24, dice={"save": [20]})
    assert (table.sheet("Brin")["hp"]["max"], conditions(table)) == (500, set())


def test_a_curse_that_takes_the_whole_maximum_kills():
    table = whole(
        f"{HIT}. The target must succeed on a DC 12 Wisdom saving throw or be cursed with ash. The cursed target can't "
        "regain hit points, and its hit point maximum decreases by 251 (1d4 + 249) every 24 hours."
    )
    act(table, DRAKE, "Trick", "Brin", attack=[15], damage=[1], save=[1])
    for status in ("active", "dead"):
        table.do("pass_time", hours=24, dice={"damage": [1]})
        assert table.sheet("Brin")["status"] == status


@pytest.mark.parametrize("end", ["damage", "death"])
def test_a_charm_ends_with_a_save_on_damage_or_with_its_giver(end):
    table = whole(
        "One foe must succeed on a DC 12 Wisdom saving throw or be charmed until the drake dies. Whenever the charmed "
        "target takes damage, the target can repeat the saving throw."
    )
    act(table, DRAKE, "Trick", "Brin", save=[1])
    table.do("take_damage", character="Brin", amount=1, dice={"save": [1]})
    assert conditions(table) == {"charmed"}
    if end == "damage":
        table.do("take_damage", character="Brin", amount=1, dice={"save": [20]})
    else:
        table.do("declare_dead", character=DRAKE)
    assert conditions(table) == set()


def test_a_glare_drops_only_the_frightened_to_0_hp():
    table = whole("It eyes one frightened creature, which must succeed on a DC 12 Wisdom save or drop to 0 hit points.")
    table.do("set_options", options={"zero_hp": "dying"})
    act(table, DRAKE, "Trick", "Brin")
    assert lost(table, "Brin") == 0
    table.do("apply_condition", character="Brin", condition="frightened")
    act(table, DRAKE, "Trick", "Brin", save=[1])
    assert (table.hp("Brin"), table.sheet("Brin")["status"]) == (0, "dying")


@pytest.mark.parametrize(("die", "left"), [(1, {"poisoned", "unconscious"}), (14, set())])
def test_a_bad_failure_brings_a_longer_poison_and_sleep(die, left):
    table = whole(
        f"{HIT}. The target must succeed on a DC 19 Wisdom saving throw or be poisoned for 1 minute. If the "
        "saving throw fails by 9 or more, the target is instead poisoned for 4 (1d6) minutes and "
        "unconscious while poisoned in this way."
    )
    act(table, DRAKE, "Trick", "Brin", attack=[15], damage=[1], save=[die], **{"roll": [3]} if left else {})
    table.do("pass_time", minutes=2)
    assert conditions(table) == left


def test_absorbed_damage_heals():
    trait = (
        "Drinks Acid. Whenever it is subjected to acid damage, it instead regains hit points equal to the acid damage."
    )
    table = arena("warp5e", only(HEAD + trait, "warp5e") | {"name": DRAKE})
    for amount, wounds in [(20, 20), ("7 [acid]", 13), ("5 [fire]", 13), ("30 [acid]", 0)]:
        table.do("take_damage", character=DRAKE, amount=amount)
        assert lost(table, DRAKE) == wounds


@pytest.mark.parametrize("kind", [{}, {"shots": 1}, {"attack": {"bonus": 30}}])
@pytest.mark.parametrize(("level", "is_touched"), [(1, False), (2, True)])
def test_a_spell_does_nothing_to_one_who_is_proof_against_its_level(kind, level, is_touched):
    trait = (
        "Spellproof. The drake can't be affected by spells of 1st level or lower. It has advantage on saving throws "
        "against all other spells and magical effects."
    )
    table = arena("warp5e", only(HEAD + trait, "warp5e") | {"name": DRAKE})
    hex_ = {"name": "Jinx", "spell": {"level": level}, "damage": 3, "effect": {"condition": "prone"}, **kind}
    table.do("add_monsters", monster={"name": "Adept", "max_hp": 90, "spellcasting": {"level": 9}, "actions": [hex_]})
    table.log.roll = lambda sides: sides - 1
    table.do("act", character="Adept", action="Jinx", targets=[DRAKE], manual=False)
    assert (lost(table, DRAKE), table.sheet(DRAKE)["conditions"]) == ((3, ["prone"]) if is_touched else (0, []))


def test_a_pack_can_answer_the_end_of_a_turn():
    table = fight(arena("warp5e", drake(f"{HIT}.")))
    table.do(
        "define_rules",
        name="Smoke",
        rules={"triggers": [{"name": "Cough", "when": "turn_ended", "do": [{"damage": 2}]}]},
    )
    for harm in (0, 2, 2):
        table.do("next_turn")
        assert lost(table, "Brin") == harm


def test_an_import_names_a_hold_or_a_disease_that_stayed_behind():
    diseased = whole(FEVER)
    act(diseased, DRAKE, "Trick", "Brin", attack=[15], damage=[1], save=[1])
    for table in (swallowed(), diseased):
        sheet, notes = bring_in(Table("warp5e"), export_of(table, "Brin"))
        assert (sheet["conditions"], "conditions" in " ".join(notes)) == ([], True)


@pytest.mark.parametrize(("removed", "left"), [("poisoned", set()), ("unconscious", {"poisoned"})])
def test_a_sleep_ends_with_its_poison_but_the_poison_outlasts_a_waking(removed, left):
    table = whole(
        f"{HIT}, and the target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 hour. If the "
        "saving throw fails by 5 or more, the target is also unconscious while poisoned in this way."
    )
    act(table, DRAKE, "Trick", "Brin", attack=[15], damage=[1], save=[1])
    assert conditions(table) == {"poisoned", "unconscious"}
    table.do("remove_condition", character="Brin", condition=removed)
    assert conditions(table) == left


def test_a_wound_that_one_can_have_only_once_calls_for_no_second_save():
    text = (
        f"{HIT}. If the target is a creature and doesn't already have an infernal wound, it must succeed on a DC 12 "
        "Constitution saving throw or receive an infernal wound. It loses 2 (1d4) hit points at the start of each of "
        "its turns."
    )
    table = arena("warp5e", drake(text))
    act(table, DRAKE, "Trick", "Brin", attack=[15], damage=[1], save=[1])
    assert conditions(table) == {"infernal wound"}
    assert events(act(table, DRAKE, "Trick", "Brin", attack=[15], damage=[1]), "save_made") == []
