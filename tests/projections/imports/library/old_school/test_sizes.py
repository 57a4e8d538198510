import pytest

from tests.projections.imports.library.reading import actions, entries, only, read

NAMES = ["Newt", "Newt (4 HD)", "Newt (5 HD)"]


def newts(hd="3 to 5", **fields):
    fields = {"Armor Class": "5 [14]", "Hit Dice": hd} | fields
    return "Newt\n" + "".join(f"{label}: {value}\n" for label, value in fields.items())


def each(text, field):
    found = entries(text, "ose")
    assert list(found) == NAMES
    return [one.get(field) for one in found.values()]


@pytest.mark.parametrize(
    "hd",
    ["3 to 5", "3-5", "3–5 HD", "3, 4, or 5", "3 / 4 / 5", "3 to 5 (roll 1d3+2)", "3 (+3) to 5 (+5)", "2 HD + 1d3 HD"],
)
def test_several_hit_dice_give_a_monster_each(hd):
    assert (each(newts(hd), "hit_dice"), each(newts(hd), "max_hp")) == (["3", "4", "5"], [13, 18, 22])


@pytest.mark.parametrize(
    ("hd", "dice"),
    [
        ("3-1", "3-1"),
        ("1/2", "1/2"),
        ("1/4", "1d2"),
        ("12+", "12"),
        ("10 (+1d4 hp)", "10+2"),
        ("17 HD", "17"),
        ("11; 75 hp", "11"),
        ("8+1d6", "8+3"),
    ],
)
def test_one_size_may_look_like_several(hd, dice):
    assert only(newts(hd), "ose")["hit_dice"] == dice


@pytest.mark.parametrize(
    ("label", "printed", "xp"),
    [
        ("XP", "50 / 125 / 1,300", [50, 125, 1300]),
        ("XP", "70", [70, 70, 70]),
        ("XP", "3 HD: 50 +1/hp 4 HD: 80 +2/hp\n5 HD: 90 +3/hp", [63, 116, 156]),
        ("Level/XP", "3HD: 50+1/hp 4HD: 80+2/hp 5HD: 90+3/hp", [63, 116, 156]),
        ("XP", "145 - 360", [145, 240, 360]),
        ("Challenge Level/XP", "3 HD (4/120), 4 HD (5/240), 5 HD (9/1,100)", [120, 240, 1100]),
        ("Challenge Level/XP", "HD 3 (4/120); HD 4 (5/240); HD 5 (6/400)", [120, 240, 400]),
        ("HDE/XP", "4/120; 5/240; 6/400", [120, 240, 400]),
        ("HDE/XP", "7-9/600-1,100", [600, 800, 1100]),
    ],
)
def test_each_size_has_its_own_xp(label, printed, xp):
    assert each(newts(**{label: printed}), "xp_value") == xp


def test_each_size_has_its_own_figures():
    text = newts("3 to 5* (9 / 19 / 29hp)", **{"Armor Class": "4 [15] to 2 [17]", "Save": "14, 13, or 11"})
    assert [each(text, field) for field in ("ac", "max_hp", "hit_dice")] == [
        [15, 16, 17],
        [9, 19, 29],
        ["3*", "4*", "5*"],
    ]
    assert [saves["breath"] for saves in each(text, "saves")] == [14, 13, 11]


@pytest.mark.parametrize(
    ("fields", "damage", "count"),
    [
        ({"Attacks": "1 × bite (1d4 / 1d6 / 2d6)"}, ["1d4", "1d6", "2d6"], [0, 0, 0]),
        ({"Attacks": "3-5 bites (1d6)"}, ["1d6"] * 3, [3, 4, 5]),
        ({"Attacks": "1 bite", "Damage": "1d4 (3-4 HD) or 1d8 (5 HD)"}, ["1d4", "1d4", "1d8"], [0, 0, 0]),
        ({"Attacks": "1 bite", "Damage": "1d4 (HD 3), 1d8 (4-5 HD)"}, ["1d4", "1d8", "1d8"], [0, 0, 0]),
        ({"Attacks": "3", "Damage": "1d4/1d4/1d8"}, ["1d4"] * 3, [3, 3, 3]),
        ({"Attacks": "1 bite", "Damage": "1d4 or 1d8"}, [None] * 3, [0, 0, 0]),
        ({"Attacks": "1 bite (1d6 per HD)"}, ["(@level)d6"] * 3, [0, 0, 0]),
    ],
)
def test_each_size_has_its_own_attacks(fields, damage, count):
    found = [actions(one) for one in entries(newts(**fields), "ose").values()]
    assert [next(iter(one.values())).get("damage") for one in found] == damage
    assert [len(one.get("Multiattack", {}).get("sequence", ())) for one in found] == count


def test_a_size_whose_ac_is_not_printed_is_skipped_by_name():
    assert [one.name for one in read(newts(**{"Armor Class": "12 to 17"}), "ose").skipped] == NAMES[1:2]


def test_an_ac_that_worsens_is_not_dealt_out_by_size():
    assert each(newts(**{"Armor Class": "2 to 9"}), "ac") == [17, 17, 17]


@pytest.mark.parametrize(
    ("label", "printed", "xp"),
    [
        ("XP", "100 - 900", [100, 75, 900]),
        ("XP", "3 HD: 50, 5 HD: 90", [50, 75, 90]),
        ("CL/XP", "CL = (hp/4) +2", [35, 75, 175]),
    ],
)
def test_a_size_whose_xp_is_not_printed_takes_that_of_its_hit_dice_with_a_note(label, printed, xp):
    text = newts(**{label: printed})
    assert each(text, "xp_value") == xp
    assert any(one.name == NAMES[1] and one.note.startswith("XP is") for one in read(text, "ose").notes)


def test_sizes_whose_saves_cannot_be_told_apart_take_those_of_their_hit_dice():
    assert [saves["death"] for saves in each(newts(Save="14 or 11"), "saves")] == [12, 10, 10]


def test_a_challenge_level_is_never_taken_for_xp():
    assert each(newts(**{"CL/XP": "3 HD (4/), 4 HD (5,240), 5 HD (6/400)"}), "xp_value") == [35, 75, 400]


def test_sizes_listed_under_one_name_are_all_kept():
    assert each("".join(f"Newt: AC 7, HD {dice}*\n" for dice in (3, 4, 5)), "level") == [3, 4, 5]
