import textwrap

import pytest

from projections.imports.errors import UnreadableFile
from tests.projections.imports.library.reading import BOG_HOUND, EMBER_DRAKE, actions, entries, only, read


def numbers(fields):
    return fields["ac"], fields["max_hp"], fields["attack_bonus"], fields["saves"]["death"], fields["xp_value"]


def test_a_stat_line_gives_its_numbers_and_attacks():
    hound = only(BOG_HOUND, "ose")
    assert (numbers(hound), hound["morale"]) == ((14, 15, 4, 11, 1080), 9)
    assert actions(hound) == {
        "Claw": {"attack": {"bonus": 4}, "damage": "1d4"},
        "Bite": {"attack": {"bonus": 4}, "damage": "1d8+1"},
        "Multiattack": {"sequence": ["Claw", "Claw", "Bite"]},
    }


@pytest.mark.parametrize(
    "pasted",
    [
        BOG_HOUND.replace("×", "x"),
        BOG_HOUND.replace(" × ", "x "),
        BOG_HOUND.replace("AC ", "**AC** ").replace("HD", "**HD**").replace("Bog Hound:", "- **Bog Hound:**"),
        BOG_HOUND.replace(": ", "\n"),
        BOG_HOUND.replace("5 [14]", "5").replace("15 [+4]", "15"),
        BOG_HOUND.replace("5 [14]", "[14]").replace("THAC0 15", "THACO"),
        BOG_HOUND.replace(", ", "; ").replace(" ", "\u00a0"),
        BOG_HOUND.replace("claw", "cl-\naw"),
        BOG_HOUND.replace("), 1 ×", ")\n1 ×"),
        BOG_HOUND.encode("utf-16"),
        BOG_HOUND.encode("windows-1252"),
    ],
)
def test_a_line_reads_the_same_however_it_was_pasted(pasted):
    assert only(pasted, "ose") == only(BOG_HOUND, "ose")


def test_lines_may_break_at_any_word():
    whole = [BOG_HOUND, BOG_HOUND.replace("Bog Hound", "Mire")]
    for width in range(9, 120):
        broken = "\n".join(textwrap.fill(line, width, break_long_words=False) for line in whole)
        assert entries(broken.replace("Bog\nHound", "Bog Hound"), "ose") == entries("\n".join(whole), "ose"), broken


def test_what_a_line_leaves_out_comes_from_its_hit_dice():
    assert numbers(only("Hulk: AC −1, HD 7*, Att 1 × fist (2d6)", "ose")) == (20, 31, 6, 8, 850)


def test_a_line_with_no_ac_is_refused_for_that():
    with pytest.raises(UnreadableFile, match="Hulk: It has no AC"):
        read("Hulk: THAC0 15, HD 4+1, Att 1 × club (1d10)", "ose")


def test_an_older_line_gives_damage_as_a_range_and_saves_by_class():
    brute = only("Brute (AC 6; HD 2; hp 11; #AT 3; D 1-4/1-4/2-8; Save T1; ML 8)", "ose")
    assert numbers(brute) == (13, 11, 1, 13, 20)
    assert [one.get("damage") for one in brute["actions"]] == ["1d4", "2d4", None]


def test_what_cannot_be_played_is_kept_and_noted():
    line = "Eye: AC 4 [15] (9 [10] asleep), HD 2, Att 1 × bite (1d6 + rot) or gaze\n- Sees all: Never surprised."
    eye = only(line, "ose")
    assert list(actions(eye)) == ["Bite"]
    assert eye["traits"] == {
        "AC": "4 [15] (9 [10] asleep)",
        "Attacks": "1 × bite (1d6 + rot) or gaze",
        "Sees all": "Never surprised.",
    }
    assert len(read(line, "ose").notes) == 2


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Bad: AC 7 [12], HD varies, ML 2", "not those of one creature"),
        ("Bad: AC 10, HD 1", "ascending or descending"),
        ("Bad: HD 1, ML 2", "no AC"),
        ("Bad: a big one", "no AC and HD"),
    ],
)
def test_a_line_that_cannot_be_read_is_skipped_and_spoils_no_other(line, reason):
    reading = read(f"Good: AC 7, HD 1\n{line}", "ose")
    assert [(one.name, reason in one.reason) for one in reading.skipped] == [("Bad", True)]
    assert "morale" not in only(f"Good: AC 7, HD 1\n{line}", "ose")


def test_a_markdown_block_takes_the_traits_of_its_family():
    table = "| Armour Class | 5 [14] |\n| --- | --- |\n| Hit Dice | 2** (9hp) |\n| Attacks | 1 × peck (1d4) |\n"
    text = f"# Crow\n\n- **Omen:** Bodes ill.\n\n## Dire Crow\n\n{table}\n- **Omen:** See main entry.\n- **Big:** Very."
    crow = entries(text, "ose")["Dire Crow"]
    assert (numbers(crow), crow["traits"]) == ((14, 9, 1, 12, 30), {"Omen": "Bodes ill.", "Big": "Very."})


@pytest.mark.parametrize("key", ["data", "system"])
def test_a_foundry_actor_attacks_by_colour(key):
    def weapon(name, colour, times):
        return {"name": name, "type": "weapon", key: {"damage": "1d6", "pattern": colour, "counter": {"max": times}}}

    sheet = {"hp": {"hd": "4d8 + 1", "max": "20"}, "ac": {"value": 6}, "thac0": {"value": 15}, "details": {"xp": "99"}}
    items = [weapon("Hoof", "green", 2), weapon("Charge", "red", 1), weapon("Bite", "green", 1)]
    stag = only({"name": "Stag", "type": "monster", key: sheet, "items": items}, "ose")
    assert numbers(stag) == (13, 20, 4, 10, 99)
    assert actions(stag)["Multiattack"] == {"sequence": ["Hoof", "Hoof", "Bite"]}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (EMBER_DRAKE, "warp5e"),
        ("", "no monster"),
        ("Dear diary", "no monster"),
        ('[{"a": 1}', "cut short"),
        ("{a}", "JSON"),
    ],
)
def test_a_file_with_nothing_to_read_names_the_cause(file, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read(file, "ose")
