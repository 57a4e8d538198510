"""Defining and removing packs, and the points at which triggers and steps run."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import AfterValidator, StringConstraints

from projections.games.core.tables import DefinedTables
from projections.games.language.definitions.action import as_text
from projections.games.language.definitions.written import LARGEST_PACK, Written
from projections.games.language.do.events import TurnClosed, TurnOpened
from projections.games.language.do.rows import apply_row
from projections.games.language.house_rules.triggers import own_triggers, run_on_dropping, run_triggers
from projections.games.language.house_rules.vetting import (
    check_action_steps,
    check_counters_read,
    check_pack,
    check_rows,
)
from projections.games.language.packs.circles import order_of_values
from projections.games.language.packs.counters import give_counters
from projections.games.language.packs.in_force import in_force, of_packs
from projections.games.language.packs.pack import PARTS, VERSION, read_pack
from projections.games.language.packs.stored import RulePacks, RulesDefined, RulesRemoved
from projections.games.steps.harm import show_mercy
from projections.kernel.deciding.commands import Command
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.sheet_fields import SheetField
from projections.kernel.events import Event
from projections.kernel.fields import Name, storable
from projections.kernel.names import find_name, require_name
from projections.kernel.refusals import invalid_field
from projections.kernel.rolls.damage import DamageTaken
from projections.kernel.state import PARTY, Character
from projections.kernel.state.character import MOST_HELD

MOST_PACKS = 50
MOST_RULES = 200
MOST_COUNTERS_GIVEN = 100_000


def _change_packs(play: Play, change: Event, check: Callable[[], None] = lambda: None) -> None:
    before = in_force(play)
    play.emit(change)
    play.adopt_rules()
    check()
    packs, living = in_force(play), play.state.characters.living()
    counts = [len(packs.covers[holder].counters) for holder in (PARTY, *(one.kind for one in living))]
    if isinstance(change, RulesDefined) and (
        sum(counts) > MOST_COUNTERS_GIVEN or any(len(one.counters) > MOST_HELD for one in packs.covers.values())
    ):
        detail = f"the packs may give {MOST_HELD:,} counters to one, and {MOST_COUNTERS_GIVEN:,} in all."
        raise invalid_field("rules.counters", detail)
    for holder in (PARTY, *(one.id for one in living)):
        give_counters(play, holder, before)


class DefineRules(Command):
    """Put a pack of house rules in force. One of the same name is replaced, and its counters keep their values."""

    type: Literal["define_rules"]
    name: Name
    rules: Written
    """The pack: `for`, `counters`, `party_counters`, `derived`, `modifiers`, `tables`, `triggers` and `actions`."""
    source: Annotated[str, StringConstraints(max_length=LARGEST_PACK), AfterValidator(storable)] | None = None
    """The text that `rules` was read from, with its comments. It is kept for the GM, and never run."""

    shown = ("name",)

    def decide(self, play: Play) -> None:
        texts, text = {one.name: one.text for one in play.state.get(RulePacks).packs}, as_text(self.rules)
        name = find_name(self.name, texts) or self.name
        texts.pop(name, None)
        if len(texts) >= MOST_PACKS:
            raise invalid_field("name", f"a campaign holds {MOST_PACKS} packs at most. Remove one, or join two.")
        if sum(len(part) for key in PARTS if isinstance(part := self.rules.get(key), dict | list)) > MOST_RULES:
            raise invalid_field("rules", f"a pack holds {MOST_RULES} rules at most. Split it in two.")
        pack = read_pack(text)
        order_of_values((*texts.values(), text))
        _change_packs(
            play, RulesDefined(name, VERSION, self.rules, play.seq, self.source), lambda: check_pack(play, pack)
        )
        for table in pack.tables:
            if find_name(table, play.state.get(DefinedTables).tables):
                play.warn(
                    "table_replaced", f'The GM has defined a table "{table}", which is rolled in place of this one.'
                )


class RemoveRules(Command):
    """End a pack of house rules. Its counters go with it."""

    type: Literal["remove_rules"]
    name: Name

    shown = ("name",)

    def decide(self, play: Play) -> None:
        name = require_name("pack of house rules", self.name, (one.name for one in play.state.get(RulePacks).packs))
        _change_packs(play, RulesRemoved(name))


class HouseRules(Mechanic):
    name = "house_rules"
    summary = "Packs of the GM's own counters, numbers, modifiers, tables, triggers and actions."
    rule_ids = ()
    commands = (DefineRules, RemoveRules)
    fields = (SheetField("derived", dict[str, int], "The numbers that house rules work out.", lambda *_: {}),)

    check_steps = staticmethod(check_action_steps)
    check_rows = staticmethod(check_rows)
    check_new_formula = staticmethod(check_counters_read)
    row_applied = staticmethod(apply_row)
    happened = staticmethod(run_triggers)

    def damage_landed(self, play: Play, before: Character, taken: DamageTaken) -> None:
        run_on_dropping(play, taken)
        show_mercy(play, before, taken)

    def turn_started(self, play: Play, who: str) -> None:
        is_awaited = of_packs(play, "on turn_started") or own_triggers(play, play.character(who), "turn_started")
        if is_awaited and who not in play.encounter().opened:
            play.emit(TurnOpened(who))

    def turn_ending(self, play: Play, who: str) -> None:
        character = play.character(who)
        if character.living and (of_packs(play, "on turn_ended") or own_triggers(play, character, "turn_ended")):
            count = len(play.events)
            play.emit(TurnClosed(who))
            # Before what lasts until now wears off, and before the next turn starts.
            play.run_triggers(count)
