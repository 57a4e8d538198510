"""C6: who has had a turn in this round. The order tells that, until it is changed in mid-round."""

from projections.kernel.character import Sizes
from projections.kernel.state import Encounter, Part, State


class Reordered(Part, frozen=True):
    """Those whose place in the order belies them. It is blank in a round whose order has not changed."""

    acted: tuple[str, ...] = ()
    """They follow the present turn, but have had theirs."""
    missed: tuple[str, ...] = ()
    """They are ahead of it, but have had none."""

    shapes_sheets = False

    def sizes(self) -> Sizes:
        """The encounter bounds it."""
        return {}


def around_the_turn(encounter: Encounter) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those ahead of it, and those who follow."""
    if encounter.turn not in encounter.order:
        return (), ()
    place = encounter.order.index(encounter.turn)
    return encounter.order[:place], encounter.order[place + 1 :]


def have_acted(state: State) -> set[str]:
    ahead, _ = around_the_turn(state.encounter) if state.encounter else ((), ())
    reordered = state.get(Reordered)
    return set(ahead).difference(reordered.missed).union(reordered.acted)


def yet_to_act(state: State) -> list[str]:
    _, following = around_the_turn(state.encounter) if state.encounter else ((), ())
    acted = set(state.get(Reordered).acted)
    return [who for who in following if who not in acted]


def _noting(state: State, reordered: Reordered) -> State:
    return state if state.get(Reordered) == reordered else state.put(reordered)


def with_those_who_acted(state: State, acted: set[str]) -> State:
    """For a state whose order has just changed."""
    ahead, following = around_the_turn(state.encounter) if state.encounter else ((), ())
    missed = tuple(who for who in ahead if who not in acted)
    return _noting(state, Reordered(tuple(who for who in following if who in acted), missed))


def from_the_top(state: State) -> State:
    return _noting(state, Reordered())


def as_newcomer(state: State, who: str) -> State:
    reordered = state.get(Reordered)
    acted, missed = (tuple(one for one in whos if one != who) for whos in (reordered.acted, reordered.missed))
    return _noting(state, Reordered(acted, missed))
