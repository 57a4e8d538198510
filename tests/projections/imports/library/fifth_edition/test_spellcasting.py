import pytest

from projections.games.core.characters.stat_blocks import spells_held
from projections.kernel.deciding.library import Library, LibraryEntry
from tests.projections.imports.library.fifth_edition.newt import newt
from tests.projections.lines.keyboard import StockedKeyboard
from tests.projections.monsters.bestiary import act, lost
from tests.support.shipped import StockedTable
from tests.support.table import event, events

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


LIST = {"name": "Spellcasting", "desc": f"{WISE} (spell save DC 13). At will: Scorching Ray 1/day each: Fireball"}


def caster(name, text, section="actions", listed=(LIST,), command="add_monsters"):
    table, powers = StockedTable("warp5e", options={"casting": "slots"}), {"actions": list(listed)}
    powers[section] = [{"name": name, "desc": text}, *powers.get(section, ())]
    table.add("Brin", "fighter", max_hp=500, ac=10)
    if command == "add_monsters":
        table.do(command, monster=newt(**powers))
    else:
        table.do(command, kind="npc", **newt(**powers))
    return table


def uses(table):
    listed = {"Scorching Ray", "Fireball"}
    return {one["name"]: one["uses_left"] for one in table.sheet("Newt")["actions"] if one["name"] not in listed}


def test_a_legendary_action_casts_its_spell_for_its_cost():
    text = "The newt uses Spellcasting to cast Scorching Ray (level 3 version)."
    table = caster("Sparks (Costs 2 Actions)", text, "legendary_actions")
    assert len(events(act(table, "Newt", "Sparks (Scorching Ray)", "Brin", attack=[1] * 4), "attack_made")) == 4
    assert uses(table) == {"Sparks (Scorching Ray)": 1}


@pytest.mark.parametrize("command", ["add_monsters", "warp5e.create_character"])
def test_a_choice_of_spells_shares_its_uses_with_those_that_the_library_lacks(command):
    table = caster("Gift (2/Day)", "The newt casts Bless, Pond Song, or Sanctuary.", command=command)
    act(table, "Newt", "Gift (Bless)", "Brin")
    assert uses(table) == {"Gift": 1, "Gift (Bless)": 1, "Gift (Sanctuary)": 1}


def test_an_action_casts_with_its_own_dc_and_recharge_and_warns_of_the_rest():
    text = "The newt casts Fireball (level 4 version) twice, using Charisma (spell save DC 19)."
    table = caster("Blaze (Recharge 4-6)", text, listed=())
    cast = act(table, "Newt", "Blaze (Fireball)", "Brin", save=[1], damage=[1] * 9)
    assert (event(cast, "save_made")["difficulty"], lost(table, "Brin")) == (19, 9)
    assert (uses(table), [one["code"] for one in cast["warnings"]]) == ({"Blaze (Fireball)": 0}, ["by_hand"])


@pytest.mark.parametrize(
    ("name", "text", "section"),
    [
        ("Blaze", "The newt uses Spellcasting to cast Fireball.", "legendary_actions"),
        ("Blaze", "The newt uses Spellcasting to cast Bless.", "legendary_actions"),
        ("Blaze", "The newt casts Fireball.", "actions"),
        ("Gift (1/Day)", "The newt casts Bless.", "legendary_actions"),
        ("Gift", "The newt casts Bless. It can do so once a day.", "actions"),
        ("Gift (1/Week)", "The newt casts Bless.", "actions"),
        ("Gift", "The newt casts Bless, using Charisma as the spellcasting ability.", "actions"),
        ("Gift (1/Day)", "The newt casts Pond Song.", "actions"),
    ],
)
def test_an_action_casts_nothing_if_a_limit_or_a_figure_could_be_lost(name, text, section):
    spells = {one["name"] for one in caster(name, text, section).sheet("Newt")["actions"] if "spell" in one}
    assert spells == {"Scorching Ray", "Fireball"}


@pytest.mark.parametrize(("listed", "action"), [((), "Blaze (Fireball)"), ((LIST,), "Fireball")])
@pytest.mark.parametrize("line", ["newt casts fireball on brin", "newt casts fireball on brin for 9"])
def test_a_typed_spell_is_cast_through_its_action_unless_the_sheet_has_it_too(listed, action, line):
    table = caster("Blaze (Recharge 6)", "The newt casts Fireball, using Wisdom.", listed=listed)
    assert StockedKeyboard(table).command(line).items() >= {"type": "act", "action": action}.items()


def test_a_lasting_spell_spends_its_use_only_when_it_is_cast():
    table = caster("Beam (1/Day)", "The newt casts Moonbeam.")
    for _ in range(3):
        act(table, "Newt", "Beam (Moonbeam)", "Brin", save=[1], damage=[1, 1])
    assert (lost(table, "Brin"), uses(table)) == (6, {"Beam (Moonbeam)": 0})


def test_a_printed_dc_that_the_librarys_spell_does_not_use_is_warned_of():
    table = caster("Lull (1/Day)", "The newt casts Sleep, using Wisdom (spell save DC 10).")
    (warning,) = act(table, "Newt", "Lull (Sleep)", "Brin", roll=[1] * 5)["warnings"]
    assert "Its DC is 10, but the library's Sleep calls for no save" in warning["detail"]
