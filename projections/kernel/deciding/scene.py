"""A state, read under its campaign's rules."""

from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from projections.kernel.checkpoints import checkpoint
from projections.kernel.deciding.formula_paths import value_at
from projections.kernel.deciding.formulas import Scope
from projections.kernel.deciding.mechanic import Graded, Mechanic
from projections.kernel.deciding.rules import Rules
from projections.kernel.deciding.sheet_fields import SheetField
from projections.kernel.names import name_key, slug, unknown_name
from projections.kernel.refusals import Forbidden, NotFound, RuleViolation
from projections.kernel.state import ID_PATTERN, PARTY, Character, Encounter, OptionValue, State
from projections.notation import Read, Value, parse

P = ParamSpec("P")
T = TypeVar("T")
UNARMOURED = 10


class Scene:
    provisioned = False
    """True while time passes at an inn, where no rations or feed are used."""
    all_wake_at: int | None = None
    """While a day or more passes outside a rest: by when everyone has had a night's sleep."""
    day_rests: Mapping[str, int] = {}
    """While the time of a day's rest passes: who takes it, and when it ends."""
    harmed_npcs: Set[str] = frozenset()
    """By earlier commands of a player's batch. Whether a later one were refused would tell their HP."""

    def __init__(self, rules: Rules, state: State) -> None:
        self.rules, self.state = rules, state
        self._working: dict[type, Any] = {}

    def working(self, kind: type[T]) -> T:
        """What a mechanic keeps for as long as this reading or decision lasts. It is no part of the state."""
        found: T = self._working.get(kind) or self._working.setdefault(kind, kind())
        return found

    def read_afresh(self, field: SheetField, character: Character) -> Any:
        """Without what other fields have worked out, so that it has the same value and reads whichever came first."""
        self._working.clear()
        return field.read(self, character)

    def notify(self, hook: Callable[Concatenate[Mechanic, Self, P], None], *args: P.args, **named: P.kwargs) -> None:
        """Calls a hook on each mechanic that has it: `play.notify(Mechanic.xp_awarded, who)`."""
        for call in self.rules.hooks(hook):
            call(self, *args, **named)

    def gather(
        self, hook: Callable[Concatenate[Mechanic, Self, P], Iterable[T]], *args: P.args, **named: P.kwargs
    ) -> list[T]:
        """All that the mechanics answer to a hook, in their order."""
        found: list[T] = []
        for call in self.rules.hooks(hook):
            found += call(self, *args, **named)
        return found

    def option(self, name: str) -> OptionValue:
        return self.state.options.get(name, self.rules.defaults[name])

    @property
    def round_seconds(self) -> int:
        return int(self.option("round_seconds"))

    def stat(self, character: Character, name: str, base: int) -> int:
        for stat in self.rules.hooks(Mechanic.stat):
            base = stat(self, character, name, base)
        return base

    def reader(self, scope: Scope) -> Read:
        """It reads the state as it is at each call, and works out only the field that holds the path."""
        checkpoint()

        def read(path: str) -> Value:
            checkpoint()
            name, *steps = path.split(".")
            if name in scope.names:
                return value_at(scope.names[name], steps)
            if name == "party" and steps and (field := self.rules.party_fields.get(steps[0])):
                return value_at(field.read(self.state), steps[1:])
            if name == "target" and steps:
                return self._on_sheet(scope.target, steps[0], steps[1:])
            return self._on_sheet(scope.character, name, steps)

        return read

    def _on_sheet(self, who: str | None, name: str, steps: list[str]) -> Value:
        character = self.state.characters.get(who or "")
        if character is None:
            return 0
        if name == "mod" and steps:
            return self.rules.ruleset.ability_modifier(character, steps[0])
        field = self.rules.fields.get(name)
        if field and field.read_one and steps:
            return value_at(field.read_one(self, character, steps[0]), steps[1:])
        return value_at(field.read(self, character), steps) if field else 0

    def figure(self, formula: int | str, scope: Scope) -> int:
        """Of one that has no dice."""
        return formula if isinstance(formula, int) else parse(formula).roll(read=self.reader(scope))

    def graded(self, name: str) -> Graded | None:
        """The condition in levels that a typed name means, unless the ruleset has its own of that name."""
        if (key := slug(name)) in self.rules.ruleset.condition_ids:
            return None
        known = (one for listed in self.rules.hooks(Mechanic.graded_conditions) for one in listed())
        return next((one for one in known if key in one.names), None)

    def max_hp(self, character: Character) -> int:
        """Nothing raises that of one who has no HP at all."""
        return self.stat(character, "max_hp", character.max_hp) if character.max_hp or character.hp else 0

    def ac(self, character: Character) -> int:
        return self.stat(character, "ac", UNARMOURED if character.ac is None else character.ac)

    def character(self, who: str) -> Character:
        if who in self.harmed_npcs:
            name = self.state.characters[who].name
            raise Forbidden(f"A player's batch can do no more about {name} once it has harmed them. Put the harm last.")
        try:
            return self.state.characters[who]
        except KeyError:
            raise NotFound("One of those characters does not exist at this point.") from None

    def living(self, who: str) -> Character:
        character = self.character(who)
        if not character.living:
            raise RuleViolation("C2", f"{character.name} is {character.status}, and takes no further part.")
        return character

    def actor(self, who: str, action: str = "act") -> Character:
        """A character who is able to take this kind of action now."""
        character = self.living(who)
        self.notify(Mechanic.forbid_action, character, action)
        return character

    def encounter(self, rule: str = "C6", what: str = "That") -> Encounter:
        if self.state.encounter is None:
            refusal = RuleViolation(rule, f"{what} needs an encounter, and none is running.")
            raise refusal.first("Start an encounter", type="start_encounter")
        return self.state.encounter

    def resolve(self, reference: str, visible: Callable[[Character], bool] | None = None) -> str:
        """The id for a name or id. A character who is not `visible` is as unknown as one who does not exist."""
        characters = self.state.characters
        # A hidden NPC may bear the name of a dead one that the players do know.
        for who in [reference] if ID_PATTERN.fullmatch(reference) else reversed(characters.bearers(reference)):
            if (found := characters.get(who)) and (visible is None or visible(found)):
                return who
        if name_key(reference) == PARTY:
            raise NotFound("The party holds only gold and items. Name a character here.")
        candidates = (one.name for one in self.state.on_hand() if visible is None or visible(one))
        raise unknown_name("character", reference, candidates)
