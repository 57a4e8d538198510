"""Plants a marker in all that is the GM's alone, in every command and event, and reads them as a spectator."""

import copy
import random
from contextlib import suppress
from itertools import chain, product

import msgspec
import pytest
from msgspec.structs import replace

from projections.catalogue import rules_for
from projections.kernel.events import event_type, recordable_events
from projections.kernel.fields import CHARACTER_REF_MARK, listed_fields
from projections.kernel.references import marked_fields
from projections.kernel.refusals import Refusal
from projections.kernel.state import CHARACTER_ID_MARK
from projections.record.commands import as_reaction, read_play_command
from projections.record.content import Revision, Version
from projections.record.steps import Step
from projections.views.visibility.listed import COMMAND_MODELS
from tests.projections.views.players import LEVELS, NEAR_THE_NUMBER, NUMBER, NUMBERS, spectator_of
from tests.properties.simulation import MOVES, RULESETS, Simulation, types_in
from tests.properties.test_corrections import ENTRIES, SEEDS
from tests.support.table import Table, as_json

WORD = "zqx"
ROWS = [{"low": 1, "high": 6, "result": WORD, "do": [{"say": WORD}]}]
MONSTER = {"name": "Lurker", "max_hp": NUMBER, "xp_value": NUMBER, "traits": {WORD: WORD}}
OWN_FEATURES = {WORD: {"name": WORD, "option_of": "boon"}}
SPELL = {"name": "Darts", "description": WORD, "by_hand": WORD}
"""To cast a spell in the open tells its name, and nothing else that is written of it."""
GM_ONLY = {
    "define_table": {"rows": ROWS},
    "table_defined": {"rows"},
    "ose.define_class": {"levels": LEVELS},
    "class_defined": {"levels"},
    "ose.define_spells": {"spells": {WORD: 1}},
    "spells_defined": {"spells"},
    "define_rules": {"rules": {"tables": {"omens": {"die": "d6", "rows": ROWS}}}, "source": WORD},
    "rules_defined": {"rules", "source"},
    "add_monsters": {"monster": MONSTER},
    "start_encounter": {"prepared": {"name": WORD, "monsters": [{"monster": MONSTER}]}},
    **{trade: {"item": {"item": "rope", "value": 0, "quantity": NUMBER}} for trade in ("buy", "sell")},
    **{f"{game}.cast_spell": {"action": SPELL} for game in ("ose", "warp5e")},
    "monster_block_given": {"hit_dice", "xp_value", "traits"},
    **{f"{ruleset}.create_character": {"traits": {WORD: WORD}, "xp_value": NUMBER} for ruleset in RULESETS},
    "warp5e.create_character": {"traits": {WORD: WORD}, "xp_value": NUMBER, "own_features": OWN_FEATURES},
    **{f"warp5e.{kind}": {"own_features": OWN_FEATURES} for kind in ("level_up", "choose", "take_features")},
    "import_character": {"commands", "values", "spent"},
    "choices_offered": {"offers"},
    "choices_made": {"dropped"},
    "feature_counters_kept": {"counters"},
}
"""The fields that no class lists for players. A command's come with a value to send, which holds WORD or NUMBER."""
EVENTS = {event_type(kind): kind for kind in recordable_events()}


def is_marked(value):
    text = msgspec.json.encode(value).decode()
    return WORD in text or bool(NEAR_THE_NUMBER.search(text))


def fields_of(kind):
    """Those that are neither its type nor characters."""
    if issubclass(kind, msgspec.Struct):
        return set(kind.__struct_fields__) - set(marked_fields(kind, CHARACTER_ID_MARK))
    fields = {field.alias or name for name, field in kind.model_fields.items()}
    return fields - {"type", *marked_fields(kind, CHARACTER_REF_MARK)}


def test_every_field_is_either_listed_for_players_or_known_to_be_the_gms():
    """If this fails, add the field to its class's `shown`, or else to GM_ONLY."""
    kinds = [*COMMAND_MODELS.items(), *EVENTS.items()]
    unlisted = {name: fields for name, kind in kinds if (fields := fields_of(kind) - listed_fields(kind))}
    assert unlisted == {name: set(fields) for name, fields in GM_ONLY.items()}


