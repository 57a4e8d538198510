"""`why` and the series take short cuts. They must find what comparing whole sheets after every step finds."""

import asyncio

import pytest

from ledger import snapshots
from ledger.log import CampaignLog
from ledger.migrate import migrate
from ledger.service import Ledger
from projections.views import explain
from projections.views.sheet import sheet_values
from tests.properties.simulation import RULESETS, Simulation
from tests.properties.test_storage import ENTRIES, record


def changes_on_whole_sheets(log):
    found = {}
    for move in explain.moves_from(log, (1,), ENTRIES):
        for who in move.after.characters:
            old, new = sheet_values(move.before, who), sheet_values(move.after, who)
            for field in old | new:
                if old.get(field, explain.ABSENT) != new.get(field, explain.ABSENT):
                    found.setdefault((who, field), []).append((move.step.seq, old.get(field), new.get(field)))
    return found


async def check(url, simulation):
    def compare(connection):
        log = CampaignLog(connection, campaign_id, ENTRIES)
        for (who, field), expected in changes_on_whole_sheets(simulation.log).items():
            for latest in (None, 2) if len(expected) > 1 else (None,):
                changes = explain.changes_of(log, ENTRIES, who, field, latest)
                found = [(one.seq, one.before, one.after) for one in changes]
                assert found == expected[-(latest or 0) :], (who, field)

    ledger = Ledger(url)
    try:
        campaign_id = await record([ledger, ledger], simulation)
        await ledger.database.run(compare)
    finally:
        await ledger.close()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_value_is_explained_by_just_the_steps_that_changed_it(postgres_url, monkeypatch, ruleset):
    monkeypatch.setattr(snapshots, "EVERY", 6)
    monkeypatch.setattr(explain, "_FIRST_STRETCH", 3)
    migrate(postgres_url)
    asyncio.run(check(postgres_url, Simulation(ruleset, 1).run(ENTRIES)))
