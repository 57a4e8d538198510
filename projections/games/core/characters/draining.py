"""C3: maximum HP that are drained away, and wounds that will not heal."""

from typing import Literal

from projections.games.core.characters.hit_points import cap_hp
from projections.games.core.characters.standing import set_status
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.rests import Rest
from projections.kernel.deciding.scene import Scene
from projections.kernel.deciding.sheet_fields import ABSENT, SheetField, stored
from projections.kernel.events import CharacterEvent
from projections.kernel.fields import Count
from projections.kernel.state import Character, Part
from projections.kernel.voice import Voice

Loss = Literal["drained_hp", "lost_hp", "unhealing_hp"]


class Drains(Part, frozen=True):
    drained_hp: int = 0
    lost_hp: int = 0
    unhealing_hp: int = 0


class HpDrained(CharacterEvent, frozen=True, tag="hp_drained"):
    loss: Loss
    amount: int
    """Below 0, it comes back."""

    shown = ("loss", "amount")

    def change(self, character: Character) -> Character:
        return character.edit(Drains, **{self.loss: getattr(character.get(Drains), self.loss) + self.amount})

    def tell(self, voice: Voice) -> str:
        name, amount = voice.name(self.character), abs(self.amount)
        if self.loss == "unhealing_hp":
            words = f"{name} {'cannot' if self.amount > 0 else 'can now'} regain {amount} of the lost HP"
        else:
            words = f"{name}'s maximum HP {'fall' if self.amount > 0 else 'rise again'} by {amount}"
        return voice.aside(words, self.character)


def drain(play: Play, who: str, loss: Loss, amount: int) -> None:
    if amount > 0 and (most := play.max_hp(play.character(who))):
        play.emit(HpDrained(who, loss, min(amount, most)))
        cap_hp(play, who)
        if loss != "unhealing_hp" and amount >= most:
            set_status(play, who, "dead", "drained of life")


def _field(loss: Loss, label: str, description: str) -> SheetField:
    def read(_scene: Scene, character: Character) -> object:
        return getattr(character.get(Drains), loss) or ABSENT

    return stored(loss, Count, description, Drains, read=read, label=label, optional=True, on_card=True)


class Draining(Mechanic):
    name = "draining"
    summary = "Maximum HP that are drained away, and wounds that will not heal."
    rule_ids = ("C3",)
    rulings = {"C3": "One whose maximum HP are all drained dies. A night's sleep gives back all but `lost_hp`."}
    fields = (
        _field("drained_hp", "Drained HP", "Off the maximum, until a long rest."),
        _field("lost_hp", "Lost HP", "Off the maximum, until the GM sets this to 0."),
        _field("unhealing_hp", "Unhealing HP", "Damage that nothing heals until a long rest."),
    )

    def stat(self, scene: Scene, character: Character, name: str, value: int) -> int:
        if name == "max_hp" and ((drains := character.get(Drains)).drained_hp or drains.lost_hp):
            return max(1, value - drains.drained_hp - drains.lost_hp)
        return value - character.get(Drains).unhealing_hp if name == "healing_ceiling" else value

    def rested(self, play: Play, who: str, rest: Rest) -> None:
        losses: tuple[Loss, ...] = ("drained_hp", "unhealing_hp") if rest.sleeps else ()
        for loss in losses:
            if amount := getattr(play.character(who).get(Drains), loss):
                play.emit(HpDrained(who, loss, -amount))
