"""O22 and O24."""

import pytest

from tests.support.table import event


def passes(table, skill, *faces, **fields):
    entry = table.do("ose.use_skill", character="Pip", skill=skill, dice={"skill": list(faces)}, **fields)
    return event(entry, "skill_used")["success"]


@pytest.mark.parametrize(
    ("class_", "level", "points", "skills"),
    [
        ("thief", 1, 4, "cs tr hn hs ms ol pp rl"),
        ("thief", 3, 8, "cs tr hn hs ms ol pp rl"),
        ("acrobat", 1, 2, "cs fa hs ms tw"),
        ("assassin", 3, 4, "cs hn hs ms"),
        ("fighter", 3, 0, ""),
    ],
)
def test_skills_start_at_one_in_six_with_points_by_class_and_level(table, class_, level, points, skills):
    table.add("Pip", class_, level=level)
    sheet = table.sheet("Pip")
    assert (sheet["skill_points"], sheet["skills"]) == (points, dict.fromkeys(skills.split(), 1))


def test_each_point_adds_one_in_six_and_is_spent_once(table):
    table.add("Pip", "thief")
    table.forbids("O22", "ose.allocate_skills", character="Pip", points={"ol": 3, "ms": 2})
    table.forbids("O22", "ose.allocate_skills", character="Pip", points={"tw": 1})
    table.do("ose.allocate_skills", character="Pip", points={"Open Locks": 3, "MS": 1})
    table.forbids("O22", "ose.allocate_skills", character="Pip", points={"cs": 1})
    assert [passes(table, "ol", 4), passes(table, "ol", 5), passes(table, "cs", 1), passes(table, "cs", 2)] == [
        1,
        0,
        1,
        0,
    ]
    assert not passes(table, "ol", 4, modifier=-1)


def test_six_in_six_is_the_most_and_fails_only_on_two_sixes(table):
    table.add("Pip", "thief", level=2)
    table.forbids("O22", "ose.allocate_skills", character="Pip", points={"ol": 6})
    table.do("ose.allocate_skills", character="Pip", points={"ol": 5})
    assert [passes(table, "ol", *faces) for faces in ((6, 5), (5, 6), (6, 6))] == [True, True, False]


def test_an_action_point_rerolls_a_skill(table):
    table.add("Pip", "thief", action_points=1)
    table.do("start_encounter")
    passes(table, "ms", 4)
    failed = table.head
    table.do("spend_action_point", character="Pip", use="reroll", dice={"skill": [1]})
    assert table.entry(failed)["current_events"][0]["success"]


def test_a_halfling_of_any_class_hides_on_three_in_six(table):
    table.add("Pip", "fighter", race="halfling")
    table.add("Brin", "thief")
    assert [passes(table, "hide", face) for face in (3, 4)] == [True, False]
    table.forbids("O24", "ose.use_skill", character="Brin", skill="hide")


@pytest.mark.parametrize("fields", [{"wilderness": True}, {"cover": False}, {"noticed": True}])
def test_that_hiding_needs_cover_no_notice_and_no_wilderness(table, fields):
    table.add("Pip", "halfling", race="halfling")
    table.forbids("O24", "ose.use_skill", character="Pip", skill="hide", **fields)
