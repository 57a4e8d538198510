"""The pieces of a stat line that have no label."""

import pytest

from tests.projections.imports.library.reading import BOG_HOUND, only, read


@pytest.mark.parametrize(
    ("bare", "labelled"),
    [
        ("HD 5 AC 6 1d4/1d4/1d8 + grip F2 MV 9", "HD 5, AC 6, Att 1d4/1d4/1d8 + grip, Save F2, MV 9"),
        ("AC 6, HD 5, MV 60' (20'), 2d6 or 1d4, MU5, ML 7", "AC 6, HD 5, MV 60' (20'), Att 2d6 or 1d4, SV MU5, ML 7"),
        ("AC 6, HD 5, MV 9, Fighter 2 1d8, ML 7", "AC 6, HD 5, MV 9, Att 1d8, Save F2, ML 7"),
        ("AC 6, HD 5, XP 20, Ftr2", "AC 6, HD 5, XP 20, Save F2"),
        ("AC 6, HD 5, D3 W4 P5 B6 S7, ML 7", "AC 6, HD 5, SV D3 W4 P5 B6 S7, ML 7"),
        ("AC 6, HD 5, NM, ML 7", "AC 6, HD 5, Save NM, ML 7"),
        ("HD 5 AC 6 1d6 D4 MV 9", "HD 5, AC 6, Att 1d6, Save D4, MV 9"),
        ("HD 5, AC 6, 30 hp, bite 1d6, ML 7, 410 XP", "HD 5, AC 6, hp 30, Att bite 1d6, ML 7, XP 410"),
    ],
)
def test_a_piece_is_known_by_its_shape(bare, labelled):
    assert only(f"Eft: {bare}", "ose") == only(f"Eft: {labelled}", "ose")


@pytest.mark.parametrize("words", ["ML 7; see area C2", "ML 7 (9 near tower F1, 1d6)", "ML 7; 2d6 more come at dusk"])
def test_a_remark_is_no_piece(words):
    eft = only(f"Eft: AC 6, HD 5, {words}", "ose")
    assert (eft["saves"], eft.get("actions")) == (only("Eft: AC 6, HD 5", "ose")["saves"], None)


@pytest.mark.parametrize("piece", ["R3", "D6", "16", "+6"])
def test_no_table_stands_in_for_what_an_unread_piece_may_give(piece):
    (skipped,) = read(f"{BOG_HOUND}\nEft: AC 6, HD 5, MV 9, {piece}, ML 7", "ose").skipped
    assert (skipped.name, skipped.reason.startswith(f'"{piece}" has no label')) == ("Eft", True)


@pytest.mark.parametrize(
    "text", ["Eft\nHD 5 AC 6 F2 MV 9 ML 7", "Eft (F2; AC 6; HD 5; ML 7)", "Here doze 2 efts (F2, AC 6, HD 5) in mud."]
)
def test_a_class_and_level_give_the_saves_wherever_the_name_stands(text):
    assert only(text, "ose")["saves"] == only("Eft: AC 6, HD 5, Save F2", "ose")["saves"]
