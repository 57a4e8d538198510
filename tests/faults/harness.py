"""Plays through seeded faults. The seed fixes the faults and the commands, but not how threads interleave."""

import random
import time
from collections import Counter
from dataclasses import dataclass

from tests.faults.checks import violations
from tests.faults.clients import Clients
from tests.faults.proxy import CUTS
from tests.operations.service import BRIN
from tests.operations.waiting import eventually

KILL_INSTANCE, KILL_POSTGRES = "kill an instance", "kill PostgreSQL"
FAULTS = (KILL_INSTANCE, KILL_POSTGRES, *CUTS)


@dataclass
class Report:
    faults: Counter
    campaigns: list
    sent: list
    violations: list

    @property
    def acknowledged(self):
        return [one for one in self.sent if one.status == 201]

    @property
    def corrections(self):
        return [one for one in self.acknowledged if "undone" in one.entry]

    @property
    def retried(self):
        return [one for one in self.sent if one.setbacks]

    def __str__(self):
        lines = [
            *(
                f"{times:7,} x {'cut a commit ' if fault in CUTS else ''}{fault}"
                for fault, times in self.faults.items()
            ),
            f"{len(self.acknowledged):7,} commands acknowledged, {len(self.corrections):,} of them corrections",
            f"{len(self.sent) - len(self.acknowledged):7,} refused",
            f"{len(self.retried):7,} sent more than once",
            f"{len(self.violations):7,} violations",
            *(f"        {check}: {where}" for check, where in self.violations[:20]),
        ]
        return "\n".join(lines)


def schedule(seed, count):
    """Every kind in turn, so that even a short run has them all, in an order that the seed gives."""
    faults = [FAULTS[turn % len(FAULTS)] for turn in range(count)]
    random.Random(seed).shuffle(faults)
    return faults


def play_through(rig, seed, faults):
    dice = random.Random(seed)
    campaigns = [_new_campaign(rig.instances[0]) for _ in range(3)]
    with Clients(rig, campaigns, seed) as clients:
        for fault in faults:
            enough = len(clients.sent) + 20
            eventually(lambda enough=enough: len(clients.sent) >= enough)
            time.sleep(dice.uniform(0, 0.2))
            _inflict(rig, fault, dice.randrange(len(rig.instances)))
    return Report(Counter(faults), campaigns, clients.sent, violations(rig, campaigns, clients.sent))


def _new_campaign(instance):
    path = "/v1/campaigns/" + instance.create("/v1/campaigns", {"name": "Vault of Salt", "ruleset": "ose"})["id"]
    instance.create(f"{path}/commands", {"command": BRIN | {"max_hp": 500}})
    return path


def _inflict(rig, fault, which):
    if fault == KILL_INSTANCE:
        rig.kill_instance(which)
    elif fault == KILL_POSTGRES:
        rig.kill_postgres()
    else:
        rig.proxies[which].cut_next_commit(fault)
        assert rig.proxies[which].has_cut.wait(60), "no commit came to be cut"
