"""One evening under the Old-School Essentials house rules, through the HTTP API."""

from tests.support.seats import seat

GOBLINS = [f"Goblin {number}" for number in range(1, 7)]


def make_the_party(table):
    table.do("start_session", title="The mill")
    table.add("Brin", "fighter", max_hp=8, ac=15, xp=1_900, talents=["impasse"], helmet=True, career="Miller")
    table.add("Mirel", "magic_user", max_hp=None, gold=60, spells=["Sleep"], dice={"hit_points": [4]})
    table.add("Pip", "thief", race="halfling", max_hp=3, xp=700, gold=12, action_points=1)
    table.do("ose.allocate_skills", character="Pip", points={"ol": 3, "ms": 1})
    table.do("add_supply", character="Brin", supply="rations", kind="rations")
    table.do("add_supply", character="Pip", supply="arrows", kind="ammunition")


def fight_six_goblins(table):
    def goblin_attacks(number, target, **dice):
        table.do("ose.attack", character=f"Goblin {number}", target=target, damage="1d6", dice=dice)

    table.add("Goblin", kind="npc", count=6, max_hp=3, ac=13, gold=5)
    table.do("start_encounter", characters=["Brin", "Mirel", "Pip", *GOBLINS])
    table.do("roll_initiative", dice={"initiative": [2, 5]})
    goblin_attacks(1, "Brin", attack=[20], damage=[4, 3])
    table.do("ose.use_helmet", character="Brin", dice={"attack": [16]})
    goblin_attacks(2, "Brin", attack=[17], damage=[6], death_save=[2])
    table.do("ose.use_talent", character="Brin", talent="impasse")
    assert (table.hp("Brin"), table.sheet("Brin")["status"]) == (4, "active")

    shot = {"range": "ranged", "ammunition": "arrows", "dice": {"attack": [14], "damage": [3]}}
    table.do("ose.attack", character="Pip", target="Goblin 1", damage="1d6", **shot)
    table.do("next_round")
    goblin_attacks(3, "Pip", attack=[12], damage=[5], death_save=[4])
    table.do("spend_action_point", character="Pip", use="reroll", dice={"death_save": [12]})
    assert table.sheet("Pip")["status"] == "dead"

    table.do("ose.cast_spell", character="Mirel", spell="Sleep")
    table.do("apply_condition", characters=GOBLINS[1:3], condition="asleep", by="Mirel")
    table.do("ose.cast_spell", character="Mirel", spell="Fire Ball", pay_with_hp=True)
    blast = {"damage": "2d6", "dice": {"damage": [3, 4], "save": [3, 18, 9, 16, 1]}}
    table.do("ose.save", characters=GOBLINS[1:], against="spells", **blast)
    table.do("end_encounter")


def test_an_evening_from_a_new_party_through_a_death_to_the_next_level(http_table):
    table = http_table("ose")
    make_the_party(table)
    table.do("pass_time", days=2, dice={"usage": [7, 2]})
    table.do("ose.use_skill", character="Pip", skill="ol", dice={"skill": [4]})
    fight_six_goblins(table)
    assert {table.sheet(goblin)["status"] for goblin in GOBLINS} == {"dead"}

    table.do("gain_gold", amount=101, split=True)
    table.do("transfer", character="Pip", to="party", gold=12)
    table.do("ose.award_milestone", reason="deadly_situation")
    table.add("Tam", "cleric", max_hp=5, inherits_from="Pip")
    table.do("ose.level_up", character="Brin", dice={"hit_points": [6]})
    table.do("grant_tag", character="Brin", tag="Goblin-bane")
    table.do("rest", kind="day", provisioned=True, dice={"healing": [3, 2, 1]})
    table.do("end_session")

    brin, mirel = table.sheet("Brin"), table.sheet("Mirel")
    assert (brin["level"], brin["xp"], brin["hp"]["current"], brin["hp"]["max"]) == (2, 2_100, 13, 14)
    assert (brin["helmet"], brin["tags"], brin["supplies"]["rations"]["die"]) == (False, ["Miller", "Goblin-bane"], 8)
    assert (mirel["hp"]["current"], mirel["mana"]["current"], mirel["gold"]) == (3, 1, 110)
    assert (table.sheet("Tam")["xp"], table.state["party"]["gold"]) == (700, 13)


def test_a_class_table_loads_from_a_spreadsheet(http_table):
    table = http_table("ose")
    sheet = "Level;XP;HD;THAC0;D;W;P;B;S;1\n1;0;1d6;18 [+1];11;12;14;16;15;2\n"
    reply = table.request("PUT", "/classes/Druid", content=sheet, headers={"Content-Type": "text/csv"})
    assert reply.status_code == 201, reply.text
    table.add("Ash", "druid", max_hp=None, dice={"hit_points": [5]})
    ash = table.sheet("Ash")
    assert (ash["hp"]["max"], ash["attack_bonus"], ash["saves"]["death"], ash["mana"]["max"]) == (5, 1, 11, 2)


def test_a_secret_unlock_or_table_shows_in_the_gms_state_alone(http_table):
    table = http_table("ose")
    table.do("ose.unlock", race="vodyanoi", secret=True)
    table.do("ose.define_spells", spell_list="druid", spells={"Mist": 2}, secret=True)
    gms, players = (one.request("GET", "/state").text for one in (table, seat(table, "player")))
    assert [(word in gms, word in players) for word in ("vodyanoi", "Mist")] == [(True, False)] * 2


def test_players_hear_their_total_to_hit_and_not_the_foes_ac(http_table):
    table = http_table("ose")
    table.add("Brin", "fighter", abilities={"str": 13})
    table.add("Ogre", kind="npc", ac=19)
    entry = table.do("ose.attack", character="Brin", target="Ogre", dice={"attack": [17]})
    assert entry["public_text"].startswith("Brin misses Ogre (18 to hit).")
