"""Every mechanic and ruleset. Adding a mechanic is its file, its test and one line in a ruleset or here."""

from typing import TYPE_CHECKING, Union

import projections.corrections.events  # noqa: F401  (they are recorded too)
from projections.arduin.ruleset import Arduin
from projections.core.adjustments import Adjustments
from projections.core.campaign import Campaign
from projections.core.characters import Characters
from projections.core.checks import Checks
from projections.core.clock import Clock
from projections.core.conditions import Conditions
from projections.core.counters import Counters
from projections.core.encounters import Encounters
from projections.core.experience import Experience
from projections.core.gold import Gold
from projections.core.health import Health
from projections.core.items import Items
from projections.core.rests import Rests
from projections.core.rolls import FreeRolls
from projections.core.sessions import Sessions
from projections.core.tables import Tables
from projections.kernel.events import Event, recordable_events
from projections.kernel.rules import Catalogue
from projections.ose.ruleset import Ose
from projections.warp5e.ruleset import Warp5e

CATALOGUE = Catalogue(
    core=(
        Campaign(),
        Sessions(),
        Characters(),
        Adjustments(),
        Health(),
        FreeRolls(),
        Checks(),
        Encounters(),
        Clock(),
        Rests(),
        Gold(),
        Items(),
        Experience(),
        Tables(),
        Counters(),
        Conditions(),
    ),
    rulesets=(Ose(), Warp5e(), Arduin()),
)

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Union[tuple(recordable_events())]  # noqa: UP007
