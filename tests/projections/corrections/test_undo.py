from tests.projections.corrections.conftest import damage


def test_undo_again_takes_back_the_entry_before_and_redo_goes_the_other_way(table):
    first, second = table.hit(1), table.hit(2)
    assert [table.do("undo")["undone"] for _ in range(2)] == [[second], [first]]
    assert [table.do("redo")["restored"] for _ in range(2)] == [[first], [second]]
    table.forbids("C1", "redo")
    assert table.hp("Tamsin") == 17


def test_the_creation_and_what_is_undone_cannot_be_undone(table):
    table.do("undo")
    for fields in ({}, {"entries": [1]}, {"entries": [2]}):
        table.forbids("C1", "undo", **fields)
    table.refuses("not_found", "undo", entries=[9])
    table.refuses("not_found", "undo", session=1)


def test_only_entries_that_depend_on_the_undone_one_are_revised(table):
    wrong = table.hit(6)
    table.do("spend_gold", character="Tamsin", amount=5)
    healed = table.heal(4)
    table.hit(1)
    assert table.do("undo", entries=[wrong])["revised"] == [healed]
    entry = table.entry(healed)
    assert (entry["events"][0]["hp_gained"], entry["current_events"][0]["hp_gained"]) == (4, 0)
    assert table.hp("Tamsin") == 19


def test_every_conflict_is_listed_and_cascade_undoes_them_until_the_redo(table):
    loot = table.do("gain_gold", character="Tamsin", amount=100)["seq"]
    spent = [table.do("spend_gold", character="Tamsin", amount=amount)["seq"] for amount in (60, 10, 70)]
    conflicts = table.refuses("correction_conflict", "undo", entries=[loot])["conflicts"]
    assert [conflict["seq"] for conflict in conflicts] == [spent[0], spent[2]]
    assert "has 50 gold and needs 60" in conflicts[0]["reason"]
    assert table.do("undo", entries=[loot], cascade=True)["undone"] == [loot, spent[0], spent[2]]
    assert table.sheet("Tamsin")["gold"] == 40
    table.do("redo")
    assert table.sheet("Tamsin")["gold"] == 10


def test_a_missing_die_is_one_conflict_and_causes_no_false_ones(table):
    table.hit(15)
    healed, fatal = table.heal(10), table.hit(8)
    table.do("spend_gold", character="Tamsin", amount=5)
    assert [one["seq"] for one in table.refuses("correction_conflict", "undo", entries=[healed])["conflicts"]] == [
        fatal
    ]
    assert table.refuses("dice_needed", "undo", entries=[healed], cascade=True)["label"] == "death_save"


def test_a_face_that_a_correction_leaves_unused_is_kept_for_the_next(table):
    first = table.hit(15)
    table.hit(8, dice={"death_save": [2]})
    table.do("undo", entries=[first])
    assert table.tamsin == ("active", 12)
    assert table.do("insert", after=first, command=damage(14))["rolls"] == []
    assert table.tamsin == ("dead", 0)


def test_faces_entered_but_never_used_are_not_drawn_on_later(table):
    table.hit(15)
    healed = table.heal(10)
    table.submit("take_damage", character="Tamsin", amount=8, dice={"death_save": [20]})
    table.refuses("correction_conflict", "undo", entries=[healed])


def test_nobody_inherits_anothers_roll(table):
    table.add("Ulric", "fighter", max_hp=5)
    wrong = table.hit(15)
    table.do("take_damage", characters=["Tamsin", "Ulric"], amount=9, dice={"death_save": [20, 1]})
    table.do("undo", entries=[wrong])
    assert table.sheet("Ulric")["status"] == "dead"


def test_a_later_adjustment_that_hides_the_correction_is_named(table):
    wrong = table.hit(5)
    table.do("adjust_character", character="Tamsin", set={"gold": 1})
    masking = table.do("adjust_character", character="Tamsin", set={"hp.current": 9})["seq"]
    assert (table.do("undo", entries=[wrong])["masked"], table.hp("Tamsin")) == ([masking], 9)


def test_undoing_a_session_undoes_the_corrections_made_in_it_and_revives_nothing_of_its_own(table):
    earlier = table.hit(1)
    table.do("start_session")
    table.hit(2)
    table.do("undo")
    table.do("undo", entries=[earlier])
    table.do("end_session")
    assert table.do("undo", session=1)["restored"] == [earlier]
    assert table.hp("Tamsin") == 19
    table.forbids("C1", "undo", session=1)
    assert table.do("start_session")["session"] == 2


def test_what_was_inserted_into_a_session_goes_with_it(table):
    start, end = table.do("start_session")["seq"], table.do("end_session")["seq"]
    table.do("insert", after=start, command=damage(1))
    table.do("insert", after=end, command=damage(2))
    table.do("undo", session=1)
    assert table.hp("Tamsin") == 18


def test_a_name_stays_bound_to_the_character_that_first_bore_it(table):
    table.add("Rat", kind="npc", max_hp=3)
    first_rat, bite = table.sheet("Rat")["id"], table.do("take_damage", character="Rat", amount=3)["seq"]
    second = table.add("Rat", kind="npc", max_hp=9)["seq"]
    assert table.refuses("correction_conflict", "undo", entries=[bite])["conflicts"][0]["seq"] == second
    table.do("undo", entries=[second])
    assert table.sheet("Rat")["id"] == first_rat


def test_a_correction_of_a_secret_is_secret(table):
    seq = table.hit(1, secret=True)
    corrections = [table.do("amend", entry=seq, command=damage(2)), table.do("undo", entries=[seq]), table.do("redo")]
    assert [entry["secret"] for entry in corrections] == [True, True, True]


def test_a_long_session_comes_back_whole_with_what_it_inserted_elsewhere(table):
    earlier = table.hit(1)
    start = table.do("start_session")["seq"]
    for _ in range(30):
        table.do("spend_gold", character="Tamsin", amount=1)
    table.do("insert", after=earlier, command=damage(2))
    whole = list(range(start, table.do("end_session")["seq"] + 1))
    assert (table.do("undo", session=1)["undone"], table.hp("Tamsin")) == (whole, 19)
    assert (table.do("redo")["restored"], table.hp("Tamsin"), table.sheet("Tamsin")["gold"]) == (whole, 17, 20)


def test_a_conflict_gives_the_name_of_whoever_would_be_missing(table):
    hit = table.hit(1)
    conflicts = table.refuses("correction_conflict", "undo", entries=[2])["conflicts"]
    assert conflicts == [{"seq": hit, "reason": "Tamsin would not be there."}]


def test_undoing_an_undo_does_not_repeat_its_words(table):
    table.hit(1)
    undo = table.do("undo")["seq"]
    text = table.do("undo", entries=[undo])["text"]
    assert text == "Undone, entry 4: the undo. Restored, entry 3: Tamsin takes 1 damage."
