"""A campaign that is played over HTTP by its members, each with their own token."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import uvloop

from benchmarks.client import request, send
from benchmarks.evenings import GM, HEROES, Move, gathering, old_battles
from benchmarks.server import Server

_GIFTS: dict[str, dict[str, object]] = {
    "gold": {"type": "gain_gold", "amount": 1},
    "an item": {"type": "add_item", "item": "locket", "slots": 0},
}
"""They never even out, so that to undo one changes every later state."""


class Table:
    def __init__(self, ledger: Server, ruleset: str, fallen: int = 0) -> None:
        self.path = f"/v1/campaigns/{ledger.post('/v1/campaigns', {'name': 'The Weir', 'ruleset': ruleset})['id']}"
        self._tokens = {GM: self._seat(ledger, name=GM, role="gm")}
        self.seconds: dict[str, list[float]] = defaultdict(list)
        """Of each command that was played, by its type."""
        past = [*old_battles(ruleset, fallen), *gathering(ruleset)]
        uvloop.run(send(ledger.port, self._requests(past)))
        self._tokens |= {hero: self._seat(ledger, name=hero, role="player", characters=[hero]) for hero in HEROES}
        self.gifts: dict[str, int] = {
            name: ledger.post(f"{self.path}/commands", {"command": gift | {"character": HEROES[0]}})["entry"]["seq"]
            for name, gift in _GIFTS.items()
        }

    def _seat(self, ledger: Server, **member: object) -> str:
        return str(ledger.post(f"{self.path}/members", member)["token"])

    def _requests(self, moves: Iterable[Move]) -> Iterator[bytes]:
        return iter([request(f"{self.path}/commands", move.body, self._tokens[move.sender]) for move in moves])

    def play(self, ledger: Server, moves: Sequence[Move]) -> "Table":
        for move, took in zip(moves, uvloop.run(send(ledger.port, self._requests(moves))), strict=True):
            self.seconds[move.body["command"]["type"]].append(took)
        return self

    def get(self, route: str) -> bytes:
        """The GM's request, ready to send."""
        return request(self.path + route, token=self._tokens[GM])

    def command(self, kind: str, /, *, dry_run: bool = False, **fields: object) -> bytes:
        """The GM's request, ready to send."""
        body = {"command": {"type": kind, **fields}, "dry_run": dry_run}
        return request(f"{self.path}/commands", body, self._tokens[GM])

    def deep_undo(self, gift: str = "an item") -> bytes:
        """As a preview, so that it can be repeated."""
        return self.command("undo", entries=[self.gifts[gift]], dry_run=True)

    def importing(self, ledger: Server) -> bytes:
        return request("/v1/campaigns/import", ledger.http.get(f"{self.path}/export").raise_for_status().content)
