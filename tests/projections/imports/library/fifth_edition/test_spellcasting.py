import pytest

from projections.games.core.characters.stat_blocks import spells_held
from projections.kernel.deciding.library import Library, LibraryEntry
from tests.projections.imports.library.fifth_edition.newt import newt

WISE = "Its spellcasting ability is Wisdom"


def casting(*texts):
    return newt(traits=[{"name": f"Magic {at}", "desc": text} for at, text in enumerate(texts)])["spellcasting"]


@pytest.mark.parametrize("aside", ["level 5 version", "5th-level version", "as a 5th-level spell", "cast at 5th level"])
def test_a_spell_is_cast_at_its_printed_level(aside):
    assert casting(f"{WISE} (DC14). 2/day: fireball ({aside})") == {
        "dc": 14,
        "ability": "wis",
        "spells": {"fireball (level 5)": 2},
    }


def test_a_spell_with_figures_of_its_own_is_text():
    spells = casting(f"{WISE}. At will: fire bolt (3d10), eldritch blast (3 beams), light 1st level (4/day): sleep")
    assert spells["spells"] == {"light": None, "sleep": 4}


def test_two_lists_share_their_figures_only_if_they_share_their_ability():
    first = f"{WISE}. At will: light"
    assert casting(first, f"{WISE} (save DC 14). 1/day: sleep")["spells"] == {"light": None, "sleep": 1}
    assert casting(f"{WISE} (save DC 14). 1/day: sleep", first.replace("Wisdom", "Charisma"))["spells"] == {"sleep": 1}


class TwoSpells(Library):
    def find(self, _kind, name):
        return LibraryEntry({"name": name, "spell": {"level": {"Spark": 0, "Blast": 3}[name]}}, shipped=True)


def test_a_cantrip_stays_one_whatever_level_is_printed_beside_it():
    held = spells_held({"Spark (level 5)": None, "Blast (level 5)": None}, (), TwoSpells())
    assert {one["name"]: one["spell"]["level"] for one in held} == {"Spark": 0, "Blast": 5}