def test_no_class_lists_a_field_that_it_lacks():
    for kind in [*COMMAND_MODELS.values(), *EVENTS.values()]:
        withdrawn = getattr(kind, "__class_vars__", set())  # such as Arduin's `ac`
        assert listed_fields(kind) <= fields_of(kind) | withdrawn, kind


@pytest.fixture(scope="module")
def table():
    table = Table("ose")
    table.add("Brin", "fighter")
    table.add("Ogre", kind="npc")
    table.do("start_encounter", characters=["Brin", "Ogre"])
    return table


def as_recorded_everywhere(table, command, events):
    """What a spectator gets of an entry that holds these as its own, in a revision of it, and in one that it makes."""
    last = table.log.find(table.head)
    revision = Revision(last.seq, version=Version(last.seq, command, (), events, "Again."))
    content = replace(last.content, command=command, events=events, revisions=(revision,))
    return as_json(spectator_of(table.log).entry(Step(content, last.position, ((last.seq, revision),))))


def test_no_event_shows_a_field_that_it_does_not_list(table):
    for name, kind in EVENTS.items():
        naming = marked_fields(kind, CHARACTER_ID_MARK)
        fields = fields_of(kind) - {"unseen"}  # With it, nothing of the event is shown.
        cases = [("Brin", fields - set(GM_ONLY.get(name, ()))), ("Ogre", set(kind.shown_of_npcs))]
        for who, public in cases if naming else cases[:1]:
            planted = {field: "plain" if field in public else WORD for field in fields}
            event = kind(**planted, **dict.fromkeys(naming, table.sheet(who)["id"]))
            shown = as_recorded_everywhere(table, {"type": "next_turn"}, (event,))
            assert not is_marked(shown), shown
            assert set(shown["events"][0]) == {"type", *naming, *public}, name


@pytest.mark.parametrize("kind", ["add_note", "of_a_later_version"])
def test_a_field_or_a_command_that_nobody_has_listed_shows_nothing(table, kind):
    command = {"type": kind, "new_field": WORD}
    batch = {"type": "batch", "commands": [command], "new_field": WORD}
    for sent in [command, batch, {"type": "amend", "entry": 2, "command": batch, "new_field": WORD}]:
        assert not is_marked(as_recorded_everywhere(table, sent, ()))


def ways_to_send(command, head):
    """In public, in a batch and in an amend, each as a list of commands. The amend takes the place of a note."""
    note = {"type": "add_note", "text": "plain"}
    yield [command]
    if command["type"] != "batch" and not as_reaction(read_play_command(command)):
        yield [{"type": "batch", "commands": [note, command]}]
    if command["type"] != "start_session":
        yield [note, {"type": "amend", "entry": head + 1, "command": command}]


def log_at(log, head):
    then = copy.copy(log)
    then.head, then.random, then.reads = head, random.Random(0), dict(log.reads)
    then.roll = lambda sides: then.random.randint(1, sides)
    then.steps = [
        replace(step, revisions=tuple(one for one in step.revisions if one[0] <= head.seq))
        for step in log.steps[: head.seq]
    ]
    return then


def check_each_way(command, before):
    for commands in ways_to_send(command, before.head.seq):
        log = log_at(before, before.head)
        for one in commands:
            log.send({"command": one})
        if log.find(log.head.seq).hidden:
            log.send({"command": {"type": "reveal", "entry": log.head.seq}})
        steps = log.steps[before.head.seq :]
        shown = spectator_of(log).entries(steps)
        assert not is_marked(shown), shown
        assert is_marked([step.content for step in steps]) or command["type"] not in GM_ONLY


