"""Python orders sets differently in each process, and a correction may be decided by any of them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.properties.simulation import RULESETS

PLAY = """
import sys, msgspec
from tests.properties.simulation import Simulation
game = Simulation(sys.argv[1], seed=1).run(200)
for step in game.log.steps:
    print(msgspec.json.encode(step.content, order="sorted").decode())
print(game.table.state)
"""


def played(ruleset, hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed), "PYTHONUTF8": "1"}
    root = Path(__file__).parents[2]
    return subprocess.check_output([sys.executable, "-c", PLAY, ruleset], cwd=root, env=environment).splitlines()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_same_commands_and_dice_give_the_same_log_in_any_process(ruleset):
    log = played(ruleset, hash_seed=1)
    assert len(log) == 201
    assert played(ruleset, hash_seed=2) == log
