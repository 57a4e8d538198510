"""A fight in a few sentences: who, how long, the turning points, and who fell."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from projections.kernel.state import State
from projections.kernel.voice import counted, listing

_MOST_NAMED = 8
_FALLS = {"dead": "slain", "dying": "left dying", "unconscious": "knocked out"}


def _some(words: Iterable[str]) -> str:
    said = list(words)
    return listing(said if len(said) <= _MOST_NAMED + 1 else [*said[:_MOST_NAMED], f"{len(said) - _MOST_NAMED} more"])


class Fight:
    """Told from the events that one viewer gets, under the names in `cast`."""

    def __init__(self, cast: State) -> None:
        self._cast = cast.characters
        self.whos: dict[str, None] = {}
        self._rounds = 1
        self._criticals: Counter[tuple[str | None, str | None]] = Counter()
        self._heaviest: Mapping[str, Any] | None = None
        self._fallen: dict[str, tuple[str, str | None]] = {}
        self._back_up: dict[str, None] = {}
        self._blow_seq = self._fall_seq = 0

    def add(self, seq: int, events: Iterable[Mapping[str, Any]]) -> None:
        """Those of one step."""
        struck_by: dict[str, str | None] = {}
        for event in events:
            who, met = event.get("character", ""), []
            match event["type"]:
                case "encounter_started":
                    met = event["order"]
                case "encounter_joined":
                    met = [who]
                case "round_started":
                    self._rounds += 1
                case "attack_made":
                    met = [who, event["target"]]
                    if event["hit"] and event["critical"]:
                        self._criticals[who, event["target"]] += 1
                        self._blow_seq = self._blow_seq or seq
                case "damage_taken":
                    met, struck_by[who] = [who, event.get("by")], event.get("by")
                    if event["amount"] > (self._heaviest["amount"] if self._heaviest else 0):
                        self._heaviest, self._blow_seq = event, seq
                case "status_changed" if event["status"] in _FALLS:
                    _, earlier_by = self._fallen.get(who, (None, None))
                    self._fallen[who] = event["status"], struck_by.get(who) or earlier_by
                    self._back_up.pop(who, None)
                    self._fall_seq = seq
                case "status_changed" if event["status"] == "active" and who in self._fallen:
                    self._back_up[who] = None
            self.whos |= dict.fromkeys(filter(None, met))

    def opening(self) -> str:
        present = [one for who in self.whos if (one := self._cast.get(who))]
        sides = [_some(one.name for one in present if one.kind == kind) for kind in ("pc", "npc")]
        who = " against ".join(filter(None, sides))
        return f"A fight of {counted(self._rounds, 'round')}{who and f': {who}'}."

    def outcome(self) -> Iterator[tuple[int, str]]:
        """Each line with the entry that it cites: that of the heaviest blow, and that of the last fall."""
        if points := " ".join(self._turning_points()):
            yield self._blow_seq, points
        groups: dict[tuple[str, str | None], list[str]] = {}
        for who, fall in self._fallen.items():
            groups.setdefault(fall, []).append(who)
        falls = [
            f"{self._are(whos)} {_FALLS[status]}{f' by {self._name(by)}' if by else ''}."
            for (status, by), whos in groups.items()
        ]
        if self._back_up:
            falls.append(f"{self._are(list(self._back_up))} back up before the end.")
        if falls:
            yield self._fall_seq, " ".join(falls)

    def _turning_points(self) -> Iterator[str]:
        if self._criticals:
            hits = (
                f"{self._name(who)} on {self._name(target)}{f' ({times} times)' * (times > 1)}"
                for (who, target), times in self._criticals.most_common()
            )
            yield f"Critical hits: {_some(hits)}."
        if blow := self._heaviest:
            origin = self._name(blow["by"]) if blow.get("by") else blow.get("source")
            taken = f"{self._name(blow['character'])} takes {blow['amount']:,} damage"
            yield f"The heaviest blow: {taken}{f' from {origin}' if origin else ''}."

    def _are(self, whos: list[str]) -> str:
        return f"{_some(map(self._name, whos))} {'is' if len(whos) == 1 else 'are'}"

    def _name(self, who: str | None) -> str:
        one = self._cast.get(who or "")
        return one.name if one else "someone"
