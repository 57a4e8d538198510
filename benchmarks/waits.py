"""How long one campaign waits, on the same worker, while another does the heaviest things that it may."""

import asyncio
from collections.abc import Sequence
from itertools import cycle, islice
from statistics import median

import uvloop

from benchmarks import game
from benchmarks.client import load, request, send
from benchmarks.figures import ms, spread, table
from benchmarks.stage import Stage
from benchmarks.table import Table
from projections.imports.library.export import write_export

_RUMOURS = [
    {"low": n, "high": n, "result": f"The miller's boy was seen {n} paces from the weir."} for n in range(1, 10_001)
]


def _library() -> bytes:
    fields = f'{{"description": "{"It hums in the rain. " * 45}", "slots": 1}}'
    return write_export("arduin", (("item", f"Relic {number}", fields) for number in range(15_000)))


async def _beside(port: int, heavy: Sequence[bytes], script: Sequence[bytes]) -> tuple[float, list[float]]:
    work = asyncio.gather(*(send(port, iter([one])) for one in heavy))
    waits = await send(port, cycle(script), work.done)
    return max(took for [took] in work.result()), waits


def _row(name: str, trials: list[tuple[float, list[float]]], alone: float) -> list[str]:
    seconds, usual = median(took for took, _ in trials), median(median(waits) for _, waits in trials)
    longest = [max(waits) for _, waits in trials]
    return [name, f"{seconds:.2f}", ms(usual), ms(median(longest)), spread([wait / alone for wait in longest])]


def run(stage: Stage) -> None:
    with stage.ledger() as ledger:
        long, crowded = stage.played(ledger, "arduin"), Table(ledger, "arduin", stage.fallen)
        script = game.script(game.new_campaign(ledger))
        alone = median(uvloop.run(load(ledger.port, [script], stage.seconds))[1])
        heavy = {
            "A batch of 1,000 `pass_time`": [
                crowded.command("batch", commands=[{"type": "pass_time", "hours": 8}] * 1_000)
            ],
            "A table of 10,000 rows": [crowded.command("define_table", name="Rumours", die="d10000", rows=_RUMOURS)],
            "A library of 15,000 entries, 15 MB": [request(f"{crowded.path}/library", _library())],
            f"The whole state, with {stage.fallen:,} dead": [crowded.get("/state")],
            "13 replays at once": [long.get("/sessions/1/replay?limit=1000")] * 13,
            "A deep undo": [long.deep_undo()],
            "An import": [long.importing(ledger)],
        }
        rounds = range(min(stage.rounds, 3))
        trials = {
            name: [uvloop.run(_beside(ledger.port, sent, script)) for _ in rounds] for name, sent in heavy.items()
        }
        most = max(len(waits) for each in trials.values() for _, waits in each)
        # The longest of thousands of waits is partly the machine's own.
        quiet = [uvloop.run(send(ledger.port, islice(cycle(script), most))) for _ in rounds]
        trials[f"Nothing, for {most:,} commands"] = [(sum(waits), waits) for waits in quiet]
    rows = [_row(name, each, alone) for name, each in trials.items()]
    header = ["", "seconds", "the other's median, ms", "its longest", "its longest, over one command"]
    table(f"Another campaign's wait. Alone, its command takes {ms(alone)} ms", header, rows)
