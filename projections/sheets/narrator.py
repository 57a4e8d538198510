"""Joins the events of one deed into one sentence: the outcome first, and the arithmetic after it in brackets.

What is joined is each event's own wording for that listener, so a joined sentence tells nothing more than its parts.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from projections.catalogue import rules_for, scene_of
from projections.games.core.belongings.packing import ItemRemoved
from projections.games.core.characters.hit_points import Healed
from projections.games.core.characters.standing import StatusChanged
from projections.games.core.defences import DamageAdjusted
from projections.games.core.fights.turns import TurnStarted
from projections.games.language.actions.held import actions_of
from projections.games.language.actions.outcome import ActionUsed
from projections.games.language.definitions.action import read_action
from projections.games.steps.attack import DamageRolled
from projections.games.steps.harm import DamageChanged
from projections.games.steps.save import Evaded, SaveMade
from projections.kernel.names import name_key
from projections.kernel.rolls.attempts import AttackMade, added_up
from projections.kernel.rolls.damage import DamageTaken
from projections.kernel.voice import Tellable, Voice

_NEEDS_NO_ARTICLE = re.compile(r"(the|an?|\w+['’]s) ", re.IGNORECASE)
_BECOMES = re.compile(r" \((\d+ becomes \d+)\)$")

_Inflicted = TypeVar("_Inflicted", DamageTaken, Healed)


class Narrator(Voice):
    def sentences(self, events: Iterable[Tellable]) -> list[str]:
        telling = _Telling(self)
        for event in filter(self.may_tell, self.unnamed(events)):
            telling.add(event)
        return [str(one) for one in telling.sentences if one.outcome]


@dataclass
class _Sentence:
    outcome: str
    figures: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        figures = self.figures and "; ".join(filter(None, self.figures))
        return f"{self.outcome} ({figures})" if figures else self.outcome


@dataclass
class _Deed:
    """An action that is being carried out."""

    used: ActionUsed
    opening: _Sentence | None
    """It stands until an outcome names the action."""
    is_spell: bool = False
    casting: str = ""
    settled: set[str] = field(default_factory=set)
    """The targets who have saved, or been missed or hurt."""

    @property
    def name(self) -> str:
        return f"{self.used.action} ({self.used.choice})" if self.used.choice else self.used.action


class _Telling:
    def __init__(self, voice: Voice) -> None:
        self.sentences: list[_Sentence] = []
        self._voice = voice
        self._deed: _Deed | None = None
        self._attack: tuple[AttackMade, _Sentence] | None = None
        self._save: tuple[SaveMade, _Sentence] | None = None
        self._hits: dict[str, list[tuple[AttackMade, _Sentence]]] = defaultdict(list)
        """By target: those whose damage is rolled, and has not landed."""
        self._changes: dict[str, list[_Sentence]] = defaultdict(list)
        """By target: what has altered that damage."""

    def add(self, event: Tellable) -> None:
        if isinstance(event, AttackMade):
            self._attacked(event)
        elif isinstance(event, DamageTaken):
            self._damaged(event)
        elif isinstance(event, Healed):
            self._inflicted(event)
        else:
            self._add_as_told(event, event.tell(self._voice) or "")

    def _add_as_told(self, event: Tellable, told: str) -> None:
        if isinstance(event, ActionUsed | TurnStarted):
            self._hits.clear()
            self._changes.clear()
            opening = self._say(self._set_off(event) or told if isinstance(event, ActionUsed) else told)
            self._deed = _Deed(event, opening) if isinstance(event, ActionUsed) else None
        elif isinstance(event, DamageRolled) and self._attack and self._attack[0].character == event.character:
            made, sentence = self._attack
            sentence.figures.append(told and added_up(event.rolled, event.modifiers))
            self._hits[made.target].append(self._attack)
        elif isinstance(event, DamageAdjusted | DamageChanged | Evaded):
            self.sentences.append(change := _Sentence(told))
            self._changes[event.character].append(change)
        elif isinstance(event, SaveMade) and told:
            self._saved(event, told)
        elif isinstance(event, ItemRemoved) and told and self._is_its_cost(event):
            self._say(event.as_a_cost(self._voice))
        elif isinstance(event, StatusChanged) and told:
            self._status_changed(event, told)
        elif told and not self._is_its_cast(event, told):
            self._say(told)

    def _say(self, outcome: str, *figures: str, of: _Deed | None = None) -> _Sentence:
        """The first outcome `of` a deed takes the place of its opening."""
        self._save = None
        if of and (sentence := of.opening):
            sentence.outcome, sentence.figures, of.opening = outcome, [of.casting, *figures], None
        else:
            self.sentences.append(sentence := _Sentence(outcome, list(figures)))
        return sentence

    def _status_changed(self, change: StatusChanged, told: str) -> None:
        """One who is stable at once is not told of as dying."""
        dying = replace(change, status="dying", cause=None).tell(self._voice)
        if change.status == "unconscious" and self.sentences and self.sentences[-1].outcome == dying:
            self.sentences.pop()
        self._say(told)

    def _set_off(self, used: ActionUsed) -> str | None:
        """Nobody uses what happens by itself, such as a troll's regeneration."""
        state = self._voice.state
        held = actions_of(scene_of(state), state.characters[used.character]).get(name_key(used.action))
        is_unwilled = held and read_action(held.definition).when
        return f'{self._voice.name(used.character)}\'s "{used.action}" comes into play' if is_unwilled else None

    def _is_its_cost(self, removed: ItemRemoved) -> bool:
        deed = self._deed
        return bool(deed and deed.opening and deed.used.character == removed.character)

    def _is_its_cast(self, event: Tellable, told: str) -> bool:
        """Each ruleset has its own event for a cast, and all of them name their `spell`."""
        deed, spell = self._deed, getattr(event, "spell", None)
        if not (deed and deed.opening and isinstance(spell, str) and name_key(spell) == name_key(deed.used.action)):
            return False
        caster = self._voice.name(deed.used.character)
        if deed.is_spell or not re.match(rf"{re.escape(caster)} [a-z ]*casts? {re.escape(spell)}", told):
            return False
        deed.opening.outcome, deed.is_spell = told.replace(f" {spell}", f" {deed.name}", 1), True
        if told.startswith(casts := f"{caster} casts {spell}"):
            manner = told.removeprefix(casts)
            deed.casting = manner and f"cast{f': {manner[2:-1]}' if manner.startswith(' (') else manner}"
        else:
            self._deed = None
        return True

    def _deed_on(self, target: str, by: str | None) -> _Deed | None:
        deed = self._deed
        return deed if deed and deed.used.character == by and target in (deed.used.targets or (by,)) else None

    def _named(self, deed: _Deed, target: str) -> str:
        who = deed.used.character
        return deed.name if who == target else f"{self._voice.name(who)}'s {deed.name}"

    def _attacked(self, made: AttackMade) -> None:
        outcome = made.outcome(self._voice)
        if deed := self._deed_on(made.target, made.character):
            if not made.hit:
                deed.settled.add(made.target)
            is_spell = deed.is_spell or ("spell" in made.weapon and not self._voice.guards(made.character))
            outcome += f" with {'' if is_spell or _NEEDS_NO_ARTICLE.match(deed.name) else 'the '}{deed.name}"
        number = "" if "def" in rules_for(self._voice.state).fields else "AC"
        self._attack = made, self._say(outcome, made.figures(self._voice, number), of=deed)

    def _saved(self, save: SaveMade, told: str) -> None:
        name, deed = self._voice.name(save.character), self._deed
        verdict, _, figures = told.removeprefix(name).partition(" (")
        # A later save of theirs is against something else, such as a house rule for wounds.
        if deed and save.character in deed.used.targets and save.character not in deed.settled:
            deed.settled.add(save.character)
            verdict += f" against {self._named(deed, save.character)}"
        else:
            deed = None
        self._save = save, self._say(name + verdict, figures.removesuffix(")"), of=deed)

    def _inflicted(self, event: _Inflicted) -> _Sentence:
        deed = self._deed_on(event.character, event.by)
        if deed and event.source in {None, deed.used.action}:
            return self._say(
                replace(event, by=None, source=self._named(deed, event.character)).tell(self._voice), of=deed
            )
        return self._say(event.tell(self._voice))

    def _damaged(self, taken: DamageTaken) -> None:
        who, voice = taken.character, self._voice
        hits = self._hits.pop(who) if who in self._hits and self._is_of_the_hits(taken) else []
        if self._deed:
            self._deed.settled.add(who)
        takes = f"{voice.name(who)} takes"
        bare = replace(taken, by=None, source=None).tell(voice).removeprefix(takes) if hits or self._save else ""
        save = self._save if self._save and self._save[0].character == who else None
        # Several hits, or a hit and its poison, land as one blow, which is no single one's.
        if len(hits) == 1 and not save:
            sentence = hits[0][1]
            sentence.outcome += f" for{bare}"
        elif save and not hits:
            deed = self._deed_on(who, taken.by)
            is_named = deed and taken.source in {None, deed.used.action} and deed.name in save[1].outcome
            sentence, self._save = save[1], None
            harm = bare if is_named else taken.tell(voice).removeprefix(takes)
            sentence.outcome += f" {'but' if save[0].success else 'and'} takes{harm}"
        else:
            sentence = self._inflicted(taken)
        for change in self._changes.pop(who, []):
            figure = _BECOMES.sub(lambda found: f": {found[1]}", change.outcome)
            sentence.figures.append(f"w{figure[1:]}" if figure.startswith("With ") else figure)
            change.outcome = ""

    def _is_of_the_hits(self, taken: DamageTaken) -> bool:
        hits = self._hits[taken.character]
        return not (taken.source or taken.critical) and all(made.character == taken.by for made, _ in hits)
