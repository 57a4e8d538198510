"""What an action's steps can read of how it went for their target."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from projections.games.steps.harm import shares_of
from projections.games.steps.save import SaveMade
from projections.kernel.deciding.play import Play
from projections.kernel.events import CharacterEvent, Event
from projections.kernel.rolls.attempts import AttackMade
from projections.kernel.rolls.damage import DamageTaken
from projections.kernel.state import CharacterId
from projections.kernel.voice import Voice

OF_AN_OUTCOME: dict[str, Any] = {
    "dealt": int,
    "dealt_as": dict[str, int],
    "failed": bool,
    "failed_by": int,
    "hits": dict[str, int],
}


class ActionUsed(CharacterEvent, frozen=True, tag="action_used", omit_defaults=True):
    action: str
    targets: tuple[CharacterId, ...]
    choice: str | None = None
    unseen: bool = False

    shown = ("unseen",)
    shown_of_npcs = ("action", "choice")

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.character)} uses {self.action}{f' ({self.choice})' if self.choice else ''}"


def hits_on(target: str, by: str, events: Sequence[Event]) -> dict[str, int]:
    """By the name of the action that made each."""
    hits, action = Counter[str](), ""
    for event in events:
        if isinstance(event, ActionUsed) and event.character == by:
            action = event.action
        elif isinstance(event, AttackMade) and event.hit and (event.character, event.target) == (by, target):
            hits[action] += 1
    return hits


def outcome_for(play: Play, target: str, events: Sequence[Event]) -> dict[str, Any]:
    own = [event for event in events if getattr(event, "character", None) == target]
    save = next((one for one in own if isinstance(one, SaveMade)), None)
    failed = save is not None and not save.success
    blows = [one for one in own if isinstance(one, DamageTaken) and not one.critical]
    dealt_as = Counter[str]()
    for blow in blows:
        for kind, part in shares_of(play, blow):
            dealt_as[kind or ""] += part
    dealt = sum(one.amount for one in blows)
    return {
        "dealt": dealt,
        "dealt_as": {kind: min(dealt, part) for kind, part in dealt_as.items() if kind},
        "failed": failed,
        "failed_by": max(0, (save.difficulty or 0) - save.total) if save and failed else 0,
    }
