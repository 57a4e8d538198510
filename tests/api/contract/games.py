from tests.support.http_table import HttpTable


def played(http):
    """A short game with a session, a fight, an NPC, secrets and corrections. Gives the GM's seat and a player's."""
    table = HttpTable.create(http, "ose", borrow=["fate_points", "corruption", "exhaustion", "falling"])
    table.add("Brin", "fighter", gold=50)
    table.do("start_session", title="Salt")
    table.add("Mirel", "magic_user")
    table.add("Goblin", kind="npc")
    table.add("Lurker", kind="npc")
    table.do("start_encounter", characters=["Brin", "Mirel", "Goblin"], manual=False)
    blow = table.do("take_damage", character="Brin", by="Goblin", amount="1d6", dice={"damage": [4]}, note="a dart")
    table.do("take_damage", character="Goblin", by="Brin", amount=3)
    table.do("add_note", text="the abbot lies", secret=True)
    table.do("amend", entry=blow["seq"], command={"type": "take_damage", "character": "Brin", "amount": 2})
    table.do("gain_gold", character="party", amount=10)
    table.do("undo")
    member = table.request("POST", "/members", json={"name": "Player", "role": "player", "characters": ["Brin"]}).json()
    return table, HttpTable(http, table.campaign, member["token"]), member["id"]
