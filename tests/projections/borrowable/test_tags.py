"""O17."""

import pytest

from tests.support.table import Table


@pytest.fixture
def table():
    table = Table("ose")
    table.add("Brin", "fighter", level=2, career="Miller")
    table.do("grant_tag", character="Brin", tag="Oathbound")
    return table


def test_there_is_a_slot_for_each_level_besides_the_career(table):
    table.do("grant_tag", character="Brin", tag="Marked")
    assert "replaces" in table.forbids("O17", "grant_tag", character="Brin", tag="Famous")["detail"]
    table.do("adjust_character", character="Brin", set={"level": 3})
    table.do("grant_tag", character="Brin", tag="Famous")
    assert table.sheet("Brin")["tags"] == ["Miller", "Oathbound", "Marked", "Famous"]


@pytest.mark.parametrize(("old", "tags"), [("oathbound", ["Miller", "Lord"]), ("Miller", ["Lord", "Oathbound"])])
def test_a_new_tag_takes_the_place_of_an_old_one(table, old, tags):
    table.do("grant_tag", character="Brin", tag="Lord", replaces=old)
    assert table.sheet("Brin")["tags"] == tags


def test_a_tag_is_held_once_and_only_a_held_one_is_replaced(table):
    table.forbids("O17", "grant_tag", character="Brin", tag="MILLER")
    table.forbids("O17", "grant_tag", character="Brin", tag="Lord", replaces="Famous")


def test_the_gm_sets_tags_as_the_sheet_shows_them(table):
    table.do("adjust_character", character="Brin", set={"tags": ["Smith", "Marked"]})
    sheet = table.sheet("Brin")
    assert (sheet["career"], sheet["tags"], sheet["free_tag_slots"]) == ("Smith", ["Smith", "Marked"], 1)
