"""The main workload: a long campaign in each ruleset, played with members' tokens."""

from itertools import chain
from statistics import median

from benchmarks.client import in_turn
from benchmarks.evenings import HEROES, RULESETS, evenings
from benchmarks.figures import ms, p99, spread, table
from benchmarks.server import Server
from benchmarks.stage import Stage
from benchmarks.table import Table

_REPEATS = 60


def _act_over_attack(ledger: Server, played: Table, ruleset: str) -> float:
    """The same swing both ways, at one who outlasts them."""
    swing = {"name": "Swing", "attack": {}, "damage": "1d8"}
    post = {"type": f"{ruleset}.create_character", "name": "Post", "kind": "npc", "max_hp": 100_000}
    for command in (post, {"type": "define_action", "character": HEROES[0], "action": swing}):
        ledger.post(f"{played.path}/commands", {"command": command})
    pair = [
        played.command("act", character=HEROES[0], action="Swing", targets=["Post"]),
        played.command(f"{ruleset}.attack", character=HEROES[0], target="Post", damage="1d8"),
    ]
    act, attack = in_turn(ledger.port, pair, 5 * _REPEATS)
    return act / attack


def _deep_undo(stage: Stage, ledger: Server, played: Table, gift: str) -> str:
    """Its time for each later entry, over that of the commands just before and after it."""
    paying = [played.command("gain_gold", character=HEROES[1], amount=1)] * _REPEATS
    seconds, ratios = [], []
    for _ in range(stage.rounds):
        later = ledger.get(played.path)["head"] - played.gifts[gift]
        took = in_turn(ledger.port, [*paying, played.deep_undo(gift), *paying], 1)
        seconds.append(took.pop(_REPEATS))
        ratios.append(seconds[-1] / later / median(took))
    return f"{spread(ratios, '.3f')}, {median(seconds):.1f} s in all"


def _column(stage: Stage, ledger: Server, ruleset: str) -> dict[str, str]:
    played = stage.played(ledger, ruleset)
    every, entries = list(chain(*played.seconds.values())), ledger.get(played.path)["head"]
    undos = {f"A deep undo of {gift}": _deep_undo(stage, ledger, played, gift) for gift in played.gifts}
    everyone = ledger.get(f"{played.path}/state")["characters"]
    young = Table(ledger, ruleset).play(ledger, evenings(ruleset, 1))
    for kind in ("start_encounter", "roll_initiative"):
        in_turn(ledger.port, [played.command(kind), young.command(kind)], 1)
    turns = [played.command("next_turn"), young.command("next_turn")]
    paying = played.command("gain_gold", character=HEROES[1], amount=1)
    turn, first_turn, gold = in_turn(ledger.port, [*turns, paying], _REPEATS)
    in_turn(ledger.port, [played.command("end_encounter")], 1)
    return {
        "Entries": f"{entries:,}",
        "Dead NPCs": f"{sum(one['kind'] == 'npc' and one['status'] == 'dead' for one in everyone):,}",
        "A command, median, ms": ms(median(every)),
        "A command, p99, ms": ms(p99(every)),
        "An attack, ms": ms(median(played.seconds[f"{ruleset}.attack"])),
        "Undoing the last entry, ms": ms(median(played.seconds["undo"])),
        **undos,
        "`next_turn`, over the same after the first night": f"{turn / first_turn:.2f}",
        "`next_turn` over `gain_gold`": f"{turn / gold:.2f}",
        "`act` over the plain attack": f"{_act_over_attack(ledger, played, ruleset):.2f}",
    }


def run(stage: Stage) -> None:
    with stage.ledger() as ledger:
        columns = [_column(stage, ledger, ruleset) for ruleset in RULESETS]
    table("A long campaign", ["", *RULESETS], ([name, *(one[name] for one in columns)] for name in columns[0]))
