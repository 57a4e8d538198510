"""What rules record of their own running: results and wording, never formulas."""

from msgspec.structs import replace

from projections.games.core.fights.turns import EncounterChange
from projections.kernel.events import CharacterEvent, Event
from projections.kernel.state import CharacterId, Encounter
from projections.kernel.voice import Voice, spoken


class RuleRolled(Event, frozen=True, tag="rule_rolled", omit_defaults=True):
    character: CharacterId | None
    about: tuple[CharacterId, ...]
    """The others whose sheets the formula read."""
    rule: str
    total: int
    unseen: bool = False

    shown = ("total", "unseen")
    shown_of_npcs = ("rule",)

    def tell(self, voice: Voice) -> str:
        total = voice.aside(f" {self.total}", *filter(None, [self.character, *self.about]))
        return f"{voice.name(self.character) if self.character else 'The party'} rolls{total} for {self.rule}"


class RuleSaid(Event, frozen=True, tag="rule_said"):
    character: CharacterId | None
    about: tuple[CharacterId, ...]
    """The others whose values the text holds."""
    text: str
    guarded_text: str
    """Without the values of NPCs."""

    shown = ("text",)
    shown_of_npcs = ("guarded_text",)

    def tell(self, voice: Voice) -> str:
        text = voice.aside(self.text, *filter(None, [self.character, *self.about])) or self.guarded_text
        name = voice.name(self.character) if self.character else ""
        return text if name in text else f"{name}: {text}"


class StepSkipped(Event, frozen=True, tag="step_skipped", omit_defaults=True):
    character: CharacterId | None
    target: CharacterId | None
    rule: str
    reason: str
    unseen: bool = False

    shown = ("reason", "unseen")
    shown_of_npcs = ("rule",)

    def tell(self, voice: Voice) -> str:
        words = f"A step of {self.rule} is skipped: {self.reason}"
        return voice.aside(words, *filter(None, [self.character, self.target]))


class PartlyFreed(CharacterEvent, frozen=True, tag="partly_freed"):
    condition: str

    shown_of_npcs = ("condition",)

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.character)} is free of that, but is still {spoken(self.condition)} by something else"


class RulesHalted(Event, frozen=True, tag="rules_halted"):
    reason: str

    shown = ("reason",)

    def tell(self, voice: Voice) -> str:
        return f"The house rules stop here, since {self.reason}"


class TurnOpened(EncounterChange, frozen=True, tag="turn_opened"):
    """The triggers of this character's turn run, and will not again in this round, whatever the order becomes."""

    character: CharacterId

    def change(self, encounter: Encounter) -> Encounter:
        return replace(encounter, opened=(*encounter.opened, self.character))


class TurnClosed(Event, frozen=True, tag="turn_closed"):
    """The triggers that wait for the end of this character's turn run."""

    character: CharacterId