def check_about_an_npc(command, log, ruleset):
    """With an NPC in the place of each character in turn, wherever the rules allow that."""
    giant = {"name": "Titan", "kind": "npc", "max_hp": NUMBER, **NUMBERS.get(ruleset, {})}
    giant |= {} if ruleset == "arduin" else {"ac": NUMBER}
    log.send({"command": {"type": f"{ruleset}.create_character", **giant}})
    for field in marked_fields(COMMAND_MODELS[command["type"]], CHARACTER_REF_MARK):
        if command.get(field):
            with suppress(Refusal):
                check_each_way(command | {field: "Titan" if isinstance(command[field], str) else ["Titan"]}, log)


@pytest.mark.parametrize("action", ["Parry", "Shrug", "Spite"])
def test_an_npcs_reactions_modifiers_and_rows_show_none_of_its_numbers(action):
    table = Table("warp5e")
    reactions = [
        {"name": "Parry", "reaction": {"to": "attacked", "add": NUMBER}, "description": WORD},
        {"name": "Shrug", "reaction": {"to": "damaged", "damage": 1}, "do": [{"say": "{@hp} {@event.hp_lost}"}]},
        {"name": "Spite", "reaction": {"to": "damaged"}, "save": {"against": "dex", "dc": NUMBER}, "damage": 1},
    ]
    hide = {"condition": "hide", "modifiers": [{"name": WORD, "to": "damage_taken", "add": -NUMBER}]}
    table.add("Brin", "fighter")
    table.add("Ogre", kind="npc", max_hp=NUMBER, actions=reactions)
    table.do("warp5e.attack", character="Brin", target="Ogre", damage=5, dice={"attack": [19]})
    table.do("react", character="Ogre", action=action, manual=False)
    rows = [{"low": 1, "high": 1, "result": "Hardens", "do": [hide, {"damage": 2}, {"say": "{@hp}"}]}]
    table.do("define_table", name="wounds", die="1", rows=rows)
    assert is_marked(table.do("roll_table", table="wounds", character="Ogre"))
    assert not is_marked(shown := spectator_of(table.log).entries(table.log.steps)), shown


def opening(table):
    """Entries that random play would take long to come to, or to make someone for."""

    def do(kind, who, **fields):
        return table.do(kind, character=who, **fields, manual=False)

    if table.ruleset == "ose":
        yield table.add("Sly", "thief", level=2)
        yield table.add("Vet", "fighter", level=10)
        yield table.add("Lark", "bard")
    elif table.state["options"].get("zero_hp") == "dying":
        yield table.add("Gorm", "barbarian", hp=1)
        yield do("warp5e.start_rage", "Gorm")
        yield do("warp5e.end_rage", "Gorm")
        yield table.do("rest", kind="short", characters=["Gorm"], manual=False)
        yield do("warp5e.spend_hit_dice", "Gorm")
        yield do("take_damage", "Gorm", amount=table.hp("Gorm"))
        yield do("warp5e.death_save", "Gorm", dice={"death_save": [12]})
        yield do("warp5e.stabilise", "Gorm")


def planted(command):
    marked = command | GM_ONLY.get(command["type"], {})
    if command["type"] == "sell":  # Only what is carried can be sold.
        marked["item"] = marked["item"] | {"item": command["item"]}
    return marked


def test_no_command_shows_a_marker_in_public_in_a_batch_or_in_an_amend():
    """Each command is taken from random play, and sent again at its own moment."""
    waiting = set(MOVES)
    for seed, ruleset in product(SEEDS, RULESETS):
        simulation = Simulation(ruleset, seed)
        simulation.seek(waiting)
        entries = chain(opening(simulation.table), simulation.play(ENTRIES))
        while waiting.intersection(types_in(rules_for((head := simulation.log.head).state))) and next(entries, None):
            if (step := simulation.log.steps[-1]).type in waiting:
                command, log = planted(step.content.command), log_at(simulation.log, head)
                # Where other dice fall, or a planted value does not fit, a later one serves.
                with suppress(Refusal):
                    check_each_way(command, log)
                    waiting.remove(step.type)
                    check_about_an_npc(command, log, ruleset)
    assert waiting == set()
