import pytest

from tests.projections.lines.keyboard import Keyboard


def hurt(keyboard, name):
    return keyboard.command(f"{name} -1")["character"]


def test_several_matches_give_a_line_for_each(gm):
    assert gm.refused("ambiguous", "gob -3") == ["Goblin 1 -3", "Goblin 2 -3"]
    assert len(gm.refused("ambiguous", "attack gob with s")) == 4


def test_a_whole_name_wins_then_the_encounter_then_the_rest(ose, gm):
    ose.add("Gob", kind="npc")
    ose.add("Brinna", "thief")
    assert [hurt(gm, name) for name in ("gob", "bri", "brinn", "gor", "ZOE")] == [
        "Gob",
        "Brin",
        "Brinna",
        "Gorgon",
        "Zoë Ash",
    ]


def test_a_number_matches_only_whole(ose, gm):
    ose.add("Orc", kind="npc", count=12)
    assert [hurt(gm, name) for name in ("orc1", "o 12", "orc 2")] == ["Orc 1", "Orc 12", "Orc 2"]


def test_a_dead_npc_goes_only_by_its_whole_name(ose, gm):
    ose.do("take_damage", character="Goblin 1", amount=99)
    assert [hurt(gm, name) for name in ("gob", "goblin 1")] == ["Goblin 2", "Goblin 1"]
    gm.refused("invalid_request", "gob1 -1")


def test_names_that_look_like_the_grammar(ose, gm):
    names = ["Next", "Sir Cast a Lot", 'Ann, the "Bold"', "D'Arcy with Wings"]
    for name in names:
        ose.add(name, "thief")
    assert [hurt(gm, name) for name in names] == names
    assert gm.command("next") == {"type": "next_turn"}
    assert gm.command(gm.completed("brin attacks ann")[0])["targets"] == [names[2]]


def test_the_actor_is_named_or_a_players_only_character_or_whoevers_turn_it_is(ose, gm):
    ose.do("next_turn")
    ose.add("Odo", "thief")
    assert gm.command("check str")["character"] == "Zoë Ash"
    assert Keyboard(ose, "Brin").command("check str")["character"] == "Brin"
    assert Keyboard(ose, "Brin", "Zoë Ash").command("check str")["character"] == "Zoë Ash"
    assert Keyboard(ose, "Brin", "Odo").refused("ambiguous", "check str") == ["Brin check str", "Odo check str"]
    ose.do("end_encounter")
    assert len(gm.refused("ambiguous", "check str")) == 3
    assert gm.command("attack gob1 with sword")["character"] == "Brin"
    assert gm.refused("ambiguous", "attack zoe with sword") == ["Brin attack zoe with sword"]


def test_the_weapon_is_the_one_last_used_as_the_history_now_stands(ose, gm):
    def use(action, **more):
        return ose.do("act", character="Brin", action=action, targets=["Gorgon"], dice={"attack": [2]}, **more)["seq"]

    player = Keyboard(ose, "Brin")
    assert gm.command("attack gob1")["action"] == "Sword"
    shot = use("Short Bow")
    ose.do("act", character="Brin", action="Pray")
    assert gm.command("attack gob1")["action"] == "Short Bow"
    hidden = use("Sword", secret=True)
    assert [one.command("attack gob1")["action"] for one in (gm, player)] == ["Sword", "Short Bow"]
    ose.do("undo", entries=[hidden])
    earlier = {"type": "act", "character": "Brin", "action": "Sword", "targets": ["Gorgon"]}
    ose.do("insert", after=shot - 1, command=earlier, dice={"attack": [2]})
    assert gm.command("attack gob1")["action"] == "Short Bow"


def test_a_player_hears_of_no_hidden_name(ose):
    ose.do("adjust_character", character="Goblin 2", set={"name": "Gorgon Queen"})
    player = Keyboard(ose, "Brin")
    for line in ("attack gorgon", "attack gor", "gorgen -1", "attack chr_5_1"):
        assert "Gorgon" not in str(player.refused("invalid_request", line)) + player.detail
    assert player.completed("attack go") == ["attack Goblin 1", "attack Goblin 2"]
    assert player.command("gob2 -3") == {"type": "take_damage", "character": "Gorgon Queen", "by": "Brin", "amount": 3}


def test_a_player_learns_nothing_of_an_npcs_sheet(ose):
    ose.do("add_item", character="Goblin 1", item="Ruby", secret=True)
    player = Keyboard(ose, "Brin")
    for line in (
        "gob1 attacks brin with rusty",
        "gob1 attacks brin with axe",
        "remove item gob1 ru",
        "remove item gob1 x",
    ):
        player.refused("forbidden", line)
    for line in ("gob1 ", "gob1 attack brin with ", "remove item gob1 ", "gob1 r", "roll table "):
        assert not any(word in str(player.completed(line)) for word in ("Rusty", "Ruby", "table "))


def test_one_who_fell_in_this_fight_is_the_first_choice_for_part_of_their_name(ose, gm):
    ose.do("take_damage", character="Goblin 2", amount=50)
    assert gm.command(gm.refused("invalid_request", "gob2 +1")[0]) == gm.command("goblin 2 +1")


@pytest.mark.parametrize("name", ["Bite", "Reach", "Push", "Ritual", "Called Shot", "Range"])
def test_an_action_on_the_sheet_comes_before_a_field_or_a_rulesets_command_of_its_name(fight, name):
    fight.add("Wolf", kind="npc", actions=[{"name": name, "attack": {"bonus": 1}, "damage": "1d4"}])
    attack = {"type": "act", "character": "Wolf", "action": name, "targets": ["Brin"]}
    for line in (f"wolf attacks brin with {name}", f"wolf attacks brin {name}", f"wolf {name} brin"):
        assert Keyboard(fight).command(line) == attack, line


def test_a_weapon_after_its_owner_is_offered_as_the_choice(ose, gm):
    whet = {"name": "Keen Edge", "spell": {"level": 1}, "effect": {"one_weapon": True, "modifiers": {"damage": 1}}}
    ose.do("define_action", character="Zoë Ash", action=whet)
    (line,) = gm.refused("invalid_request", "zoe casts keen edge on brin's short bow")
    assert gm.command(line).items() >= {"targets": ["Brin"], "choice": "short bow"}.items()
