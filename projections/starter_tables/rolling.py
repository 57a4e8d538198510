"""A table roll whose die is keyed by its own purpose, so that it keeps its face when another drops away."""

from projections.core.tables import TableRolled, tables_of
from projections.kernel.play import Play


def roll_on_table(play: Play, name: str, label: str, who: str, modifier: int = 0, *, purpose: str) -> TableRolled:
    table = tables_of(play)[name]
    total = play.total(table.die, label, who, purpose) + modifier
    row = next((row for row in table.rows if total <= row.high), table.rows[-1])
    rolled = TableRolled(who, name, modifier, total, row.result)
    play.emit(rolled)
    return rolled
