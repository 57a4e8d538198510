from tests.projections.corrections.conftest import damage
from tests.support.table import faces


def test_an_amend_reuses_the_dice_and_rolls_only_what_it_lacks(table):
    seq = table.hit("1d6", dice={"damage": [4]})
    assert table.refuses("dice_needed", "amend", entry=seq, command=damage("2d6"))["count"] == 1
    amend = table.do("amend", entry=seq, command=damage("2d6+1"), manual=False)
    assert table.hp("Tamsin") == 20 - 4 - sum(faces(amend, "damage")) - 1
    assert (table.entry(seq)["status"], table.entry(seq)["current_command"]["amount"]) == ("amended", "2d6+1")


def test_dice_given_with_an_amend_replace_that_label_until_it_is_undone(table):
    seq = table.hit("1d6", dice={"damage": [4]})
    amend = table.do("amend", entry=seq, command=damage("1d6"), dice={"damage": [1]})
    assert table.hp("Tamsin") == 19
    table.do("undo", entries=[amend["seq"]])
    assert (table.hp("Tamsin"), table.entry(seq)["status"]) == (16, "standing")


def test_the_latest_amend_in_force_counts(table):
    seq = table.hit(1)
    amends = [table.do("amend", entry=seq, command=damage(amount))["seq"] for amount in (2, 3, 4)]
    seen = []
    for amend in (amends[1], amends[2], amends[0]):
        table.do("undo", entries=[amend])
        seen.append(table.hp("Tamsin"))
    assert seen == [16, 18, 19]


def test_an_amended_creation_keeps_its_id_and_what_happened_to_it(table):
    who = table.sheet("Tamsin")["id"]
    table.hit(5)
    table.do(
        "amend", entry=2, command={"type": "ose.create_character", "name": "Tamsyn", "class": "thief", "max_hp": 8}
    )
    assert (table.sheet("Tamsyn")["id"], table.hp("Tamsyn")) == (who, 3)


def test_a_new_command_is_judged_where_it_would_stand(table):
    first = table.hit(1)
    table.do("gain_gold", character="Tamsin", amount=100)
    table.add("Ulric", "fighter")
    table.forbids("C8", "insert", after=first, command={"type": "spend_gold", "character": "Tamsin", "amount": 99})
    table.refuses("not_found", "amend", entry=first, command=damage(1, "Ulric"))


def test_an_insert_goes_right_after_its_entry_which_may_be_an_insert(table):
    def set_hp(value):
        return {"type": "adjust_character", "character": "Tamsin", "set": {"hp.current": value}}

    first = table.do("insert", after=2, command=set_hp(10))["seq"]
    table.do("insert", after=2, command=set_hp(11))
    assert table.hp("Tamsin") == 10
    table.do("insert", after=first, command=set_hp(12))
    assert table.hp("Tamsin") == 12


def test_an_insert_can_be_amended_and_a_plain_undo_passes_over_it(table):
    seq = table.hit(1)
    inserted = table.do("insert", after=seq, command=damage(2))["seq"]
    table.do("amend", entry=inserted, command=damage(5))
    assert (table.do("undo")["undone"], table.hp("Tamsin")) == ([seq], 15)


def test_a_session_can_be_retitled_but_not_started_in_the_past(table):
    start = table.do("start_session", title="Teh ford")["seq"]
    table.do("amend", entry=start, command={"type": "start_session", "title": "The ford"})
    assert table.entry(start)["current_text"].startswith("Session 1 begins: The ford")
    table.forbids("C1", "insert", after=2, command={"type": "start_session"})


def test_a_correction_cannot_be_amended(table):
    table.hit(1)
    table.forbids("C1", "amend", entry=table.do("undo")["seq"], command=damage(1))


def test_an_amend_keeps_the_characters_die_for_another_purpose_but_gives_it_to_nobody_else(table):
    table.add("Ulric", "fighter")
    seq = table.do("ose.save", character="Tamsin", against="spells", dice={"save": [13]})["seq"]
    table.do("amend", entry=seq, command={"type": "ose.save", "character": "Tamsin", "against": "death"})
    assert [(one["total"], one["success"]) for one in table.entry(seq)["current_events"]] == [(13, True)]
    table.refuses(
        "dice_needed", "amend", entry=seq, command={"type": "ose.save", "character": "Ulric", "against": "death"}
    )


def test_an_old_die_serves_its_new_purpose_though_another_must_be_rolled_first(table):
    table.add("Ulric", "fighter")
    seq = table.do("ose.save", character="Tamsin", against="spells", dice={"save": [13]})["seq"]
    both = {"type": "ose.save", "characters": ["Ulric", "Tamsin"], "against": "death"}
    table.do("amend", entry=seq, command=both, manual=False)
    assert faces({"rolls": table.entry(seq)["current_rolls"]}, "save")[1:] == [13]


def test_faces_rolled_for_an_amend_that_was_undone_are_kept_for_the_next(table):
    seq = table.hit("1d6", dice={"damage": [4]})
    amend = table.do("amend", entry=seq, command=damage("1d6+1d8"), manual=False)
    table.do("undo", entries=[amend["seq"]])
    assert table.do("amend", entry=seq, command=damage("1d6+1d8"))["rolls"] == []
    assert table.hp("Tamsin") == 16 - sum(faces(amend, "damage"))


def test_a_new_command_is_judged_by_its_real_dice_and_not_by_a_guess(table):
    table.add("Rat", kind="npc", max_hp=3)
    batch = {"type": "batch", "commands": [damage("1d6", "Rat"), damage(1, "Rat")]}
    table.do("insert", after=table.head, command=batch, dice={"damage": [1]})
    assert table.hp("Rat") == 1


def test_a_roll_that_was_nobodys_keeps_its_face_when_it_is_given_an_owner(table):
    seq = table.do("roll", expression="d20", dice={"roll": [7]})["seq"]
    table.do("amend", entry=seq, command={"type": "roll", "expression": "d20", "character": "Tamsin"})
    assert [(roll["character"], roll["faces"]) for roll in table.entry(seq)["current_rolls"]] == [("chr_2_1", [7])]


def test_a_character_who_was_renamed_since_goes_by_either_name(table):
    seq = table.hit(1)
    table.do("adjust_character", character="Tamsin", set={"name": "Tam"})
    table.do("amend", entry=seq, command=damage(2, "Tam"))
    table.do("insert", after=seq, command={"type": "batch", "commands": [damage(3, "Tam"), damage(4, "Tamsin")]})
    assert table.hp("Tam") == 11


def test_inserting_the_copy_of_an_npc_is_secret(table):
    rat = table.add("Rat", kind="npc", max_hp=3)["seq"]
    copy = table.do("insert", after=rat, command={"type": "ose.create_character", "name": "Vole", "copy_of": "Rat"})
    assert (copy["secret"], table.hp("Vole")) == (True, 3)


def test_one_who_came_later_is_refused_by_name_though_given_by_id(table):
    seq = table.hit(1)
    table.add("Oda", "cleric")
    blow = damage(2) | {"character": table.sheet("Oda")["id"]}
    for kind, place in (("amend", {"entry": seq}), ("insert", {"after": seq})):
        assert table.refuses("not_found", kind, command=blow, **place)["detail"] == "Oda was not there yet."
