"""What is played: a party of four, each hurt and healed in turn."""

from typing import Any

from benchmarks.client import TOKEN, request
from benchmarks.server import Server

NEW_CAMPAIGN = {"name": "Vault of Salt", "ruleset": "ose"}
_PARTY = {"Brin": "fighter", "Odo": "cleric", "Sella": "thief", "Wick": "dwarf"}
# Enough HP that nobody falls, in whatever order sixteen clients' blows land.
_CREATIONS = [{"type": "ose.create_character", "name": name, "class": _PARTY[name], "max_hp": 9999} for name in _PARTY]
GATHER_THE_PARTY = {"command": {"type": "batch", "commands": _CREATIONS}}
ROUND: list[dict[str, Any]] = [
    {"command": {"type": kind, "character": name, "amount": amount}}
    for kind, amount in (("take_damage", 3), ("heal", 4))
    for name in _PARTY
]


def new_campaign(ledger: Server) -> str:
    """Gives its path."""
    path = f"/v1/campaigns/{ledger.post('/v1/campaigns', NEW_CAMPAIGN)['id']}"
    ledger.post(f"{path}/commands", GATHER_THE_PARTY)
    return path


def script(campaign: str, token: str = TOKEN) -> list[bytes]:
    return [request(f"{campaign}/commands", body, token) for body in ROUND]
