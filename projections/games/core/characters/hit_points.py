"""C3: HP that come back, and HP that are lost to a lower maximum."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from projections.games.core.time.summary import Recurring
from projections.kernel.deciding.play import Play
from projections.kernel.events import CharacterEvent
from projections.kernel.rolls.damage import told_origin
from projections.kernel.state import Character, CharacterId
from projections.kernel.voice import Voice


class Healed(CharacterEvent, Recurring, frozen=True, tag="healed", omit_defaults=True):
    amount: int
    hp_gained: int
    source: str | None = None
    by: CharacterId | None = None

    shown = ("amount", "hp_gained", "source")

    def change(self, character: Character) -> Character:
        return replace(character, hp=character.hp + self.hp_gained) if self.hp_gained else character

    def tell(self, voice: Voice) -> str:
        origin = told_origin(voice, None if self.by == self.character else self.by, self.source)
        if not (self.hp_gained or voice.guards(self.character)):
            return f"{voice.name(self.character)} regains no HP{f' from {origin}' if origin else ''}"
        capped = f" (of {self.amount})" if self.hp_gained < self.amount else ""
        gain = voice.aside(f"regains {self.hp_gained} HP{capped}", self.character) or "is healed"
        return f"{voice.name(self.character)} {gain}{f' thanks to {origin}' if origin else ''}"

    def series(self) -> Hashable:
        return self.source, self.by

    def tell_series(self, series: Sequence["Healed"], voice: Voice) -> str:
        gained = sum(one.hp_gained for one in series)
        return replace(self, amount=gained, hp_gained=gained).tell(voice)


class HpCapped(CharacterEvent, frozen=True, tag="hp_capped"):
    hp_lost: int

    shown = ("hp_lost",)

    def change(self, character: Character) -> Character:
        return replace(character, hp=character.hp - self.hp_lost)

    def tell(self, voice: Voice) -> str:
        return voice.privately(self.character, f"loses {self.hp_lost} HP to a lower maximum")


def cap_hp(play: Play, who: str) -> None:
    """Call it after anything that may lower the maximum."""
    character = play.character(who)
    if (excess := character.hp - play.max_hp(character)) > 0:
        play.emit(HpCapped(who, excess))
