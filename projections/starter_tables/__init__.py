"""W18: d100 tables written for this project, for a GM to play with or replace."""

from collections.abc import Mapping
from types import MappingProxyType

from projections.starter_tables import critical_damage, malignancy, mutation, perils, phenomena

__all__ = ["STARTER_TABLES"]

# Each row is (low, high, result).
STARTER_TABLES: Mapping[str, tuple[tuple[int, int, str], ...]] = MappingProxyType(
    {
        "phenomena": phenomena.ROWS,
        "perils": perils.ROWS,
        "critical_damage": critical_damage.ROWS,
        "malignancy": malignancy.ROWS,
        "mutation": mutation.ROWS,
    }
)
